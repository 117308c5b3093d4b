//! What the projector's buttons do. They have no room for labels, and a whiteboard has no tooltips.

use eframe::egui::{Rect, Ui, UiBuilder, Vec2};

use crate::i18n::{Text, say};
use crate::ui::Look;
use crate::ui::kit::{self, Style};
use crate::ui::look::size;

const COLUMN: f32 = 175.0;
const SAMPLE: f32 = 26.0;

pub fn legend(ui: &mut Ui) {
    let entries: [(&str, Text, &str); 10] = [
        ("next", say!("app-next"), "PageDown"),
        ("play", say!("projector-reveal"), "PageDown"),
        ("back", say!("exercise-previous"), "PageUp"),
        ("skip", say!("exercise-skip"), "N"),
        ("hint", say!("exercise-hint"), "H"),
        ("restart", say!("exercise-restart"), "R"),
        ("board", say!("teacher-demo"), "D"),
        ("blank", say!("projector-blank"), "B"),
        ("language", say!("app-change-language"), "L"),
        ("close", say!("projector-leave"), "Esc"),
    ];
    kit::grid(ui, COLUMN, entries.len(), |ui, index| {
        let (icon, name, key) = &entries[index];
        let space = ui.available_rect_before_wrap();
        kit::icon(
            ui,
            icon,
            Rect::from_min_size(space.min, Vec2::splat(SAMPLE)),
            Look::of(ui).colors.accent,
        );
        ui.scope_builder(
            UiBuilder::new().max_rect(space.with_min_x(space.left() + SAMPLE + size::GAP)),
            |ui| {
                ui.set_min_height(SAMPLE);
                kit::stacked(
                    ui,
                    &say!("projector-key", name = name, key = *key),
                    Style::Small,
                );
            },
        );
    });
}
