use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::authoring::{Added, Clash};
use crate::lesson::{Goal, Step};
use crate::progress::memory::Memory;

const MATE: &str = "goal = 'mate'\nmoves = 2\nfen = 'k7/8/2K5/8/8/8/8/7R w'";

fn text(id: &str, keys: &str) -> String {
    format!("format = 1\nid = '{id}'\ntitle = 'T'\n[[step]]\nid = 's'\ntext = 't'\n{keys}\n")
}

fn source(id: &str, keys: &str) -> LessonSource {
    LessonSource::new(&format!("lessons/{id}.toml"), text(id, keys).as_bytes())
}

fn library(sources: &[LessonSource]) -> Library {
    let storage = Rc::new(Memory::default());
    let files = sources
        .iter()
        .map(|it| (it.file.clone(), it.bytes.clone().unwrap().to_vec()));
    storage.files.borrow_mut().extend(files);
    let mut library = Library::new(Curriculum::of(&[]), storage);
    library.set_files(sources.to_vec());
    library
}

fn finish(library: &mut Library) {
    while library.step() {}
    library.publish();
    assert_eq!(library.progress(), None);
}

#[test]
fn a_file_that_has_not_changed_is_not_read_again() {
    let readings = Arc::new(AtomicUsize::new(0));
    let counter = readings.clone();
    // Without a title, each reading asks for the lesson's texts.
    let untitled = |keys: &str| LessonSource {
        bytes: Ok(text("a", keys).replace("title = 'T'", "").as_bytes().into()),
        texts: Arc::new({
            let counter = counter.clone();
            move |_| {
                (counter.fetch_add(1, Ordering::Relaxed) < 9)
                    .then(|| ["title = T".into(), "title = T".into()])
            }
        }),
        ..source("a", keys)
    };
    let mut library = library(&[]);
    for (keys, count) in [(MATE, 1), (MATE, 1), ("goal = 'show'", 2)] {
        library.set_files(vec![untitled(keys)]);
        library.shelf();
        finish(&mut library);
        assert!(library.find("a").is_some());
        assert_eq!(readings.load(Ordering::Relaxed), count);
    }
}

#[test]
fn an_exercise_is_proved_once_however_its_file_changes() {
    let mut library = library(&[source("a", MATE)]);
    finish(&mut library);
    let mate = library.find("a").unwrap().steps[0].clone();
    let page = Step {
        id: "page".into(),
        goal: Goal::Show { play: Vec::new() },
        ..mate.clone()
    };
    let reworded = LessonSource::new(
        "lessons/a.toml",
        text("a", MATE).replace("'t'", "'eile'").as_bytes(),
    );
    library.set_files(vec![reworded]);
    finish(&mut library);
    library.shelf().extend("a", &page).unwrap();
    finish(&mut library);
    assert_eq!(
        (
            library.find("a").unwrap().steps.len(),
            library.proofs().searches()
        ),
        (2, 1)
    );
}

#[test]
fn the_lesson_that_is_waited_for_comes_before_the_others_are_proved() {
    let sources = ["a", "b", "c"].map(|id| source(id, MATE));
    let mut library = library(&sources);
    library.hurry("c");
    while library.find("c").is_none() {
        assert!(library.step());
        library.publish();
    }
    assert_eq!(library.progress(), Some((1, 3)));
}

#[test]
fn an_impossible_exercise_never_joins_and_a_deleted_lesson_leaves() {
    let mut library = library(&[
        source("a", "goal = 'mate'\nfen = 'k7/8/8/8/8/8/8/KN6 w'"),
        source("b", MATE),
    ]);
    finish(&mut library);
    assert!(
        library.find("a").is_none()
            && library.curriculum().problems[0]
                .message
                .en
                .contains("impossible")
    );
    let lesson = Lesson::clone(library.find("b").unwrap());
    assert_eq!(
        library.shelf().add(lesson, "b", Clash::Ask),
        Ok(Added::Repeat("b".into()))
    );
    for file in library.files() {
        library.shelf().delete(&file).unwrap();
    }
    finish(&mut library);
    assert!(library.curriculum().lessons.is_empty() && library.curriculum().problems.is_empty());
}
