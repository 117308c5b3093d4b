//! What EPD says after a position: its best moves, its name and its comments.

use super::reader::{read_moves, tag_value};
use super::record::{GameTree, Tags};
use super::{Cause, GameError, excerpt, list};
use crate::rules::{FenError, Position, notation};

/// One of these tells EPD from a caption. Any other operation is an engine's business.
const KNOWN: [&str; 12] = [
    "bm", "am", "dm", "pv", "sm", "id", "c0", "ce", "acd", "hmvc", "fmvn", "d1",
];
/// Suites keep their scores in `c7` to `c9`.
const COMMENTS: [&str; 7] = ["c0", "c1", "c2", "c3", "c4", "c5", "c6"];
const GOOD: u8 = 1;
const BAD: u8 = 2;

/// An opcode in small letters, and its operands.
pub type Operation<'a> = (String, &'a str);

/// None at all where `text` is not EPD.
pub fn operations(text: &str) -> Vec<Operation<'_>> {
    let mut quoted = false;
    let parts = text.split(|c: char| {
        quoted ^= ['"', '“', '”'].contains(&c);
        c == ';' && !quoted
    });
    // The semicolon before `id` is often left out.
    let parts = parts.flat_map(|part| {
        let at = part
            .find(" id ")
            .filter(|at| !part[..*at].contains(['"', '“', '\'']));
        <[&str; 2]>::from(part.split_at(at.unwrap_or(0)))
    });
    let all: Vec<Operation> = parts
        .filter_map(|part| part.trim().split_once(char::is_whitespace))
        .map(|(code, value)| {
            (
                code.to_lowercase(),
                value.trim().trim_matches(['"', '“', '”', '\'']).trim(),
            )
        })
        .collect();
    if all.iter().any(|(code, _)| KNOWN.contains(&code.as_str())) {
        all
    } else {
        Vec::new()
    }
}

fn operands<'a>(operations: &[Operation<'a>], wanted: &str) -> Option<&'a str> {
    operations
        .iter()
        .find(|(code, _)| code == wanted)
        .map(|(_, operands)| *operands)
}

/// EPD keeps a FEN's two counters among its operations.
pub fn position(fen: &str, operations: &[Operation]) -> Result<Position, FenError> {
    if fen.split_whitespace().count() != 4 {
        return fen.parse();
    }
    let [clock, number] = ["hmvc", "fmvn"].map(|code| operands(operations, code));
    format!("{fen} {} {}", clock.unwrap_or("0"), number.unwrap_or("1")).parse()
}

/// Best moves become first moves marked `!`, and moves to avoid are marked `?`.
pub fn apply(
    operations: &[Operation],
    record: &mut GameTree,
    tags: &mut Tags,
    line: usize,
) -> Result<(), Box<GameError>> {
    let (start, get) = (record.node(GameTree::START).position.clone(), |code| {
        operands(operations, code)
    });
    if let Some(moves) = get("pv").or(get("sm")) {
        let (read, fault) = read_moves(start.clone(), moves, line);
        *record = fault.map_or(Ok(read), Err)?;
    }
    tags.mate_in = get("dm").and_then(|moves| moves.parse().ok());
    for (code, glyph) in [("bm", GOOD), ("am", BAD)] {
        let words = get(code).unwrap_or_default().split([' ', '\t', ',']);
        for word in words.filter(|word| !["", "or"].contains(word) && !word.ends_with('.')) {
            if let Some(moves) = word.strip_prefix('#') {
                tags.mate_in = moves.parse().ok();
                continue;
            }
            let mv = notation::parse(&start, word).map_err(|error| {
                GameError::at(
                    line,
                    Cause::Move {
                        position: Box::new(start.clone()),
                        written: excerpt(word),
                        error,
                    },
                )
            })?;
            let firsts = &record.node(GameTree::START).children;
            let known = firsts
                .iter()
                .copied()
                .find(|at| record.node(*at).mv == Some(mv));
            let at = known.unwrap_or_else(|| record.add(GameTree::START, Some(mv)));
            record.node_mut(at).glyphs = vec![glyph];
        }
    }
    let asks = !operations.is_empty() && record.nodes().len() > 1;
    tags.solver = asks.then_some(start.turn());
    tags.chapter =
        tag_value(get("id").unwrap_or_default()).map_err(|cause| GameError::at(line, cause))?;
    COMMENTS
        .into_iter()
        .filter_map(get)
        .try_for_each(|words| list::note(record, words, line))
}
