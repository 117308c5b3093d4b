//! Rows of buttons.

use eframe::egui::{Align, Layout, Rect, Response, Ui, UiBuilder, vec2};

use super::{Button, row};
use crate::i18n::Text;
use crate::ui::look::size;

/// Tighter than usual, so that more buttons fit across a phone.
const GAP: f32 = 6.0;

/// The width of each of `count` buttons in a `strip`.
pub fn strip_width(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() + GAP) / count.max(1) as f32 - GAP).floor()
}

/// Buttons of one width and height that fill a row.
pub fn strip(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) -> Vec<Response> {
    let buttons: Vec<Button> = buttons.into_iter().map(Button::wide).collect();
    let width = strip_width(ui, buttons.len());
    let height = buttons
        .iter()
        .map(|button| button.size(ui, width).y)
        .fold(0.0, f32::max);
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), height));
    let pitch = (row.width() - width) / buttons.len().saturating_sub(1).max(1) as f32;
    let show = |(index, button): (usize, Button)| {
        let cell = Rect::from_min_size(
            row.min + vec2((index as f32 * pitch).floor(), 0.0),
            vec2(width, height),
        );
        button
            .tall(height)
            .show(&mut ui.new_child(UiBuilder::new().id_salt((id, index)).max_rect(cell)))
    };
    buttons.into_iter().enumerate().map(show).collect()
}

/// A `strip`, and which of its buttons was pressed.
pub fn choose(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) -> Option<usize> {
    strip(ui, buttons).iter().position(Response::clicked)
}

/// A small button back and a wide one forward, and whether each was pressed.
pub fn back_and_forward(ui: &mut Ui, back: Button, forward: Button) -> (bool, bool) {
    let side = if size::is_phone(ui.ctx().content_rect().size()) {
        size::TARGET
    } else {
        size::TARGET_LARGE
    };
    let forward = forward.primary().compact().wide().at_least(vec2(0.0, side));
    let height = forward
        .size(
            ui,
            ui.available_width() - side - ui.spacing().item_spacing.x,
        )
        .y;
    let back = back
        .icon("back")
        .icon_only()
        .at_least(vec2(side, side))
        .tall(height);
    let row = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 0.0),
        Layout::left_to_right(Align::Min),
        |ui| (back.show(ui).clicked(), forward.show(ui).clicked()),
    );
    row.inner
}

/// A row of choices of which `current` is one. Returns a newly chosen one.
pub fn options<T: PartialEq>(
    ui: &mut Ui,
    current: &T,
    choices: impl IntoIterator<Item = (T, Text)>,
) -> Option<T> {
    row(ui, |ui| {
        let mut chosen = None;
        for (value, name) in choices {
            if Button::new(name)
                .selected(value == *current)
                .show(ui)
                .clicked()
                && value != *current
            {
                chosen = Some(value);
            }
        }
        chosen
    })
}
