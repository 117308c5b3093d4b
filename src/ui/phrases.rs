//! What to say in Irish at a real board.

use eframe::egui::Ui;

use super::kit::{self, Style};
use super::{Cx, Route, Screen};
use crate::i18n::{Text, optional, say};
use crate::ui::look::size;

/// The screen of phrases for a real board.
pub struct Phrases;

impl Screen for Phrases {
    fn title(&self, _: &Cx) -> Text {
        say!("phrases-title")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Phrases)
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Cx) {
        kit::page(ui, size::PAGE, |ui| {
            kit::text(ui, &say!("phrases-intro"), Style::Lead);
            for (group, heading) in (1..)
                .map_while(|group: usize| Some((group, optional(&format!("phrases-{group}"))?)))
            {
                kit::section(ui, &heading);
                let phrases: Vec<Text> = (1..)
                    .map_while(|number: usize| optional(&format!("phrases-{group}-{number}")))
                    .collect();
                kit::grid(ui, size::TILE, phrases.len(), |ui, index| {
                    kit::card(ui, |ui| {
                        // The phrase is the thing to learn, so both languages are always there.
                        ui.spacing_mut().item_spacing.y = size::GAP_LINE;
                        kit::text(ui, &Text::same(&phrases[index].ga), Style::Strong);
                        kit::text(ui, &Text::same(&phrases[index].en), Style::Body);
                        let note = optional(&format!("phrases-{group}-{}.note", index + 1));
                        note.iter()
                            .for_each(|note| _ = kit::text(ui, note, Style::Small));
                    });
                });
            }
        });
    }
}
