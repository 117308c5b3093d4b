//! The list of moves in figurines. Stepping through it shows each move on the board and says it in words.

use eframe::egui::{Align, Key, Layout, Ui, vec2};

use crate::i18n::say;
use crate::rules::notation;
use crate::study::GameSession;
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size;
use crate::ui::move_list;
use crate::{explain, words};

/// Fills about `height`, or as much as two rows need.
pub fn show(ui: &mut Ui, session: &mut GameSession, height: f32) {
    let game = session.state().game();
    let played = game.history().len();
    if played == 0 {
        return;
    }
    let shown = session.viewing().unwrap_or(played);
    let (top, mut wanted) = (ui.cursor().top(), shown);
    kit::card(ui, |ui| {
        let padding = ui.cursor().top() - top;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), size::TARGET),
            Layout::right_to_left(Align::Center),
            |ui| {
                let later = Button::new(say!("play-later-move"))
                    .icon("next")
                    .icon_only()
                    .enabled(shown < played);
                if later.show(ui).clicked() || kit::shortcut(ui, &[Key::PageDown]) {
                    wanted = played.min(shown + 1);
                }
                let earlier = Button::new(say!("play-earlier-move"))
                    .icon("back")
                    .icon_only()
                    .enabled(shown > 0);
                if earlier.show(ui).clicked() || kit::shortcut(ui, &[Key::PageUp]) {
                    wanted = shown.saturating_sub(1);
                }
                kit::one_line(
                    ui,
                    ui.available_rect_before_wrap(),
                    &say!("play-moves"),
                    Style::Strong,
                );
            },
        );
        if let Some((position, mv)) = game
            .history()
            .get(shown.wrapping_sub(1))
            .filter(|_| shown < played)
        {
            kit::banner(
                ui,
                words::feedback::Mood::Plain,
                &explain::board::spoken(position, *mv),
            );
        }
        let room = height - (ui.cursor().top() - top) - padding;
        let cell = |ply: usize| {
            let (position, mv) = game.history().get(ply)?;
            Some((
                notation::figurine(position, *mv),
                explain::board::spoken(position, *mv),
            ))
        };
        wanted = move_list::show(ui, game.start(), played, shown, room, cell).unwrap_or(wanted);
    });
    if wanted != shown {
        session.view(Some(wanted));
        ui.ctx().request_repaint();
    }
}
