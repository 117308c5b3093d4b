//! Playing the position on the board out against the computer.

use eframe::egui::Ui;

use super::Demo;
use super::setup::choose_colour;
use crate::i18n::say;
use crate::ui::Cx;
use crate::ui::exercise::play_out_button;
use crate::ui::kit;
use crate::ui::look::size;
use crate::ui::play::play_out;
use crate::words::feedback::Mood;
use crate::words::question::why_no_game;

impl Demo {
    pub(super) fn offer_game(&mut self, ui: &mut Ui) {
        // A scene that is no position has its reason on show already.
        if play_out_button()
            .compact()
            .enabled(self.scene().position().is_ok())
            .show(ui)
            .clicked()
        {
            self.said = why_no_game(self.scene()).map(|why| (Mood::Wrong, why.into()));
            self.choosing_side = self.said.is_none();
        }
    }

    pub(super) fn choose_side(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(position) = self
            .scene()
            .position()
            .ok()
            .filter(|_| self.choosing_side)
            .cloned()
        else {
            return;
        };
        let mut chosen = None;
        let closed = kit::dialog(ui, &say!("play-your-side"), size::DIALOG_SMALL, |ui| {
            kit::text(
                ui,
                &say!("maker-whose-move", side = position.turn()),
                kit::Style::Body,
            );
            chosen = choose_colour(ui, None);
        });
        self.choosing_side = !closed && chosen.is_none();
        if let Some(learner) = chosen {
            play_out(cx, position, learner);
        }
    }
}
