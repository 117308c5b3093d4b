//! What a teacher asks of a class: who has done what, who is stuck where, which rule is broken most.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::record::Standing;
use super::{Learner, Record};
use crate::curriculum::Curriculum;
use crate::lesson::Lesson;

/// Wrong answers at an unsolved exercise before a learner counts as stuck there.
pub const STUCK_AFTER: u32 = 3;

/// A class's work at a glance, for the overview and the report.
pub struct Summary {
    pub lessons: Vec<Arc<Lesson>>,
    /// In the order given, never by result.
    pub rows: Vec<Row>,
    /// The most broken first.
    pub rules: Vec<BrokenRule>,
}

/// One learner's line of the summary.
pub struct Row {
    /// None for the guest.
    pub learner: Option<Learner>,
    /// None where the learner's file cannot be read.
    pub work: Option<LearnerWork>,
}

/// How far one learner has got, and where she needs help.
pub struct LearnerWork {
    /// One for each lesson.
    pub standings: Vec<Standing>,
    pub current: Option<Arc<Lesson>>,
    /// At most one for each lesson, the worst first.
    pub stuck: Vec<Stuck>,
    pub worst_rule: Option<String>,
}

/// An unsolved exercise at which a learner keeps going wrong.
pub struct Stuck {
    pub lesson: Arc<Lesson>,
    /// The index in the lesson's steps.
    pub step: usize,
    pub misses: u32,
}

/// How often a class has tried one kind of illegal move.
#[derive(Debug, PartialEq)]
pub struct BrokenRule {
    pub code: String,
    pub times: u32,
    pub learners: usize,
}

impl Stuck {
    /// The unsolved exercise of this lesson with the most wrong answers, if there are enough.
    pub fn within(lesson: &Arc<Lesson>, record: &Record) -> Option<Self> {
        let misses = &record.lessons.get(&lesson.id)?.misses;
        let unsolved = lesson.steps.iter().enumerate().filter(|(_, step)| {
            step.is_exercise()
                && misses
                    .get(&step.id)
                    .is_some_and(|misses| *misses >= STUCK_AFTER)
                && record.stars(&lesson.id, &step.id).is_none()
        });
        let all = unsolved.filter_map(|(at, step)| Some((at, *misses.get(&step.id)?)));
        let (step, misses) = all.min_by_key(|(_, misses)| Reverse(*misses))?;
        Some(Self {
            lesson: lesson.clone(),
            step,
            misses,
        })
    }

    /// The number that the child and the teacher see on the lesson's screen.
    pub fn page(&self) -> usize {
        self.step + 1
    }
}

impl LearnerWork {
    fn of(record: &Record, lessons: &[Arc<Lesson>]) -> Self {
        let mut stuck: Vec<Stuck> = lessons
            .iter()
            .filter_map(|lesson| Stuck::within(lesson, record))
            .collect();
        stuck.sort_by_key(|stuck| Reverse(stuck.misses));
        Self {
            standings: lessons
                .iter()
                .map(|lesson| record.standing(lesson))
                .collect(),
            current: lessons
                .iter()
                .find(|lesson| record.current.as_ref() == Some(&lesson.id))
                .cloned(),
            stuck,
            worst_rule: record.worst_rule().map(str::to_owned),
        }
    }

    pub fn lessons_done(&self) -> usize {
        self.standings
            .iter()
            .filter(|standing| standing.is_complete())
            .count()
    }
}

impl Summary {
    pub fn new(curriculum: &Curriculum) -> Self {
        let lessons = curriculum
            .lessons
            .iter()
            .filter(|lesson| lesson.exercises().next().is_some());
        Self {
            lessons: lessons.cloned().collect(),
            rows: Vec::new(),
            rules: Vec::new(),
        }
    }

    /// Each exercise where someone is stuck, with who is; the most crowded first.
    pub fn difficulties(&self) -> Vec<(&Stuck, Vec<Option<&Learner>>)> {
        let mut places: BTreeMap<_, (&Stuck, Vec<Option<&Learner>>)> = BTreeMap::new();
        for row in &self.rows {
            for stuck in row.work.iter().flat_map(|work| &work.stuck) {
                let in_course = self
                    .lessons
                    .iter()
                    .position(|lesson| lesson.id == stuck.lesson.id);
                let place = (in_course, stuck.step);
                places
                    .entry(place)
                    .or_insert((stuck, Vec::new()))
                    .1
                    .push(row.learner.as_ref());
            }
        }
        let mut places: Vec<_> = places.into_values().collect();
        places.sort_by_key(|(_, learners)| Reverse(learners.len()));
        places
    }

    pub fn add(&mut self, learner: Option<Learner>, record: Option<&Record>) {
        self.rows.push(Row {
            learner,
            work: record.map(|record| LearnerWork::of(record, &self.lessons)),
        });
        let mut rules: BTreeMap<String, BrokenRule> = self
            .rules
            .drain(..)
            .map(|rule| (rule.code.clone(), rule))
            .collect();
        for (code, times) in record
            .iter()
            .flat_map(|record| &record.refusals)
            .filter(|(_, times)| **times > 0)
        {
            let fresh = || BrokenRule {
                code: code.clone(),
                times: 0,
                learners: 0,
            };
            let rule = rules.entry(code.clone()).or_insert_with(fresh);
            rule.times = rule.times.saturating_add(*times);
            rule.learners += 1;
        }
        self.rules.extend(rules.into_values());
        self.rules
            .sort_by_key(|rule| Reverse((rule.times, rule.learners)));
    }
}
