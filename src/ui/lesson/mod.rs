//! A learner goes through a lesson: its steps, the recap, the word exercise and the celebration.

mod ending;
mod queue;
mod steps;

use eframe::egui::Ui;
pub use queue::QueueView;

use super::kit::{self, Style};
use super::{Cx, Route, Screen};
use crate::i18n::{Text, say};
use crate::study::queue::{Entry, LessonPages, LessonPlace, Queue};

/// One lesson, for a learner or for a teacher who is trying it out.
pub struct LessonScreen {
    pages: QueueView<LessonPages>,
    finish: ending::Finish,
    listing: bool,
    is_trial: bool,
}

impl LessonScreen {
    pub fn new(cx: &Cx, id: &str, step: Option<&str>) -> Option<Self> {
        let lesson = cx.library.find(id)?.clone();
        let queue = Queue::of_lesson(lesson, step, cx.learner.record.get())?;
        Some(Self {
            pages: QueueView::new(queue),
            finish: ending::Finish::default(),
            listing: false,
            is_trial: false,
        })
    }

    pub fn trial(cx: &Cx, id: &str, step: Option<&str>) -> Option<Self> {
        let first = cx.library.find(id)?.steps.first();
        Some(Self {
            is_trial: true,
            ..Self::new(cx, id, step.or(first.map(|step| step.id.as_str())))?
        })
    }

    fn exercise(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut asked = None;
        let label = say!("app-next");
        self.pages.show(ui, cx, label, |ui, view, queue, record| {
            match queue.place() {
                LessonPlace::Step(index) => {
                    asked = steps::header(ui, queue.lesson(), index, record, view);
                }
                LessonPlace::Word { index, total } => {
                    let place = say!("lesson-word-of", done = index + 1, total = total);
                    kit::text(ui, &place, Style::Strong);
                }
            };
        });
        match asked {
            Some(steps::Asked::List) => self.listing = true,
            Some(steps::Asked::Go(route)) => cx.nav.go(*route),
            None => {}
        }
    }
}

impl Screen for LessonScreen {
    fn title(&self, cx: &Cx) -> Text {
        let title = self.pages.queue.lesson().title.clone();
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
        let id = self.pages.queue.lesson().id.clone();
        let step = self.pages.queue.step().map(|step| step.id.clone());
        Some(if self.is_trial {
            Route::Trial { id, step }
        } else {
            Route::Lesson { id, step }
        })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(latest) = cx.library.find(&self.pages.queue.lesson().id) {
            self.pages.queue.follow_edits(latest);
        }
        self.pages
            .fill(ui, cx.learner.record.get(), cx.library.curriculum());
        let queue = &mut self.pages.queue;
        let lesson = queue.lesson().clone();
        match queue.entry() {
            Some(Entry::Exercise(..)) | None => self.exercise(ui, cx),
            Some(Entry::Recap) => match ending::recap(ui, &lesson) {
                Some(true) => queue.forward(&mut cx.learner.record),
                Some(false) => queue.back(),
                None => {}
            },
            Some(Entry::End) => {
                if let Some(index) = self.finish.show(ui, &lesson, cx) {
                    self.finish = ending::Finish::default();
                    queue.go_to(index);
                }
            }
        }
        if self.listing {
            let (closed, chosen) = steps::list(ui, &lesson, cx.learner.record.get());
            self.listing = !closed && chosen.is_none();
            if let Some(index) = chosen {
                self.pages.queue.go_to(index);
            }
        }
        if self.pages.queue.wanted().is_some() {
            ui.ctx().request_repaint();
        }
    }
}
