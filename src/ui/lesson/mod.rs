//! A learner goes through a lesson: its steps, the recap, the word exercise and the celebration.

mod ending;
mod steps;

use std::sync::Arc;

use eframe::egui::Ui;

use super::exercise::{ExerciseOutput, ExerciseView, Forward};
use super::kit::{self, Style};
use super::{Cx, Route, Screen, practice};
use crate::curriculum::glossary;
use crate::i18n::{Text, say};
use crate::lesson::{Lesson, Step};
use crate::progress::ReviewItem;
use crate::tutor::Feedback;

const WORD_QUESTIONS: usize = 3;

enum Page {
    Step(usize, Box<ExerciseView>),
    Recap,
    Word(usize, Box<ExerciseView>),
    Finish(ending::Finish),
}

pub struct LessonScreen {
    lesson: Arc<Lesson>,
    page: Page,
    listing: bool,
    is_trial: bool,
}

impl LessonScreen {
    pub fn new(cx: &Cx, id: &str, step: Option<&str>) -> Option<Self> {
        let lesson = cx.library.find(id)?.clone();
        let index = match step {
            Some(id) => lesson.steps.iter().position(|step| step.id == id)?,
            None => cx.learner.record.get().resume_at(&lesson),
        };
        let mut screen = Self {
            lesson,
            page: Page::Recap,
            listing: false,
            is_trial: false,
        };
        screen.open_step(index);
        Some(screen)
    }

    pub fn trial(cx: &Cx, id: &str, step: Option<&str>) -> Option<Self> {
        let first = cx
            .library
            .find(id)?
            .steps
            .first()
            .map(|step| step.id.as_str());
        Some(Self {
            is_trial: true,
            ..Self::new(cx, id, step.or(first))?
        })
    }

    fn has_recap(&self) -> bool {
        self.lesson.recap.is_some() || !self.lesson.words.is_empty()
    }

    /// Past the last step comes the recap.
    fn open_step(&mut self, index: usize) {
        self.page = match self.lesson.steps.get(index) {
            Some(step) => Page::Step(index, Box::new(ExerciseView::new(step.clone()))),
            None if self.has_recap() => Page::Recap,
            None => Page::Finish(ending::Finish::default()),
        };
    }

    fn word_question(&self, index: usize) -> Option<Step> {
        Some(
            asked_words(&self.lesson)
                .nth(index)?
                .exercise(&self.lesson.words),
        )
    }

    /// Past the last word comes the celebration.
    fn open_word(&mut self, index: usize) {
        self.page = match self.word_question(index) {
            Some(step) => Page::Word(index, Box::new(ExerciseView::new(step))),
            None => Page::Finish(ending::Finish::default()),
        };
    }

    /// A teacher's lesson that is saved while it is open changes in place.
    fn follow_edits(&mut self, cx: &Cx) {
        let Some(latest) = cx
            .library
            .find(&self.lesson.id)
            .filter(|latest| !Arc::ptr_eq(latest, &self.lesson))
        else {
            return;
        };
        self.lesson = latest.clone();
        if let Page::Step(index, view) = &self.page {
            let step = view.tutor().step();
            if self.lesson.steps.get(*index) != Some(step) {
                self.open_step(
                    self.lesson
                        .steps
                        .iter()
                        .position(|edited| edited.id == step.id)
                        .unwrap_or(*index),
                );
            }
        }
    }
}

/// A word that is the same in both languages would answer its own question.
fn asked_words(lesson: &Lesson) -> impl Iterator<Item = &'static glossary::Term> {
    let terms = lesson.words.iter().filter_map(|id| glossary::find(id));
    terms
        .filter(|term| term.word().ga != term.word().en)
        .take(WORD_QUESTIONS)
}

