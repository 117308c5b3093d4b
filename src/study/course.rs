//! Where a learner should go next among the lessons.

use std::sync::Arc;

use crate::lesson::Lesson;
use crate::progress::Record;

/// The one thing that the first screen offers.
#[derive(Debug, PartialEq)]
pub enum NextUp<'a> {
    /// Nothing has been won yet.
    Start(&'a Lesson),
    CarryOn {
        lesson: &'a Lesson,
        stars: usize,
    },
    AllDone {
        stars: usize,
    },
}

/// The lesson last worked on, or failing that the next one that is not finished.
pub fn next_up<'a>(lessons: &'a [Arc<Lesson>], record: &Record) -> NextUp<'a> {
    let stars = lessons.iter().map(|it| record.standing(it).stars).sum();
    let from = lessons
        .iter()
        .position(|lesson| Some(&lesson.id) == record.current.as_ref())
        .unwrap_or(0);
    let unfinished = lessons.iter().skip(from).chain(lessons).find(|lesson| {
        let standing = record.standing(lesson);
        standing.solved < standing.exercises
    });
    match unfinished {
        Some(lesson) if stars == 0 => NextUp::Start(lesson),
        Some(lesson) => NextUp::CarryOn { lesson, stars },
        None => NextUp::AllDone { stars },
    }
}
