//! The parts that screens are made of.

mod button;
mod layout;
mod paint;
mod surface;
mod text;

pub use button::{Button, focus_ring, options};
pub use layout::{Stage, child, columns, grid, page, panel, row};
pub use paint::{art, color, diagram, icon, paint_art, paint_shapes, paint_stars, stars};
pub use surface::{Tile, banner, card, confirm, dialog, emblem, field, note, note_with, progress_bar};
pub use text::{Style, asked_term, centred, galley, linked, one_line, section, show_term, stacked, text};

use eframe::egui::{Key, Modifiers, Ui};

/// Takes the keyboard's focus from whatever has it.
pub fn drop_focus(ui: &Ui) {
    ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
}

/// Whether one of the keys was pressed as a shortcut: not into a text field, nor under a dialog.
pub fn shortcut(ui: &Ui, keys: &[Key]) -> bool {
    let free =
        !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
    free && ui.input_mut(|input| keys.iter().any(|key| input.consume_key(Modifiers::NONE, *key)))
}