/// Saves what has just happened, before anything celebrates it.
fn keep_result(cx: &mut Cx, lesson: &str, view: &ExerciseView, outcome: &ExerciseOutput) {
    let (lesson, step) = (lesson.to_owned(), view.tutor().step().id.clone());
    if outcome.feedback.is_some() {
        practice::keep_struggle(
            cx,
            ReviewItem::Exercise {
                lesson: lesson.clone(),
                step: step.clone(),
            },
            view.tutor(),
        );
    }
    match (outcome.solved, &outcome.feedback) {
        (Some(stars), _) => cx
            .learner
            .record
            .change(move |record| record.solve(&lesson, &step, stars)),
        _ if view.tutor().is_solved() => {}
        (_, Some(Feedback::Refused { refusal, .. })) => {
            let code = crate::progress::rule_code(*refusal);
            let is_exercise = view.tutor().step().is_exercise();
            cx.learner.record.change(move |record| {
                record.refuse(code);
                if is_exercise {
                    record.miss(&lesson, &step);
                }
            });
        }
        (_, Some(feedback)) if feedback.is_miss() => cx
            .learner
            .record
            .change(move |record| record.miss(&lesson, &step)),
        _ => {}
    }
}

impl Screen for LessonScreen {
    fn title(&self, cx: &Cx) -> Text {
        let title = self.lesson.title.clone();
        if cx.learner.is_trying() {
            say!("lesson-trial", title = title)
        } else {
            title
        }
    }

    fn is_trial(&self, _: &Cx) -> bool {
        self.is_trial
    }

    fn route(&self) -> Option<Route> {
        let step = if let Page::Step(_, view) = &self.page {
            Some(view.tutor().step().id.clone())
        } else {
            None
        };
        let id = self.lesson.id.clone();
        Some(if self.is_trial {
            Route::Trial { id, step }
        } else {
            Route::Lesson { id, step }
        })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.follow_edits(cx);
        let lesson = self.lesson.clone();
        let forward = |can_go_back: bool| Forward {
            label: say!("app-next"),
            can_go_back,
        };
        match &mut self.page {
            Page::Step(index, view) => {
                let (index, mut asked) = (*index, None);
                let header = |ui: &mut Ui, view: &mut ExerciseView| {
                    asked = steps::header(ui, &lesson, index, cx.learner.record.get(), view)
                };
                let outcome = view.show(ui, &cx.sounds(), &forward(index > 0), header);
                keep_result(cx, &lesson.id, view, &outcome);
                if let Some((position, side)) = outcome.play_out {
                    super::play::play_out(cx, position, side);
                }
                match asked {
                    Some(steps::Asked::List) => self.listing = true,
                    Some(steps::Asked::Go(route)) => cx.nav.go(*route),
                    None if outcome.forward => self.open_step(index + 1),
                    None if outcome.back => self.open_step(index.saturating_sub(1)),
                    None => {}
                }
            }
            Page::Recap => match ending::recap(ui, &lesson) {
                Some(true) => self.open_word(0),
                Some(false) => self.open_step(lesson.steps.len().saturating_sub(1)),
                None => {}
            },
            Page::Word(index, view) => {
                let (index, total) = (*index, asked_words(&lesson).count());
                let header = |ui: &mut Ui, _: &mut ExerciseView| {
                    _ = kit::text(
                        ui,
                        &say!("lesson-word-of", done = index + 1, total = total),
                        Style::Strong,
                    )
                };
                let outcome = view.show(ui, &cx.sounds(), &forward(true), header);
                if outcome.feedback.is_some() {
                    practice::keep_struggle(
                        cx,
                        ReviewItem::Word(view.tutor().step().id.clone()),
                        view.tutor(),
                    );
                }
                match outcome {
                    ExerciseOutput { forward: true, .. } => self.open_word(index + 1),
                    ExerciseOutput { back: true, .. } if index > 0 => self.open_word(index - 1),
                    ExerciseOutput { back: true, .. } => self.page = Page::Recap,
                    _ => {}
                }
            }
            Page::Finish(finish) => {
                if let Some(index) = finish.show(ui, &lesson, cx) {
                    self.open_step(index);
                }
            }
        }
        if self.listing {
            let (closed, chosen) = steps::list(ui, &lesson, cx.learner.record.get());
            self.listing = !closed && chosen.is_none();
            chosen.into_iter().for_each(|index| self.open_step(index));
        }
    }
}
