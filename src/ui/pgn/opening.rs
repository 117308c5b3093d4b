//! The wait for a very long game.

use std::rc::Rc;

use eframe::egui::Ui;

use super::viewer::Viewer;
use super::{PgnFile, at_once};
use crate::i18n::Text;
use crate::task::Task;
use crate::ui::kit;

/// The game that is being read for the viewer, if there is one.
#[derive(Default)]
pub struct Opening(Option<Task<Option<Viewer>>>);

impl Opening {
    /// A game of any usual length is returned at once, and a longer one by `show`.
    pub fn begin(&mut self, file: &Rc<PgnFile>, index: usize) -> Option<Viewer> {
        let mut task = Task::new(Viewer::open(file.clone(), index));
        let opened = at_once(&mut task);
        self.0 = opened.is_none().then_some(task);
        opened?
    }

    pub fn show(&mut self, ui: &Ui, file: &PgnFile) -> Option<Viewer> {
        let task = self.0.as_mut()?;
        let opened = kit::in_this_frame(ui, || task.step());
        if kit::working(ui, &Text::same(&file.name), None) || opened.is_some() {
            self.0 = None;
        }
        opened?
    }
}
