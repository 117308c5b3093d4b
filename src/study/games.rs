//! Which of a learner's games can be taken up again, and the choices that a new one starts from.

use std::collections::BTreeMap;

use crate::play::{GameKind, GameState, Level, Options, SavedGame};
use crate::progress::{Document, Record};
use crate::rules::Color;

pub fn unfinished(record: &Record, kind: &GameKind) -> Option<GameState> {
    record.games.get(&kind.id())?.resume(kind)
}

/// Those of `games` that can still be opened, the whole game first.
pub fn resumed(games: &BTreeMap<String, SavedGame>, minis: &[GameKind]) -> Vec<GameState> {
    let play_out = games
        .get(GameKind::PLAY_OUT)
        .and_then(SavedGame::as_play_out);
    let kinds = std::iter::once(&GameKind::Chess)
        .chain(&play_out)
        .chain(minis);
    kinds
        .filter_map(|kind| games.get(&kind.id())?.resume(kind))
        .collect()
}

/// For a whole game. The computer plays at the level of the last one, or else at its first.
pub fn first_choices(record: &Record, against_computer: bool) -> Options {
    let last = Level::ALL
        .into_iter()
        .find(|level| Some(level.number()) == record.level);
    let computer = against_computer.then(|| last.unwrap_or(Level::One));
    Options::new(computer, Color::White)
}

/// Keeps the level of a whole game for `first_choices`.
pub fn remember_choices(record: &mut Document<Record>, kind: &GameKind, options: Options) {
    if let (GameKind::Chess, Some(level)) = (kind, options.computer) {
        record.change(move |record| record.level = Some(level.number()));
    }
}
