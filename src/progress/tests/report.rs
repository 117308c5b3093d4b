use super::{device, id};
use crate::curriculum::Curriculum;
use crate::i18n::View;
use crate::print::report;
use crate::progress::BrokenRule;

#[test]
fn the_summary_says_who_is_stuck_where_and_which_rule_is_broken_most() {
    let curriculum = Curriculum::built_in();
    let pawn = curriculum.find("pawn").unwrap().clone();
    let (mut class, _) = device("Úna\nFionn\nAoife", 1);
    for (name, misses, is_solved, rule) in [
        ("Úna", 3, false, "pinned"),
        ("Fionn", 4, true, "blocked"),
        ("Aoife", 2, false, "pinned"),
    ] {
        let step = pawn.exercises().nth(1).unwrap().id.clone();
        let work = move |record: &mut crate::progress::Record| {
            for _ in 0..misses {
                record.miss("pawn", &step);
                record.refuse(rule);
            }
            if is_solved {
                record.solve("pawn", &step, 1);
            }
        };
        class.change(&id(&class, name), work).unwrap();
    }
    let (summary, _) = class.summary(&curriculum);
    let stuck: Vec<(String, Vec<usize>)> = (summary.rows.iter())
        .map(|row| {
            let pages = row
                .work
                .iter()
                .flat_map(|work| &work.stuck)
                .map(|stuck| stuck.page());
            (row.learner.as_ref().unwrap().label(), pages.collect())
        })
        .collect();
    let page = (1..)
        .zip(&pawn.steps)
        .filter(|(_, step)| step.is_exercise())
        .nth(1)
        .unwrap()
        .0;
    assert_eq!(
        stuck,
        [
            ("Aoife".into(), vec![]),
            ("Fionn".into(), vec![]),
            ("Úna".into(), vec![page])
        ]
    );
    let rule = |code: &str, times, learners| BrokenRule {
        code: code.into(),
        times,
        learners,
    };
    assert_eq!(summary.rules, [rule("pinned", 5, 2), rule("blocked", 4, 1)]);
}

#[test]
fn no_cell_is_a_formula_and_every_name_comes_back() {
    let names = ["=1+1", "+a", "-a", "@SUM(A1)", "＝a", "Ó \"Sé\", a;=b"].map(String::from);
    let (mut class, _) = device("", 1);
    let added = names.clone();
    class.roster.change(move |roster| roster.add(&added, 1));
    class
        .change(crate::progress::FIRST_LEARNER, |record| {
            record.refuse("=cmd")
        })
        .unwrap();
    let bytes = report::csv(&class.summary(&Curriculum::built_in()).0, View::Both).unwrap();
    let rows: Vec<_> = csv::Reader::from_reader(bytes.as_slice())
        .records()
        .map(Result::unwrap)
        .collect();
    assert!(
        rows.iter()
            .flatten()
            .all(|cell| !cell.starts_with(['=', '+', '-', '@', '＝']))
    );
    for name in names {
        assert!(
            rows.iter()
                .any(|row| row[0].trim_start_matches('\'') == name),
            "{name}"
        );
    }
}

#[test]
fn every_refusal_has_a_short_name() {
    let source = concat!(
        include_str!("../../rules/refusal.rs"),
        include_str!("../record.rs")
    );
    let codes: Vec<&str> = source
        .split("=> \"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        // It is always counted with its piece.
        .filter(|code| *code != "wrong-shape")
        .collect();
    assert!(codes.contains(&"pinned"));
    for code in codes {
        assert_ne!(crate::words::class::rule(code).ga, code);
    }
}
