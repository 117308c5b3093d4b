//! `ficheall coach`, whose JSON other programs depend on.

use serde_json::{Value, json};

use crate::explain::converse;
use crate::paper::Desk;

const OPEN_GAME: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
const BISHOP_OFFERED: &str = "rnbqkbnr/pppp1ppp/B7/4p3/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 2";

#[test]
fn one_move_gets_its_verdict_in_json_or_in_words() {
    let desk = Desk::new();
    let answer: Value =
        serde_json::from_str(&desk.run(&["coach", "--json", OPEN_GAME, "Ba6"], 0)).unwrap();
    assert_eq!(answer["verdict"], "blame");
    assert!(
        answer["ga"]
            .as_str()
            .unwrap()
            .contains("Chaillfeá 3 phointe.")
    );
    assert!(
        desk.run(&["coach", OPEN_GAME, "f1a6"], 0)
            .contains(answer["en"].as_str().unwrap())
    );
    assert!(
        desk.run(&["coach", OPEN_GAME, "Nf3"], 0)
            .contains("nothing to say")
    );
    assert!(desk.run(&["coach", OPEN_GAME, "e4e5"], 1).contains("e4e5"));
    assert!(desk.run(&["coach", OPEN_GAME], 2).contains("FEN MOVE"));
}

#[test]
fn each_line_gets_one_answer_and_a_fault_does_not_stop_the_rest() {
    let input = format!(
        "{OPEN_GAME};Nf3\r\n8/8;e4\n\n{OPEN_GAME};;Qh5\n{OPEN_GAME};Ke3\n{BISHOP_OFFERED};b8a6"
    );
    let (answers, status) = converse("coach", input.as_bytes());
    assert_eq!((answers.len(), status), (5, Some(1)));
    assert_eq!(answers[0], json!({ "verdict": "none", "ga": "", "en": "" }));
    assert!(answers[1]["error"].is_string() && answers[3]["error"].is_string());
    assert_eq!(
        [&answers[2]["verdict"], &answers[4]["verdict"]],
        ["advice", "praise"]
    );
}
