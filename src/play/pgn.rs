//! A game of chess in the export form of PGN.

use chrono::{Datelike, NaiveDate};
use shakmaty::ByColor;

use super::GameState;
use crate::rules::{Color, Position, notation};

const LINE: usize = 79;
const LONGEST_NAME: usize = 60;

pub fn write(state: &GameState, names: &ByColor<String>, date: NaiveDate) -> String {
    let result = match state.outcome().map(|outcome| outcome.winner()) {
        None => "*",
        Some(None) => "1/2-1/2",
        Some(Some(winner)) => winner.fold_wb("1-0", "0-1"),
    };
    let date = format!("{:04}.{:02}.{:02}", date.year(), date.month(), date.day());
    let tags = [
        ("Event", "Ficheall"),
        ("Site", "?"),
        ("Date", &date),
        ("Round", "-"),
        ("White", &quoted(&names.white)),
        ("Black", &quoted(&names.black)),
        ("Result", result),
    ];
    let (start, fen) = (state.game().start(), state.game().start().fen());
    let set_up = [("SetUp", "1"), ("FEN", &fen)]
        .into_iter()
        .filter(|_| *start != Position::start());
    let mut text: String = tags
        .into_iter()
        .chain(set_up)
        .map(|(name, value)| format!("[{name} \"{}\"]\n", value))
        .collect();
    let moves = state
        .game()
        .history()
        .iter()
        .map(|(position, mv)| match position.turn() {
            Color::White => format!("{}. {}", position.fullmoves(), notation::san(position, *mv)),
            Color::Black if position == start => {
                format!(
                    "{}... {}",
                    position.fullmoves(),
                    notation::san(position, *mv)
                )
            }
            Color::Black => notation::san(position, *mv),
        });
    let mut column = LINE;
    for word in moves.chain([result.to_owned()]) {
        let fits = column + 1 + word.len() <= LINE;
        text.push(if fits { ' ' } else { '\n' });
        column = word.len() + if fits { column + 1 } else { 0 };
        text.push_str(&word);
    }
    text + "\n\n"
}

/// A tag's value stays on its line and inside its quotation marks.
fn quoted(value: &str) -> String {
    let plain: String = value
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c })
        .take(LONGEST_NAME)
        .collect();
    match plain.trim() {
        "" => "?".to_owned(),
        name => name.replace('\\', "\\\\").replace('"', "\\\""),
    }
}
