//! Gives the library its share of each frame, and tells the teacher of a fault that she has just saved.

use eframe::egui::Ui;

use crate::i18n::Text;
use crate::lesson::Problem;
use crate::ui::{Cx, kit};

/// How far the window has got with the teacher's lessons.
#[derive(Default)]
pub struct Loading {
    has_begun: bool,
    /// Faults that were there at the start are for the home screen to mention.
    has_settled: bool,
}

impl Loading {
    pub fn work(&mut self, ui: &Ui, cx: &mut Cx) {
        // Not before now, so that the first frame is the same whatever the data folder holds.
        if !std::mem::replace(&mut self.has_begun, true) {
            cx.host.find_lessons();
            return ui.ctx().request_repaint();
        }
        if cx.library.progress().is_some() {
            kit::in_this_frame(ui, || (!cx.library.step()).then_some(()));
            ui.ctx().request_repaint();
        }
        if let Some(before) = cx.library.publish() {
            let (old, new) = (&before.problems, &cx.library.curriculum().problems);
            if self.has_settled && old != new {
                let mended: Vec<Text> = old
                    .iter()
                    .filter(|it| !new.contains(it))
                    .map(Problem::located)
                    .collect();
                cx.notices.withdraw(|said| mended.contains(said));
                let fresh = new.iter().find(|problem| !old.contains(problem));
                fresh
                    .into_iter()
                    .for_each(|problem| cx.notices.warn_unasked(problem.located()));
            }
        }
        self.has_settled |= cx.library.is_settled();
    }
}
