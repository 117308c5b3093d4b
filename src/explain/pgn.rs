//! The names of games, and what is wrong with a PGN file.

use super::problem;
use crate::i18n::{Text, say};
use crate::rules::pgn::{self, Cause, FileError, GameError, Tags};

/// A chapter's name, the players or the event.
pub fn name(tags: &Tags) -> Option<String> {
    if tags.chapter.is_empty() && !tags.white.is_empty() && !tags.black.is_empty() {
        return Some(format!("{} – {}", tags.white, tags.black));
    }
    [&tags.chapter, &tags.event, &tags.white, &tags.black]
        .into_iter()
        .find(|name| !name.is_empty())
        .cloned()
}

/// Its name; failing that, its number.
pub fn title(tags: &Tags, number: usize) -> Text {
    name(tags).map_or_else(|| numbered(tags, number), Text::same)
}

/// "Game 2" or "Position 2".
pub fn numbered(tags: &Tags, number: usize) -> Text {
    let number = number.to_string();
    if tags.set_up {
        say!("pgn-position", number = number)
    } else {
        say!("pgn-game", number = number)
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

pub fn cause(fault: &GameError) -> Text {
    match &fault.cause {
        Cause::Move {
            position,
            written,
            error,
        } => problem::bad_move(position, written, *error),
        Cause::NullMoveInCheck { written } => {
            say!(
                "problem-bad-move",
                value = written,
                why = say!("pgn-null-move-in-check")
            )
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
        Cause::TooManyBranches => say!("pgn-too-many-branches", most = pgn::MAX_BRANCHES),
        Cause::TooLong => say!("pgn-too-long", most = pgn::MAX_TEXT),
        Cause::NoSolution => say!("pgn-no-solution"),
    }
}

/// Names the game that `why` is about.
pub fn in_game(tags: &Tags, number: usize, why: Text) -> Text {
    let (game, title) = (numbered(tags, number), title(tags, number));
    if game == title {
        say!("pgn-in-game", name = game, why = why)
    } else {
        say!("pgn-in-named-game", name = game, title = title, why = why)
    }
}

/// What lessons hold, with a line for each kind of step that they have.
pub fn contents(exercises: usize, play_outs: usize, pages: usize) -> Vec<Text> {
    let others = [
        (play_outs > 0).then(|| say!("import-play-outs", total = play_outs)),
        (pages > 0).then(|| say!("import-pages", total = pages)),
    ];
    std::iter::once(say!("import-exercises", total = exercises))
        .chain(others.into_iter().flatten())
        .collect()
}
