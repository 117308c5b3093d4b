//! Moving pieces, by the rules with their explanations, or freely.

use eframe::egui::Ui;

use super::{Demo, Tool};
use crate::explain;
use crate::explain::Explanation;
use crate::i18n::say;
use crate::rules::{Attempt, Ending, Game, Position};
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size;
use crate::ui::{Cx, Sound};
use crate::words::feedback::Mood;
use crate::words::question;

impl Demo {
    /// The position whose rules hold for the piece in hand, if any do.
    pub(super) fn ruled_position(&self) -> Option<Position> {
        let now = self
            .scene()
            .position()
            .ok()
            .filter(|_| self.tool == Tool::Move && self.by_rules)?;
        self.board.in_hand().map_or_else(
            || Some(now.clone()),
            |from| self.scene().position_for(from).ok(),
        )
    }

    pub(super) fn play(&mut self, attempt: Attempt, cx: &Cx) {
        let Ok(position) = self.scene().position_for(attempt.from) else {
            return;
        };
        if attempt.from == attempt.to && position.us().contains(attempt.from) {
            // A piece that may move out of turn was tapped.
            return self.board.select(Some(attempt.from));
        }
        match self.change(|scene| scene.play(&position, attempt)) {
            Ok(mv) => {
                cx.sounds().play(Sound::of(mv));
                self.said = self
                    .scene()
                    .game()
                    .ok()
                    .and_then(ending)
                    .map(|told| (Mood::Plain, told));
            }
            Err(why) => {
                cx.sounds().play(Sound::Refusal);
                self.said = Some((Mood::Wrong, explain::refusal(&position, attempt, why)));
            }
        }
    }

    pub(super) fn choose_rules(&mut self, ui: &mut Ui) {
        let ways = [(true, say!("demo-by-rules")), (false, say!("demo-freely"))];
        let buttons =
            ways.map(|(ruled, name)| Button::new(name).compact().selected(ruled == self.by_rules));
        if let Some(index) = kit::choose(ui, buttons) {
            (self.by_rules, self.said) = (index == 0, None);
        }
    }
}

/// Whose move it is, and the last move in words.
pub(super) fn status(ui: &mut Ui, game: &Game) {
    let now = game.position();
    kit::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = size::GAP_LINE;
        let verdict = explain::board::verdict(now).filter(|_| !now.can_move());
        kit::text(
            ui,
            &verdict.unwrap_or_else(|| say!("play-turn", side = now.turn())),
            Style::Heading,
        );
        let last = game
            .history()
            .last()
            .map(|(position, mv)| explain::board::spoken(position, *mv));
        if let Some(last) = last.or_else(|| now.is_check().then(|| question::state(now).text)) {
            let spoken = kit::stacked(ui, &last, Style::Lead);
            kit::announce(&spoken);
        }
    });
}

/// Why a game between two kings is over, or may be claimed as drawn.
fn ending(game: &Game) -> Option<Explanation> {
    game.position().king()?;
    Some(match game.ending() {
        Some(Ending::Checkmate { .. } | Ending::Stalemate) => question::state(game.position()),
        Some(Ending::InsufficientMaterial) => say!("fact-dead").into(),
        _ => game.claim().map(|_| question::claim(game))?.into(),
    })
}
