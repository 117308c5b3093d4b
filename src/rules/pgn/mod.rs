//! PGN as people save it, and lists of positions, each of which is read as a game.
//! What is not understood is an error of its own game, and the other games still load. `docs/pgn.md` lists what is read.

mod comment;
mod epd;
mod list;
#[cfg(test)]
mod list_tests;
mod puzzles;
mod reader;
mod record;
#[cfg(test)]
mod tests;
mod token;

use std::ops::Range;

pub use comment::{Drawn, MarkColour};
pub use record::{GameTree, MoveNode, PuzzleTask, Tags};

use super::notation::MoveError;
use super::{FenError, Position};
use crate::decode::{DecodeError, decode};
use list::FenLine;
use reader::{GameReader, read_game};
use token::{Tokens, tag_at};

pub const MAX_BYTES: usize = 50_000_000;
pub const MAX_GAMES: usize = 200_000;
/// In one game, variations included; Black's moves count as well as White's.
pub const MAX_MOVES: usize = 100_000;
pub const MAX_DEPTH: usize = 100;
/// Of moves from one position; no position has more that are legal.
pub const MAX_BRANCHES: usize = 256;
/// In characters, for a header and for all the comments on one move. A screen lays each out whole.
pub const MAX_TEXT: usize = 20_000;

/// Every game has been played through once, but only its place is kept, so a large file stays small in memory.
#[derive(Debug)]
pub struct Pgn {
    source: String,
    format: Format,
    pub games: Vec<GameEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Games,
    /// FENs or EPD.
    Positions,
    /// Lichess's CSV.
    Puzzles,
}

impl Format {
    /// By what the file starts with, whatever it is called.
    fn of(source: &str) -> Self {
        let start = source
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .take(200);
        let start = start.map(|line| &line[..line.floor_char_boundary(1000)]);
        let (mut format, mut has_comment) = (Self::Games, false);
        for line in start {
            if tag_at(line).is_some() || line.starts_with("[FEN") {
                return Self::Games;
            } else if puzzles::is_of_table(line) {
                return Self::Puzzles;
            } else if FenLine::find(line)
                .is_some_and(|found| !has_comment && !found.before.contains('{'))
            {
                format = Self::Positions;
            }
            has_comment |= line.contains('{');
        }
        format
    }

    fn games(self, source: &str) -> Box<dyn Iterator<Item = GameReader> + '_> {
        let read = move |(line, span): (usize, Range<usize>)| {
            let game = self.read(source.get(span.clone())?, line)?;
            Some(GameReader { line, span, ..game })
        };
        match self {
            Self::Games => {
                let mut tokens = Tokens::new(source, 1);
                Box::new(std::iter::from_fn(move || read_game(&mut tokens)))
            }
            Self::Positions => Box::new(list::items(source).filter_map(read)),
            Self::Puzzles => Box::new(
                list::lines(source)
                    .map(|(line, span, _)| (line, span))
                    .filter_map(read),
            ),
        }
    }

    /// One game, whose text starts on `line`.
    fn read(self, text: &str, line: usize) -> Option<GameReader> {
        match self {
            Self::Games => read_game(&mut Tokens::new(text, line)),
            Self::Positions => list::read(text, line),
            Self::Puzzles => puzzles::read(text, line),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameEntry {
    pub tags: Tags,
    /// The position at the end of the main line.
    pub outcome: Result<Position, Box<GameError>>,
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
pub struct GameError {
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
    TooManyBranches,
    TooLong,
    NoSolution,
}

impl GameError {
    fn at(line: usize, cause: Cause) -> Box<Self> {
        Box::new(Self { line, cause })
    }
}

impl Pgn {
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > MAX_BYTES {
            return Err(FileError::TooLarge);
        }
        let source = decode(bytes).map_err(FileError::Undecodable)?;
        let (format, mut games) = (Format::of(&source), Vec::new());
        for game in format.games(&source) {
            if games.len() == MAX_GAMES {
                return Err(FileError::TooManyGames);
            }
            let outcome = game.record.map(|record| record.end().position.clone());
            games.push(GameEntry {
                tags: game.tags,
                outcome,
                line: game.line,
                span: game.span,
            });
        }
        if games.is_empty() {
            Err(FileError::NoGames)
        } else {
            Ok(Self {
                source,
                format,
                games,
            })
        }
    }

    /// The moves, comments and variations of a faultless game.
    pub fn record(&self, entry: &GameEntry) -> Option<GameTree> {
        self.format
            .read(self.source.get(entry.span.clone())?, entry.line)?
            .record
            .ok()
    }
}

/// Enough of a token to find it by.
fn excerpt(text: &str) -> String {
    text.trim()
        .chars()
        .take(40)
        .map(|c| if c.is_control() { '\u{fffd}' } else { c })
        .collect()
}
