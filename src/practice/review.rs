//! The daily review as steps to solve.

use crate::curriculum::{Curriculum, glossary};
use crate::lesson::{Goal, Step};
use crate::progress::{Item, Record};

/// What is left of today's review.
pub fn due(record: &Record, curriculum: &Curriculum, today: i32) -> Vec<Item> {
    record.review.due(today, |item| match item {
        Item::Exercise { lesson, step } => exercise(curriculum, lesson, step).is_some(),
        Item::Word(id) => glossary::find(id).is_some(),
    })
}

pub fn step(item: &Item, curriculum: &Curriculum) -> Option<Step> {
    match item {
        Item::Exercise { lesson, step } => exercise(curriculum, lesson, step).cloned(),
        Item::Word(id) => {
            let taught_in = curriculum.lessons.iter().find(|lesson| lesson.words.contains(id));
            Some(glossary::find(id)?.exercise(taught_in.map_or(&[], |lesson| &lesson.words)))
        }
    }
}

/// A guided game is too long for a short review.
fn exercise<'a>(curriculum: &'a Curriculum, lesson: &str, step: &str) -> Option<&'a Step> {
    curriculum
        .find(lesson)?
        .exercises()
        .find(|found| found.id == step && !matches!(found.goal, Goal::Game(_)))
}
