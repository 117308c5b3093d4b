//! `ficheall check`.

use serde_json::{Value, json};

use crate::paper::Desk;

const LESSON: &str = "format = 1\nid = 'own'\ntitle = 'Mo cheacht'\n\n[[step]]\nid = 'one'\ngoal = 'mate'\n\
                      fen = '6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1'\ntext = 'Déan é.'\n";

fn report(desk: &Desk, paths: &[&str], status: i32) -> Value {
    serde_json::from_str(&desk.run(&[&["check", "--json"], paths].concat(), status)).unwrap()
}

#[test]
fn the_course_has_no_problem() {
    let report = report(&Desk::new(), &[], 0);
    assert_eq!(report["problems"], json!([]));
    let steps = report["lessons"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|lesson| lesson["steps"].as_array().unwrap());
    assert!(steps.filter(|step| step["goal"] != "show").count() >= 240);
}

#[test]
fn every_right_answer_is_listed() {
    let desk = Desk::new();
    desk.write("own.toml", LESSON);
    let step = &report(&desk, &["own.toml"], 0)["lessons"][0]["steps"][0];
    assert_eq!(
        (&step["par"], &step["answers"]),
        (&json!(1), &json!(["a1a8", "b1b8"]))
    );
}

#[test]
fn every_problem_of_every_file_is_named_with_its_line() {
    let desk = Desk::new();
    desk.write(
        "a.toml",
        LESSON.replace("RR2K3", "4K3").replace("title", "titel"),
    );
    desk.write("b.toml", "format = 1\nid = ");
    let report = report(&desk, &["a.toml", "b.toml", "missing.toml"], 1);
    let problems = report["problems"].as_array().unwrap();
    for (file, line) in [
        ("a.toml", 3),
        ("a.toml", 5),
        ("b.toml", 2),
        ("missing.toml", 1),
    ] {
        assert!(
            problems
                .iter()
                .any(|it| it["file"] == file && it["line"] == line),
            "{file}:{line} in {problems:?}"
        );
    }
    assert!(desk.run(&["check", "a.toml"], 1).contains("a.toml:3: "));
}
