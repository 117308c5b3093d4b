//! A game's moments as exercises.

use eframe::egui::Ui;

use crate::lesson::Step;
use crate::play::Moment;
use crate::text::Text;
use crate::ui::exercise::{ExerciseView, Forward};
use crate::ui::kit::{self, Style};
use crate::ui::{Cx, Screen};
use crate::words::{self, say};

pub struct Retry {
    steps: Vec<Step>,
    index: usize,
    view: Option<ExerciseView>,
}

impl Retry {
    pub fn new(moments: &[Moment], index: usize) -> Self {
        let mut retry =
            Self { steps: moments.iter().map(words::play::moment_step).collect(), index, view: None };
        retry.open(index);
        retry
    }

    fn open(&mut self, index: usize) {
        (self.index, self.view) = (index, self.steps.get(index).cloned().map(ExerciseView::new));
    }
}

impl Screen for Retry {
    fn title(&self, _: &Cx) -> Text {
        say!("play-moments")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(view) = &mut self.view else { return cx.back() };
        let (index, total) = (self.index, self.steps.len());
        let label = if index + 1 < total { say!("app-next") } else { say!("play-back-to-game") };
        let outcome = view.show(ui, cx, &Forward { label, can_go_back: index > 0 }, |ui, _| {
            kit::text(ui, &say!("exercise-tally", done = index + 1, total = total), Style::Strong);
        });
        if outcome.forward && index + 1 == total {
            cx.back();
        } else if outcome.forward || outcome.back {
            self.open(if outcome.forward { index + 1 } else { index.saturating_sub(1) });
            ui.ctx().request_repaint();
        }
    }
}
