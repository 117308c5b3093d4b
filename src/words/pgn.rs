//! The names of games, and what is wrong with a PGN file.

use super::{problem, say};
use crate::rules::pgn::{self, Cause, Fault, FileError, Tags};
use crate::text::Text;

/// A chapter's name, the players or the event; failing those, the game's number.
pub fn title(tags: &Tags, number: usize) -> Text {
    if !tags.chapter.is_empty() {
        Text::same(&tags.chapter)
    } else if !tags.white.is_empty() && !tags.black.is_empty() {
        Text::same(format!("{} – {}", tags.white, tags.black))
    } else {
        let named = [&tags.event, &tags.white, &tags.black].into_iter().find(|name| !name.is_empty());
        named.map_or_else(|| say!("pgn-game", number = number.to_string()), Text::same)
    }
}

/// The line to blame, and the cause.
pub fn file_error(error: FileError) -> (usize, Text) {
    match error {
        FileError::TooLarge => (1, problem::too_large(pgn::MAX_BYTES)),
        FileError::TooManyGames => (1, say!("pgn-too-many-games", most = pgn::MAX_GAMES)),
        FileError::Undecodable(error) => problem::undecodable(error),
        FileError::NoGames => (1, say!("pgn-no-games")),
    }
}

pub fn cause(fault: &Fault) -> Text {
    match &fault.cause {
        Cause::Move { position, written, error } => problem::bad_move(position, written, *error),
        Cause::NullMoveInCheck { written } => {
            say!("problem-bad-move", value = written, why = say!("pgn-null-move-in-check"))
        }
        Cause::Stray(token) => say!("pgn-stray", value = token),
        Cause::BadTag(line) => say!("pgn-bad-tag", value = line),
        Cause::CurlyQuotes => say!("problem-curly-quotes"),
        Cause::Fen(error) => problem::bad_fen(*error),
        Cause::Variant(name) => say!("pgn-variant", value = name),
        Cause::BadDrawing(item) => say!("pgn-bad-drawing", value = item),
        Cause::OpenComment => say!("pgn-open-comment"),
        Cause::OpenVariation => say!("pgn-open-variation"),
        Cause::TooDeep => say!("pgn-too-deep", most = pgn::MAX_DEPTH),
        Cause::TooManyMoves => say!("pgn-too-many-moves", most = pgn::MAX_MOVES),
    }
}

/// Names the game that `why` is about.
pub fn in_game(tags: &Tags, number: usize, why: Text) -> Text {
    let (game, title) = (say!("pgn-game", number = number.to_string()), title(tags, number));
    if game == title {
        say!("pgn-in-game", name = game, why = why)
    } else {
        say!("pgn-in-named-game", name = game, title = title, why = why)
    }
}
