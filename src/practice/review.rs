//! The daily review as steps to solve.

use crate::lesson::{Course, Goal, Step};
use crate::progress::{Item, Record};
use crate::words::glossary;

/// What is left of today's review.
pub fn due(record: &Record, course: &Course, today: i32) -> Vec<Item> {
    record.review.due(today, |item| match item {
        Item::Exercise { lesson, step } => exercise(course, lesson, step).is_some(),
        Item::Word(id) => glossary::find(id).is_some(),
    })
}

pub fn step(item: &Item, course: &Course) -> Option<Step> {
    match item {
        Item::Exercise { lesson, step } => exercise(course, lesson, step).cloned(),
        Item::Word(id) => {
            let taught_in = course.lessons.iter().find(|lesson| lesson.words.contains(id));
            Some(glossary::find(id)?.exercise(taught_in.map_or(&[], |lesson| &lesson.words)))
        }
    }
}

/// A guided game is too long for a short review.
fn exercise<'a>(course: &'a Course, lesson: &str, step: &str) -> Option<&'a Step> {
    course.find(lesson)?.exercises().find(|found| found.id == step && !matches!(found.goal, Goal::Game(_)))
}
