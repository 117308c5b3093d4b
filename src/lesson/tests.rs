use super::*;
use crate::solver::{audit, prove};

const HEAD: &str = "format = 1\nid = \"t\"\ntitle = \"T\"\n";

fn problems(source: &str) -> Vec<(usize, String)> {
    let reading = audit(read_bytes("t.toml", source.as_bytes(), &|_| None)).reading;
    reading
        .problems
        .into_iter()
        .map(|problem| (problem.line, problem.message.en))
        .collect()
}

fn one_step(keys: &str) -> String {
    format!("{HEAD}[[step]]\nid = 's'\ntext = 't'\n{keys}\n")
}

fn answers(keys: &str) -> (u32, String) {
    let step = read("t", &one_step(keys), &|_| None).lesson.unwrap().steps[0].clone();
    let plan = prove(&step).unwrap().unwrap().plan;
    let mut answers: Vec<String> = plan
        .answers
        .into_iter()
        .map(crate::rules::notation::uci)
        .collect();
    answers.sort();
    (plan.par, answers.join(" "))
}

#[test]
fn every_problem_of_a_file_is_reported_with_its_line() {
    let source = format!(
        "{HEAD}colour = 1\n\
         [[step]]\nid = 'a'\ngoal = 'mate'\nfen = '8/8 w'\ntext = 't'\n\
         [[step]]\nid = 'a'\ngoal = 'mate'\nfen = '7k/8/8/8/8/8/8/K6N w'\ntext = 't'\n\
         [[step]]\nid = 'b'\ngoal = 'show'\nhnit = 't'\n\
         [[step]]\nid = 'c'\ngoal = 'reach'\nfen = '8/8/8/8/8/8/8/R7 w'\ntarget = 'a1'\ntext = “t”\n"
    );
    let expected = [
        (4, "Unknown key: `colour`"),
        (8, "The `FEN` is faulty"),
        (10, "impossible"),
        (11, "Duplicate `id`"),
        (15, "Text is missing"),
        (18, "Did you mean `hint`?"),
        (19, "already solved"),
        (24, "curly quotes"),
    ];
    let found = problems(&source);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for ((line, message), (expected_line, cause)) in found.iter().zip(expected) {
        assert!(
            *line == expected_line && message.contains(cause),
            "{found:#?}"
        );
    }
}

#[test]
fn a_search_that_spends_its_budget_does_not_pass() {
    let source =
        one_step("goal = 'mate'\nmoves = 9\nfen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w'");
    let found = crate::solver::with_budget(20_000, || problems(&source));
    assert!(
        found.len() == 1 && found[0].1.contains("budget"),
        "{found:?}"
    );
}

#[test]
fn a_newer_format_and_an_oversized_file_are_refused_by_name() {
    assert!(
        problems("format = 2\nnovelty = 1")[..]
            == [(1, crate::i18n::say!("problem-newer-format").en)]
    );
    assert!(problems(&"#".repeat(MAX_BYTES + 1))[0].1.contains("2 MB"));
}

#[test]
fn a_text_in_one_language_stands_for_both_but_a_fluent_pair_must_be_whole() {
    let lesson = read(
        "t",
        &one_step("goal = 'show'\nhint = { en = 'Look' }"),
        &|_| None,
    )
    .lesson
    .unwrap();
    assert_eq!(lesson.steps[0].prompt.hint, Some(Text::same("Look")));
    let texts = |_: &str| {
        Some([
            "title = T\ns = a\n  .hint = b\n".to_owned(),
            "title = T\ns = a\n".to_owned(),
        ])
    };
    let reading = read(
        "t",
        "format = 1\nid = 't'\n[[step]]\nid = 's'\ngoal = 'show'",
        &texts,
    );
    assert_eq!(
        reading.problems[0].message.en,
        "The text `s.hint` is missing in one language (`en`)."
    );
}

#[test]
fn the_solver_finds_every_right_answer() {
    let booklet = "fen = '4k3/5ppp/8/8/1b6/1Q3N2/4PPPP/3RK3 w'";
    for (keys, par, moves) in [
        (
            "goal = 'stars'\nfen = '8/8/8/8/8/8/8/R7 w'\nstars = ['h8']",
            2,
            "a1a8 a1h1",
        ),
        (
            "goal = 'stars'\nfen = '8/8/8/8/8/8/8/N7 w'\nstars = ['h8']",
            6,
            "a1b3 a1c2",
        ),
        (
            "goal = 'mate'\nfen = '6k1/5ppp/8/8/8/8/8/RR2K3 w'",
            1,
            "a1a8 b1b8",
        ),
        (
            "goal = 'mate'\nmoves = 2\nfen = 'k7/8/2K5/8/8/8/8/1R6 w'",
            2,
            "c6c7",
        ),
        (
            &format!("goal = 'escape'\nway = 'block'\n{booklet}"),
            1,
            "b3c3 d1d2 f3d2",
        ),
        (
            &format!("goal = 'escape'\nway = 'capture'\n{booklet}"),
            1,
            "b3b4",
        ),
        (
            "goal = 'castle'\nfen = '4k3/ppp2ppp/6q1/8/8/8/PP3P1P/R3K2R w KQ'",
            1,
            "e1c1",
        ),
        (
            "goal = 'en-passant'\nfen = '4k3/3p4/8/4P3/8/8/8/4K3 b'\nbefore = ['d5']",
            1,
            "e5d6",
        ),
        (
            "goal = 'best-capture'\nfen = '8/8/2p4n/3r4/8/8/3Q4/8 w'",
            1,
            "d2h6",
        ),
    ] {
        assert_eq!(answers(keys), (par, moves.to_owned()), "{keys}");
    }
    // The bishop guards both corners, so the rook needs a third move.
    assert_eq!(
        answers("goal = 'reach'\nfen = '8/1b6/8/8/8/8/8/R7 w'\ntarget = 'h8'").0,
        3
    );
}
