//! What is said when the window cannot open.

use crate::paper::Desk;

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_there_is_a_message_and_no_panic() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ficheall"));
    let data = tempfile::tempdir().unwrap();
    let output = command
        .env_clear()
        .args(["--lang", "en", "--data-dir"])
        .arg(data.path())
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && said.contains("display") && !said.contains("panic"),
        "{said}"
    );
}

#[test]
fn an_unknown_lesson_or_command_is_named() {
    let desk = Desk::new();
    assert!(
        desk.run(&["--data-dir", ".", "--lesson", "castle"], 1)
            .contains("castling")
    );
    assert!(desk.run(&["chekc"], 2).contains("chekc"));
    assert!(desk.run(&["missing.pgn"], 1).contains("missing.pgn"));
}
