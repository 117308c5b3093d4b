//! Lichess's table of puzzles. No cell of it holds a separator, and a FEN and a line of moves look like nothing else,
//! so neither the header, the order of the columns nor a spreadsheet's choice of separator matters.

use super::list::FenLine;
use super::pace::{LONGEST_LINE, head};
use super::reader::{ReadGame, read_moves};
use super::record::Tags;
use super::{Cause, GameError};
use crate::rules::{FenError, Position, notation};

/// Enough for the id, the rating and the themes.
const LONGEST_KEYWORDS: usize = 200;

struct PuzzleRow<'a> {
    fen: Option<FenLine<'a>>,
    moves: Option<&'a str>,
    others: Vec<&'a str>,
}

impl<'a> PuzzleRow<'a> {
    fn new(line: &'a str) -> Self {
        let cells = line
            .split([',', ';', '\t', '|'])
            .map(|cell| cell.trim().trim_matches('"').trim());
        let mut others: Vec<&str> = cells.filter(|cell| !cell.is_empty()).take(40).collect();
        let place = others.iter().position(|cell| FenLine::find(cell).is_some());
        let fen = place.and_then(|place| FenLine::find(others.remove(place)));
        // An id may look like a move, so the cells after the FEN come first.
        let mut order = (0..others.len())
            .cycle()
            .skip(place.unwrap_or(0))
            .take(others.len());
        let is_uci = |word: &str| !word.contains('-') && notation::parse_uci(word).is_some();
        let moves = order.find(|at| others[*at].split_whitespace().next().is_some_and(is_uci));
        Self {
            fen,
            moves: moves.map(|at| others.remove(at)),
            others,
        }
    }
}

/// Whether this is the table's header or one of its rows.
pub fn is_of_table(line: &str) -> bool {
    let row = PuzzleRow::new(line);
    if row
        .others
        .first()
        .is_some_and(|cell| cell.eq_ignore_ascii_case("PuzzleId"))
    {
        return true;
    }
    row.moves.is_some()
        && row
            .fen
            .is_some_and(|cell| cell.before.is_empty() && cell.after.is_empty())
}

/// None for a header, a title or an empty row.
pub fn read(text: &str, line: usize) -> Option<ReadGame> {
    let PuzzleRow { fen, moves, others } = PuzzleRow::new(head(text));
    if fen.is_none() && moves.is_none() {
        return None;
    } else if text.len() > LONGEST_LINE {
        return Some(ReadGame::too_long(line));
    }
    let is_number = |cell: &&str| cell.bytes().all(|byte| byte.is_ascii_digit());
    let (numbers, words): (Vec<&str>, Vec<&str>) = others.iter().copied().partition(is_number);
    let keywords = numbers
        .into_iter()
        .take(1)
        .chain(words.into_iter().filter(|cell| !cell.contains('/')));
    let keywords = keywords
        .collect::<Vec<&str>>()
        .join(" ")
        .chars()
        .take(LONGEST_KEYWORDS)
        .collect();
    let mut tags = Tags {
        set_up: true,
        keywords,
        ..Tags::default()
    };
    let read = || {
        let start = fen
            .ok_or(FenError::Board)
            .and_then(|cell| cell.fen.parse::<Position>());
        let start = start.map_err(|error| GameError::at(line, Cause::Fen(error)))?;
        let turn = start.turn();
        let (record, fault) = read_moves(
            start,
            moves.ok_or_else(|| GameError::at(line, Cause::NoSolution))?,
            line,
        );
        // Lichess starts with the opponent's move. A table of another's may leave it out, but the solver always ends.
        let last_mover = !record.end().position.turn();
        tags.solver = Some(if others.len() < 3 { last_mover } else { !turn });
        fault.map_or(Ok(record), Err)
    };
    let record = { read }();
    Some(ReadGame {
        tags,
        record,
        line,
        span: 0..text.len(),
    })
}
