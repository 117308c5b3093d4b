//! A lesson as a queue: its steps, the recap, questions on its words, and the end.

use std::sync::Arc;

use super::{Credit, Entry, Queue, Source, Supply};
use crate::curriculum::Curriculum;
use crate::curriculum::glossary::{self, Term};
use crate::lesson::{Lesson, Step};
use crate::progress::Record;

const WORD_QUESTIONS: usize = 3;

/// The source of a lesson's queue. A step's place in the queue is its place in the lesson, and the recap is next.
pub struct LessonPages(Arc<Lesson>);

/// Which of a lesson's exercises is open, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPlace {
    Step(usize),
    Word { index: usize, total: usize },
}

impl LessonPages {
    /// A word that is the same in both languages would answer its own question.
    fn asked_words(&self) -> impl Iterator<Item = &'static Term> {
        let terms = self.0.words.iter().filter_map(|id| glossary::find(id));
        terms
            .filter(|term| term.word().ga != term.word().en)
            .take(WORD_QUESTIONS)
    }

    fn word_at(&self, index: usize) -> Option<usize> {
        index.checked_sub(self.0.steps.len() + 1)
    }
}

impl Source for LessonPages {
    fn supply(&mut self, index: usize, _: &Record, _: &Curriculum) -> Supply {
        let lesson = &self.0;
        let has_recap = lesson.recap.is_some() || !lesson.words.is_empty();
        let word = self.word_at(index);
        if let Some(step) = lesson.steps.get(index) {
            Supply::exercise(step.clone(), Credit::Lesson(lesson.id.clone()))
        } else if word.is_none() && has_recap {
            Supply::Ready(Entry::Recap)
        } else if let Some(term) = word.and_then(|at| self.asked_words().nth(at)) {
            Supply::exercise(term.exercise(&lesson.words), Credit::Word)
        } else {
            Supply::Ready(Entry::End)
        }
    }
}

impl Queue<LessonPages> {
    /// At the step of this id, if the lesson has it; without one, where the learner left off.
    pub fn of_lesson(lesson: Arc<Lesson>, step: Option<&str>, record: &Record) -> Option<Self> {
        let index = match step {
            Some(id) => lesson.steps.iter().position(|step| step.id == id)?,
            None => record.resume_at(&lesson),
        };
        Some(Self::new(LessonPages(lesson), index))
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.source.0
    }

    /// The step that is open or about to be, unless the steps are over.
    pub fn step(&self) -> Option<&Step> {
        self.lesson().steps.get(self.wanted.unwrap_or(self.index))
    }

    pub fn place(&self) -> LessonPlace {
        match self.source.word_at(self.index) {
            None => LessonPlace::Step(self.index),
            Some(index) => LessonPlace::Word {
                index,
                total: self.source.asked_words().count(),
            },
        }
    }

    /// A teacher's lesson that is saved while it is open changes in place. Only a step that has changed or moved
    /// is begun again.
    pub fn follow_edits(&mut self, latest: &Arc<Lesson>) {
        if Arc::ptr_eq(latest, self.lesson()) {
            return;
        }
        let before = std::mem::replace(&mut self.source.0, latest.clone());
        let follow = |index: usize| match before.steps.get(index) {
            Some(step) => (latest.steps.iter().position(|it| it.id == step.id))
                .unwrap_or(index.min(latest.steps.len())),
            None => index - before.steps.len() + latest.steps.len(),
        };
        let is_changed = (before.steps.get(self.index))
            .is_some_and(|it| latest.steps.get(self.index) != Some(it));
        self.index = follow(self.index);
        self.wanted = self.wanted.map(follow).or(is_changed.then_some(self.index));
    }
}
