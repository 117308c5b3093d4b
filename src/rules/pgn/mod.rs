//! PGN as people save it. What is not understood is an error of its own game, and the other games still load.
//! `docs/pgn.md` lists what is read.

mod comment;
mod reader;
mod record;
#[cfg(test)]
mod tests;
mod token;

use std::ops::Range;

pub use comment::{Drawn, Ink};
pub use record::{Node, Record, Tags};

use super::notation::MoveError;
use super::{FenError, Position};
use crate::decode::{DecodeError, decode};
use reader::read_game;
use token::Tokens;

pub const MAX_BYTES: usize = 50_000_000;
pub const MAX_GAMES: usize = 200_000;
/// In one game, variations included; Black's moves count as well as White's.
pub const MAX_MOVES: usize = 100_000;
pub const MAX_DEPTH: usize = 100;

/// Every game has been played through once, but only its place is kept, so a large file stays small in memory.
#[derive(Debug)]
pub struct Pgn {
    source: String,
    pub games: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub tags: Tags,
    /// The position at the end of the main line.
    pub outcome: Result<Position, Box<Fault>>,
    pub line: usize,
    span: Range<usize>,
}

/// Why no game of a file can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    TooManyGames,
    Undecodable(DecodeError),
    NoGames,
}

/// The first thing that is wrong with a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// `written` has its move number, as in `2. Ke3`.
    Move {
        position: Box<Position>,
        written: String,
        error: MoveError,
    },
    NullMoveInCheck {
        written: String,
    },
    Stray(String),
    BadTag(String),
    CurlyQuotes,
    Fen(FenError),
    Variant(String),
    BadDrawing(String),
    OpenComment,
    OpenVariation,
    TooDeep,
    TooManyMoves,
}

impl Pgn {
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > MAX_BYTES {
            return Err(FileError::TooLarge);
        }
        let source = decode(bytes).map_err(FileError::Undecodable)?;
        let (mut tokens, mut games) = (Tokens::new(&source, 1), Vec::new());
        while let Some(game) = read_game(&mut tokens) {
            if games.len() == MAX_GAMES {
                return Err(FileError::TooManyGames);
            }
            let outcome = game.record.map(|record| record.end().position.clone());
            games.push(Entry { tags: game.tags, outcome, line: game.line, span: game.span });
        }
        if games.is_empty() { Err(FileError::NoGames) } else { Ok(Self { source, games }) }
    }

    /// The moves, comments and variations of a faultless game.
    pub fn record(&self, entry: &Entry) -> Option<Record> {
        read_game(&mut Tokens::new(self.source.get(entry.span.clone())?, entry.line))?.record.ok()
    }
}

/// Enough of a token to find it by.
fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}
