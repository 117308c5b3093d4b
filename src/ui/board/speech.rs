//! The board for those who cannot see it: its position in words, announcements, and moves that are typed.

use eframe::egui::accesskit::{Action, ActionData, Live};
use eframe::egui::{Event, Key, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

use super::{BoardView, Gesture, Input};
use crate::diagram::Diagram;
use crate::explain;
use crate::explain::problem;
use crate::i18n::{Text, folded, say, without_backticks};
use crate::rules::notation::{self, MoveError};
use crate::rules::{self, Square};
use crate::ui::Look;

/// What the board keeps for someone who plays by keyboard and ear.
#[derive(Default)]
pub struct Speech {
    announcement: Text,
    /// Kept, since putting a full board into words on every frame would be felt.
    position: Option<(Diagram, Text)>,
}

impl BoardView {
    /// Has screen readers say what others see happen on the board.
    pub fn announce(&mut self, text: Text) {
        self.speech.announcement = text;
    }

    /// Whether a key or a screen reader is working the board in this frame.
    pub fn is_addressed(&self, ui: &Ui) -> bool {
        ui.input(|input| {
            input.events.iter().any(|event| match event {
                Event::AccessKitActionRequest(request) => {
                    matches!(request.action, Action::Click | Action::SetValue)
                }
                Event::Key {
                    key: Key::Enter | Key::Space,
                    pressed: true,
                    ..
                } => self.has_focus,
                _ => false,
            })
        })
    }

    /// `ui` is the board's own group.
    pub(super) fn speak(&mut self, ui: &Ui, diagram: &Diagram) {
        let (
            lang,
            Speech {
                announcement,
                position,
            },
        ) = (Look::of(ui).view.first(), &mut self.speech);
        let id = ui.unique_id();
        if !ui.ctx().has_accesskit_node(id) {
            return;
        }
        position.take_if(|(described, _)| described != diagram);
        let (_, words) =
            position.get_or_insert_with(|| (diagram.clone(), explain::board::position(diagram)));
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_description(words.get(lang));
            node.add_action(Action::SetValue);
        });
        if !announcement.is_empty() {
            let spot = Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0));
            let status = ui.interact(spot, id.with("announcement"), Sense::hover());
            status.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Status,
                    true,
                    without_backticks(announcement.get(lang)),
                )
            });
            ui.ctx().accesskit_node_builder(status.id, |node| {
                node.set_live(Live::Polite);
                node.set_language(lang.code());
            });
        }
    }

    /// What a move or a square that was typed comes to. Anything else is answered with an announcement.
    pub(super) fn hear(&mut self, ui: &Ui, shown: &Diagram, input: Input) -> Option<Gesture> {
        let id = ui.unique_id();
        let line = ui.input(|input| {
            input
                .accesskit_action_requests(id, Action::SetValue)
                .find_map(|request| {
                    if let Some(ActionData::Value(line)) = &request.data {
                        Some(line.trim().to_owned())
                    } else {
                        None
                    }
                })
        })?;
        ui.ctx().request_repaint();
        self.promoting = None;
        let (square, pair) = (
            line.to_lowercase().parse::<Square>().ok(),
            notation::parse_uci(&line),
        );
        // In a game `e4` alone is a pawn's move, unless it picks a piece or says where the picked one goes.
        let tapped = square.filter(|square| match input {
            Input::None => false,
            Input::Moves(position) => self.selected.is_some() || position.us().contains(*square),
            _ => true,
        });
        if let Some(square) = tapped {
            self.announce(explain::board::square(shown, square));
            return self.tap(ui, square, shown, input);
        }
        let heard = match (input, pair) {
            (Input::Moves(position), _) => {
                match notation::parse(position, &with_piece_letter(&line)) {
                    Ok(mv) => Ok(Gesture::Attempt(mv.into())),
                    Err(MoveError::Refused(attempt, _)) => Ok(Gesture::Attempt(attempt)),
                    Err(error) => Err(problem::bad_move(position, &line, error)),
                }
            }
            (Input::Free, Some(attempt)) => Ok(Gesture::Attempt(attempt)),
            (Input::Draw, Some(arrow)) => Ok(Gesture::Drawn(arrow.from, arrow.to)),
            (Input::None, _) => Err(square.map_or_else(
                || say!("typed-not-now"),
                |at| explain::board::square(shown, at),
            )),
            _ => Err(say!("typed-not-a-square")),
        };
        self.selected = None;
        self.announce(heard.as_ref().err().cloned().unwrap_or_default());
        heard.ok()
    }
}

/// Irish has no piece letters, so `ridire go f3` and `knight f3` become `Nf3`.
fn with_piece_letter(line: &str) -> String {
    let plain = folded(line);
    let words: Vec<&str> = plain.split_whitespace().collect();
    let is_named = |role: &rules::Role| {
        let Text { ga, en } = say!("piece-name", piece = *role);
        [ga, en]
            .iter()
            .any(|name| words.first() == Some(&folded(name).as_str()))
    };
    let squares: String = words
        .iter()
        .copied()
        .filter(|word| word.parse::<Square>().is_ok())
        .collect();
    match rules::Role::ALL.into_iter().find(is_named) {
        Some(rules::Role::Pawn) => squares,
        Some(role) => format!("{}{squares}", role.upper_char()),
        // Capitals are forgiven where no piece letter can be meant.
        None if plain.parse::<Square>().is_ok() => plain,
        None => line.to_owned(),
    }
}
