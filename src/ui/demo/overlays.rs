//! The switches for what the rules can show, and the count of points.

use eframe::egui::Ui;

use super::Demo;
use crate::diagram::art;
use crate::i18n::say;
use crate::rules::Color;
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size;

impl Demo {
    pub(super) fn overlay_choices(&mut self, ui: &mut Ui) {
        kit::stacked(ui, &say!("demo-moves-help"), Style::Body);
        let attacks = |side: Color| {
            Button::new(say!("demo-attacks", side = side)).art(art::piece(side.knight()))
        };
        let overlays = &mut self.overlays;
        for (button, is_on) in [
            (attacks(Color::White), &mut overlays.attacks.white),
            (attacks(Color::Black), &mut overlays.attacks.black),
            (
                Button::new(say!("demo-undefended")).icon("warning"),
                &mut overlays.undefended,
            ),
            (
                Button::new(say!("demo-material")).art(art::picture("values")),
                &mut overlays.material,
            ),
        ] {
            *is_on ^= button.compact().wide().selected(*is_on).show(ui).clicked();
        }
    }

    pub(super) fn material(&self, ui: &mut Ui) {
        let Ok(position) = self.scene().position() else {
            return;
        };
        let lead = position.points(Color::White) - position.points(Color::Black);
        kit::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = size::GAP_LINE;
            for side in [Color::White, Color::Black] {
                let points = say!("points", n = position.points(side));
                kit::text(
                    ui,
                    &say!("demo-points", side = side, points = points),
                    Style::Heading,
                );
            }
            let verdict = match lead {
                0 => say!("demo-level"),
                _ => say!(
                    "demo-lead",
                    side = Color::from_white(lead > 0),
                    points = say!("points", n = lead.abs())
                ),
            };
            kit::stacked(ui, &verdict, Style::Body);
        });
    }
}
