//! Moves in two columns of figurines, of which only those in sight are laid out.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};

use super::Look;
use super::kit::{self, Style};
use crate::i18n::Text;
use crate::rules::Position;
use crate::ui::look::size;

const NUMBER_WIDTH: f32 = size::TARGET;

/// `cell` gives each of `count` moves as written and in words. Returns the number of moves up to the one that was tapped.
pub fn show(
    ui: &mut Ui,
    start: &Position,
    count: usize,
    shown: usize,
    room: f32,
    cell: impl Fn(usize) -> Option<(String, Text)>,
) -> Option<usize> {
    let look = Look::of(ui);
    let row_height = (30.0 * look.scale).round().max(size::TARGET);
    // Where Black moves first, the first cell is empty.
    let skipped = usize::from(start.turn().is_black());
    let rows = (count + skipped).div_ceil(2);
    let height = (room / row_height).floor().max(2.0) * row_height;
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    let (id, place) = (ui.make_persistent_id("followed"), (shown, height as usize));
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(place);
    ui.data_mut(|data| data.insert_temp(id, place));
    let mut tapped = None;
    area.show_rows(ui, row_height, rows, |ui, visible| {
        // Setting the offset would not do: past the list's former end, it springs back.
        if has_moved {
            let below = (shown + skipped).saturating_sub(1) / 2;
            let top =
                ui.cursor().min + vec2(0.0, (below as f32 - visible.start as f32) * row_height);
            let row = Rect::from_min_size(top, vec2(0.0, row_height));
            ui.scroll_to_rect_animation(row, None, ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
        for row in visible {
            let (line, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::hover());
            let write = |words: &str, style: Style, left: f32, color| {
                let galley = kit::galley(
                    ui,
                    words,
                    style.font(&look),
                    color,
                    f32::INFINITY,
                    Align::Min,
                );
                ui.painter().galley(
                    pos2(left, line.center().y - galley.size().y / 2.0),
                    galley,
                    color,
                );
            };
            let number = u64::from(start.fullmoves()) + row as u64;
            write(
                &format!("{number}."),
                Style::Small,
                line.left(),
                look.colors.muted,
            );
            let width = (line.width() - NUMBER_WIDTH * look.scale) / 2.0;
            for column in 0..2 {
                let ply = (2 * row + column).wrapping_sub(skipped);
                let Some((written, spoken)) = cell(ply) else {
                    continue;
                };
                let cell = Rect::from_min_size(
                    pos2(line.right() - (2 - column) as f32 * width, line.top()),
                    vec2(width, row_height),
                );
                let is_shown = ply + 1 == shown;
                if is_shown {
                    ui.painter().rect_filled(cell, 8, look.colors.tint);
                }
                let style = if is_shown { Style::Strong } else { Style::Body };
                write(
                    &written,
                    style,
                    cell.left() + size::GAP_CELL,
                    look.colors.ink,
                );
                let response = ui.interact(cell, ui.make_persistent_id(ply), Sense::CLICK);
                let spoken = || spoken.joined(look.view, " / ");
                response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, spoken()));
                tapped = tapped.or(response.clicked().then_some(ply + 1));
            }
        }
    });
    tapped
}
