//! The keyboard's focus.

use eframe::egui::{Response, Stroke, StrokeKind, Ui};

use crate::ui::Look;

/// Shows where the keyboard is, and scrolls there when it arrives.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let colors = Look::of(ui).colors;
        ui.painter().rect_stroke(
            response.rect,
            radius,
            Stroke::new(5.0, colors.paper),
            StrokeKind::Inside,
        );
        ui.painter().rect_stroke(
            response.rect,
            radius,
            Stroke::new(3.0, colors.focus),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Takes the keyboard's focus from whatever has it.
pub fn drop_focus(ui: &Ui) {
    ui.memory_mut(|memory| {
        memory
            .focused()
            .into_iter()
            .for_each(|id| memory.surrender_focus(id))
    });
}
