//! The lessons in their order: the built-in ones and the teacher's own.

use std::sync::Arc;

use super::{Lesson, Problem, Reading, read};
use crate::text::Lang;
use crate::words::{self, say};

static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

#[derive(Clone, Debug, Default)]
pub struct Course {
    pub lessons: Vec<Arc<Lesson>>,
    /// Why a file is not among the lessons.
    pub problems: Vec<Problem>,
}

pub fn built_in_texts(id: &str) -> Option<[String; 2]> {
    let [ga, en] = Lang::ALL.map(|lang| words::source(lang, &format!("lessons/{id}")).map(str::to_owned));
    Some([ga?, en?])
}

impl Course {
    pub fn built_in_readings() -> Vec<Reading> {
        let mut readings: Vec<Reading> = BUILT_IN
            .iter()
            .map(|(name, source)| read(&format!("lessons/{name}.toml"), source, &built_in_texts))
            .collect();
        readings.sort_by_key(|reading| reading.lesson.as_ref().map(|lesson| lesson.order));
        readings
    }

    /// Nothing is solved here, so that start-up stays quick: the tests audit these lessons.
    pub fn built_in() -> Self {
        Self::default().with(Self::built_in_readings())
    }

    /// Adds each faultless lesson whose id is free; the others leave only their problems.
    #[must_use]
    pub fn with(mut self, readings: Vec<Reading>) -> Self {
        for mut reading in readings {
            match reading.lesson.take() {
                Some(lesson) if self.find(&lesson.id).is_some() => {
                    reading.add(reading.id_line, say!("problem-duplicate-lesson", value = &lesson.id));
                }
                Some(lesson) if reading.problems.is_empty() => self.lessons.push(Arc::new(lesson)),
                _ => {}
            }
            self.problems.append(&mut reading.problems);
        }
        self.lessons.sort_by_key(|lesson| (lesson.chapter, lesson.order));
        self
    }

    pub fn find(&self, id: &str) -> Option<&Arc<Lesson>> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }

    /// Whether this very lesson is in the course, and not only another with its id.
    pub fn holds(&self, lesson: &Lesson) -> bool {
        self.find(&lesson.id).is_some_and(|found| **found == *lesson)
    }

    pub fn after(&self, id: &str) -> Option<&Arc<Lesson>> {
        self.lessons.iter().skip_while(|lesson| lesson.id != id).nth(1)
    }
}
