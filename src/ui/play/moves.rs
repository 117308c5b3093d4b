//! The list of moves in figurines. Stepping through it shows each move on the board and says it in words.

use eframe::egui::{Align, Key, Layout, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};

use super::session::Session;
use crate::rules::{Game, notation};
use crate::ui::Look;
use crate::ui::kit::{self, Button, Style};
use crate::words::{self, say};

const NUMBER_WIDTH: f32 = 44.0;

/// Fills about `height`, or as much as two rows need.
pub fn show(ui: &mut Ui, session: &mut Session, height: f32) {
    let game = session.table.game();
    let played = game.history().len();
    if played == 0 {
        return;
    }
    let shown = session.viewing.unwrap_or(played);
    let (top, mut wanted) = (ui.cursor().top(), shown);
    kit::card(ui, |ui| {
        let padding = ui.cursor().top() - top;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 44.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let later =
                    Button::new(say!("play-later-move")).icon("next").icon_only().enabled(shown < played);
                if later.show(ui).clicked() || kit::shortcut(ui, &[Key::PageDown]) {
                    wanted = played.min(shown + 1);
                }
                let earlier =
                    Button::new(say!("play-earlier-move")).icon("back").icon_only().enabled(shown > 0);
                if earlier.show(ui).clicked() || kit::shortcut(ui, &[Key::PageUp]) {
                    wanted = shown.saturating_sub(1);
                }
                kit::one_line(ui, ui.available_rect_before_wrap(), &say!("play-moves"), Style::Strong);
            },
        );
        if let Some((position, mv)) = game.history().get(shown.wrapping_sub(1)).filter(|_| shown < played) {
            kit::banner(ui, words::feedback::Mood::Plain, &words::board::spoken(position, *mv));
        }
        let room = height - (ui.cursor().top() - top) - padding;
        wanted = list(ui, game, shown, room).unwrap_or(wanted);
    });
    if wanted != shown {
        session.viewing = (wanted < played).then_some(wanted);
        ui.ctx().request_repaint();
    }
}

/// Returns the number of moves up to the one that was tapped.
fn list(ui: &mut Ui, game: &Game, shown: usize, room: f32) -> Option<usize> {
    let look = Look::of(ui);
    let row_height = (30.0 * look.scale).round();
    // Where Black moves first, the first cell is empty.
    let skipped = usize::from(game.start().turn().is_black());
    let rows = (game.history().len() + skipped).div_ceil(2);
    let height = (room / row_height).floor().max(2.0) * row_height;
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut area =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
    let (id, place) = (ui.make_persistent_id("followed"), (shown, height as usize));
    if ui.data(|data| data.get_temp(id)) != Some(place) {
        ui.data_mut(|data| data.insert_temp(id, place));
        let row = (shown + skipped).div_ceil(2);
        area = area.vertical_scroll_offset((row as f32 * row_height - height).max(0.0));
    }
    let mut tapped = None;
    area.show_rows(ui, row_height, rows, |ui, visible| {
        for row in visible {
            let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::hover());
            let write = |words: &str, style: Style, left: f32, color| {
                let galley = kit::galley(ui, words, style.font(&look), color, f32::INFINITY, Align::Min);
                ui.painter().galley(pos2(left, line.center().y - galley.size().y / 2.0), galley, color);
            };
            let number = u64::from(game.start().fullmoves()) + row as u64;
            write(&format!("{number}."), Style::Small, line.left(), look.colors.muted);
            let width = (line.width() - NUMBER_WIDTH * look.scale) / 2.0;
            for column in 0..2 {
                let ply = (2 * row + column).wrapping_sub(skipped);
                let Some((position, mv)) = game.history().get(ply) else { continue };
                let cell = Rect::from_min_size(
                    pos2(line.right() - (2 - column) as f32 * width, line.top()),
                    vec2(width, row_height),
                );
                let is_shown = ply + 1 == shown;
                if is_shown {
                    ui.painter().rect_filled(cell, 8, look.colors.tint);
                }
                let style = if is_shown { Style::Strong } else { Style::Body };
                write(&notation::figurine(position, *mv), style, cell.left() + 10.0, look.colors.ink);
                let response = ui.interact(cell, ui.make_persistent_id(ply), Sense::CLICK);
                let spoken = || words::board::spoken(position, *mv).joined(look.view, " / ");
                response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, spoken()));
                tapped = tapped.or(response.clicked().then_some(ply + 1));
            }
        }
    });
    tapped
}
