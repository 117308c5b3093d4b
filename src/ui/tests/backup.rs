//! Exports as whole backups, many at a time, and lesson files whose id is taken.

use std::fs;

use tempfile::TempDir;

use super::class::{EABHA, SEAN, stars_in_pawn, struggle, with_class};
use super::*;
use crate::demo::SavedPositions;
use crate::i18n::{View, say};
use crate::progress::Document;

fn lesson(square: &str) -> String {
    format!(
        "# Nóta\nformat = 1\nid = 'mine'\ntitle = 'Mo cheacht'\n\
        [[step]]\nid = 's'\ntext = 't'\ngoal = 'tap'\nsquares = ['{square}']\n"
    )
}

fn own_ids(rig: &mut Rig) -> Vec<String> {
    let mut ids: Vec<String> = rig
        .cx()
        .library
        .editable()
        .iter()
        .map(|lesson| lesson.id.clone())
        .collect();
    ids.sort();
    ids
}

fn positions(rig: &Rig) -> Document<SavedPositions> {
    Document::open(rig.host.storage(), SavedPositions::FILE)
}

fn save_position(rig: &Rig, fen: &str) {
    let saved = serde_json::json!({ "name": "Tús", "fen": fen });
    positions(rig).change(move |all| _ = all.add(serde_json::from_value(saved.clone()).unwrap()));
}

/// A class with a lesson of its own, a faulty lesson and a saved position.
fn furnished(square: &str) -> (TempDir, Rig) {
    let (data, mut rig) = with_class();
    rig.drop_bytes("mine.toml", lesson(square).as_bytes());
    fs::write(
        data.path().join("lessons/draft.toml"),
        "format = 1 # unfinished",
    )
    .unwrap();
    rig.lessons_changed();
    save_position(
        &rig,
        &format!(
            "8/8/8/8/8/8/8/R7 {}",
            if square == "e4" { "w" } else { "b" }
        ),
    );
    rig.reopen_class();
    (data, rig)
}

#[test]
fn an_export_restores_a_whole_device_and_a_second_import_adds_nothing() {
    let ((_one, mut school), data) = (furnished("e4"), TempDir::new().unwrap());
    school
        .stored(EABHA)
        .change(|record| record.solve("mine", "s", 2));
    school.cx().settings.set_view(View::En);
    school.settle();
    let (export, mut fresh) = (school.exported(), Rig::open(data.path()));
    for is_first in [true, false] {
        fresh.drop_bytes("rang.json", &export);
        fresh.press(&say!("class-import"));
        assert!(fresh.shows(&say!("class-imported-from", n = 1, list = EABHA)));
        assert_eq!(
            fresh.shows(&say!("class-imported-lessons", n = 2)),
            is_first
        );
        assert_eq!(
            fs::read_to_string(data.path().join("lessons/mine.toml")).unwrap(),
            lesson("e4")
        );
        assert_eq!(
            fs::read_dir(data.path().join("lessons")).unwrap().count(),
            2
        );
        assert_eq!(positions(&fresh).get(), positions(&school).get());
    }
    assert_eq!(
        (own_ids(&mut fresh), fresh.cx().settings.view),
        (vec!["mine".to_owned()], View::En)
    );
    assert_eq!(fresh.stored(EABHA).get().stars("mine", "s"), Some(2));
}

#[test]
fn stars_follow_their_lesson_when_another_has_its_id() {
    let ((_one, mut laptop), (_other, mut desk)) = (furnished("e4"), furnished("d5"));
    laptop
        .stored(EABHA)
        .change(|record| record.solve("mine", "s", 2));
    let export = laptop.exported();
    for button in ["class-import-same", "class-import"] {
        desk.drop_bytes("rang.json", &export);
        assert_eq!(
            desk.shows(&say!("own-keep-both")),
            button == "class-import-same"
        );
        desk.press(&say!(button));
        assert_eq!(
            ["mine", "mine-2"].map(|id| desk.stored(EABHA).get().stars(id, "s")),
            [None, Some(2)]
        );
        assert_eq!(
            (
                own_ids(&mut desk).len(),
                positions(&desk).get().positions.len()
            ),
            (2, 2)
        );
    }
}

