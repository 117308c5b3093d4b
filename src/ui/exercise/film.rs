//! Positions shown one after another before the board returns to the tutor's.

use std::collections::VecDeque;

use eframe::egui::Ui;

use crate::diagram::Diagram;

#[derive(Default)]
pub struct Film {
    /// Each frame with its seconds.
    frames: VecDeque<(Diagram, f32)>,
    /// When the first frame came on.
    since: Option<f64>,
}

impl Film {
    pub fn new(frames: impl IntoIterator<Item = (Diagram, f32)>) -> Self {
        Self { frames: frames.into_iter().collect(), since: None }
    }

    /// The frame for this moment. It asks for one repaint, when the next is due.
    pub fn frame(&mut self, ui: &Ui) -> Option<&Diagram> {
        let now = ui.input(|input| input.time);
        if now >= *self.since.get_or_insert(now) + f64::from(self.frames.front()?.1) {
            self.frames.pop_front();
            self.since = Some(now);
        }
        let (diagram, seconds) = self.frames.front()?;
        ui.ctx().request_repaint_after_secs(seconds - (now - self.since?) as f32);
        Some(diagram)
    }
}
