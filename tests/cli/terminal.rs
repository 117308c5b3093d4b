//! What every command does with its standard output.

use std::process::{Command, Output, Stdio};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";

fn run(args: &[&str], stdout: impl Into<Stdio>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ficheall"));
    command
        .args(args)
        .args(["--lang", "en"])
        .stdout(stdout)
        .output()
        .unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_a_failure() {
    for args in [
        &["--version"][..],
        &["--help"],
        &["explain", START, "e4"],
        &["coach", "--json", START, "e4"],
    ] {
        let output = run(args, std::fs::File::create("/dev/full").unwrap());
        assert_eq!(output.status.code(), Some(1), "{args:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("The output was not written."));
    }
}

#[test]
fn a_reader_that_has_gone_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = run(&["explain", START, "e4"], writer);
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn control_codes_in_a_file_are_spelt_out() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lesson.toml");
    std::fs::write(
        &file,
        "format = 1\nid = \"a\"\n\"\\u001b[2J\\u009b\\u202e\" = 1\n",
    )
    .unwrap();
    let file = file.to_str().unwrap();
    for args in [
        &["check", file][..],
        &["check", "--json", file],
        &["explain", START, "\u{1b}[2J\u{9b}\u{202e}"],
    ] {
        let output = run(args, Stdio::piped());
        let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(shown.contains("\\u001b[2J\\u009b\\u202e"), "{shown}");
    }
}