#[test]
fn one_childs_export_has_only_the_lessons_that_she_worked_in() {
    let (_data, mut rig) = furnished("e4");
    rig.stored(EABHA)
        .change(|record| record.solve("mine", "s", 2));
    struggle(&mut rig, SEAN, 1);
    for (label, lessons) in [(EABHA, 1), (SEAN, 0)] {
        rig.reopen_class();
        rig.press_name(label);
        let export = crate::progress::Export::read(&rig.exported()).unwrap();
        assert_eq!(
            (export.own_lessons.len(), export.positions.len()),
            (lessons, 0)
        );
    }
}

#[test]
fn every_file_of_a_drop_arrives_or_is_named() {
    let (_data, mut desk) = with_class();
    desk.cx().nav.home();
    desk.settle();
    let (mut files, labels) = (
        vec![("torn.json".to_owned(), b"{".to_vec())],
        desk.class_labels(),
    );
    for label in &labels[..3] {
        let (_data, mut tablet) = with_class();
        struggle(&mut tablet, label, 2);
        files.push((format!("{label}.json"), tablet.exported()));
    }
    let nameless = br#"{"format":1,"lessons":{"knight":{"stars":{"a":2}}}}"#;
    files.push(("nameless.json".to_owned(), nameless.to_vec()));
    desk.host.arrivals.borrow_mut().extend(
        files
            .into_iter()
            .map(|(name, bytes)| Arrival::File { name, bytes }),
    );
    desk.settle();
    assert!(desk.shows(&Text::same("nameless.json")));
    desk.press_name(&labels[3]);
    assert!(desk.shows(&say!("class-import-counts", total = labels.len(), n = 0)));
    desk.press(&say!("class-import-same"));
    let names = crate::i18n::list(labels[..4].iter().map(Text::same));
    assert!(
        desk.shows(&say!("class-imported-from", n = 4, list = names))
            && desk.shows(&Text::same("torn.json"))
    );
    assert!(
        labels[..3]
            .iter()
            .all(|label| stars_in_pawn(&mut desk, label) == 2)
    );
    assert_eq!(
        (
            desk.stored(&labels[3]).get().stars("knight", "a"),
            desk.class_labels()
        ),
        (Some(2), labels)
    );
}

#[test]
fn a_lesson_whose_id_is_taken_replaces_or_stands_beside_as_the_teacher_says() {
    let data = TempDir::new().unwrap();
    let mut rig = Rig::open(data.path());
    let stored = || fs::read_to_string(data.path().join("lessons/mine.toml")).unwrap();
    for (square, answer, first, count) in [
        ("e4", None, "e4", 1),
        ("e4", None, "e4", 1),
        ("d5", Some("app-close"), "e4", 1),
        ("d5", Some("own-keep-both"), "e4", 2),
        ("d5", None, "e4", 2),
        ("a1", Some("own-replace"), "a1", 2),
    ] {
        rig.drop_bytes("nua.toml", lesson(square).as_bytes());
        assert_eq!(rig.shows(&say!("own-keep-both")), answer.is_some());
        answer
            .into_iter()
            .for_each(|answer| rig.press(&say!(answer)));
        assert_eq!((stored(), own_ids(&mut rig).len()), (lesson(first), count));
    }
    assert_eq!(
        rig.cx().library.find("mine-2").unwrap().title.ga,
        "Mo cheacht (2)"
    );
    rig.drop_bytes(
        "pawn.toml",
        lesson("e4").replace("'mine'", "'pawn'").as_bytes(),
    );
    assert!(matches!(rig.route(), Some(Route::Lesson { id, .. }) if id == "pawn-2"));
    assert_eq!(rig.cx().library.curriculum().problems, []);
}
