//! `ficheall explain`, whose JSON other programs depend on.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::paper::Desk;

const PINNED: &str = "4k3/8/8/8/1b6/8/3N4/4K3 w - - 0 1";
const CASTLING: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

fn answers(input: &[u8]) -> (Vec<Value>, Option<i32>) {
    converse("explain", input)
}

/// The answers of a command that reads lines, and its status.
pub fn converse(name: &str, input: &[u8]) -> (Vec<Value>, Option<i32>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ficheall"));
    let mut child = command
        .args([name, "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    (
        lines
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect(),
        output.status.code(),
    )
}

#[test]
fn an_illegal_move_gets_its_reason_and_evidence() {
    let desk = Desk::new();
    let answer: Value =
        serde_json::from_str(&desk.run(&["explain", "--json", PINNED, "d2f3"], 0)).unwrap();
    assert_eq!(
        (&answer["legal"], &answer["reason"]),
        (&json!(false), &json!("pinned"))
    );
    assert_eq!(answer["squares"], json!(["b4", "e1"]));
    assert!(answer["ga"].as_str().unwrap().contains("easpag"));
    assert!(
        desk.run(&["explain", PINNED, "Nf3"], 0)
            .contains(answer["en"].as_str().unwrap())
    );
}

#[test]
fn faulty_input_and_wrong_usage_have_their_own_statuses() {
    let desk = Desk::new();
    assert!(desk.run(&["explain", "8/8", "e2e4"], 1).contains("FEN"));
    assert!(
        desk.run(&["explain", PINNED, "banana"], 1)
            .contains("banana")
    );
    assert!(desk.run(&["explain", PINNED], 2).contains("FEN MOVE"));
    assert!(desk.run(&["explain", "--jsno"], 2).contains("jsno"));
}

#[test]
fn every_line_gets_one_answer_however_the_file_was_saved() {
    let lines = format!("{CASTLING};e1g1\nnonsense\n{PINNED};d2f3\n");
    let (clean, status) = answers(lines.as_bytes());
    assert_eq!((clean.len(), status), (3, Some(1)));
    assert_eq!(
        clean[0],
        json!({ "legal": true, "fen": "4k3/8/8/8/8/8/8/5RK1 b - - 1 1" })
    );
    assert!(clean[1]["error"].is_string() && clean[2]["reason"] == "pinned");
    let windows = format!("\u{feff}{}", lines.replace('\n', " \r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        windows.into_bytes(),
        wide,
        lines.replace('\n', "\r").into_bytes(),
    ] {
        assert_eq!(answers(&saved).0, clean);
    }
}
