//! Files with a position on each line: lists of FENs, with captions and solutions around them, and EPD.

use std::ops::Range;

use super::pace::{LONGEST_LINE, Line, Lines, Pace};
use super::reader::{ReadGame, read_moves};
use super::record::{GameTree, Tags};
use super::{Cause, GameError, comment, epd};
use crate::rules::Position;
use crate::rules::notation::MoveError;

/// A longer caption is no title.
const LONGEST_TITLE: usize = 80;
const REMARK_SIGNS: [char; 4] = ['#', '/', '%', ';'];

/// A line with a FEN in it.
pub struct FenLine<'a> {
    pub before: &'a str,
    pub fen: &'a str,
    pub after: &'a str,
}

impl<'a> FenLine<'a> {
    /// A FEN that is only nearly right is found too, so that it is reported and not taken for a caption.
    pub fn find(line: &'a str) -> Option<Self> {
        let mut start = 0;
        for run in line.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '/') {
            let board = run.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '/');
            let rest = &line[start + board.len()..];
            if is_board(board, rest) {
                let (fen, after) = line[start..].split_at(board.len() + length_of_fields(rest));
                return Some(Self {
                    before: &line[..start],
                    fen,
                    after,
                });
            }
            start += run.len();
        }
        None
    }

    /// Leaves out a position that is commented out.
    fn in_use(line: &'a str) -> Option<Self> {
        let is_remark =
            |sign: &str| !sign.is_empty() && sign.chars().all(|c| REMARK_SIGNS.contains(&c));
        Self::find(line).filter(|found| !is_remark(found.before.trim()))
    }
}

fn is_board(run: &str, rest: &str) -> bool {
    let is_rank =
        |rank: &&str| !rank.is_empty() && rank.chars().all(|c| "12345678kqrbnpKQRBNP".contains(c));
    match run.split('/').filter(is_rank).count() {
        0 | 1 => false,
        2 | 3 => matches!(rest.split_whitespace().next(), Some("w" | "b")),
        _ => true,
    }
}

/// How much of what follows a board is the rest of its FEN.
fn length_of_fields(rest: &str) -> usize {
    let mut ends: Vec<(&str, usize)> = Vec::new();
    let mut at = 0;
    let line = rest
        .split([';', ',', '"', '|', '”', ']', ')'])
        .next()
        .unwrap_or_default();
    for word in line.split_inclusive(char::is_whitespace) {
        ends.extend(
            Some((word.trim(), at + word.trim_end().len())).filter(|(word, _)| !word.is_empty()),
        );
        at += word.len();
        if ends.len() == 5 {
            break;
        }
    }
    let fits = |(place, (word, _)): (usize, &(&str, usize))| match place {
        0 => word.chars().count() == 1,
        1 => word.chars().all(|c| "KQkqAHah-–—".contains(c)),
        2 => {
            ["-", "–", "—"].contains(word)
                || word.len() == 2 && word.ends_with(|c: char| c.is_ascii_digit())
        }
        _ => word.bytes().all(|byte| byte.is_ascii_digit()),
    };
    let is_whole = ends.len() == 5 && ends.iter().enumerate().skip(3).all(fits);
    let count = if is_whole {
        5
    } else {
        ends.iter()
            .enumerate()
            .take_while(|field| fits(*field))
            .count()
    };
    ends.get(count.wrapping_sub(1)).map_or(0, |(_, end)| *end)
}

impl Lines<'_> {
    /// Whether a blank line comes before the next position. Without one, words would touch that position as well.
    async fn has_gap_ahead(mut self) -> bool {
        for _ in 0..8 {
            match self.next().await {
                Some(line) if FenLine::in_use(line.text).is_some() => return false,
                Some(line) if !line.text.is_empty() => {}
                _ => break,
            }
        }
        true
    }

    /// Whether the list starts with a position, so that words come after the one that they are about.
    pub async fn captions_follow(mut self) -> bool {
        let first = self.next_filled().await;
        first.is_some_and(|line| FenLine::in_use(line.text).is_some())
    }

    /// The next position's lines, with the number of the first. Words belong to the position that they are written next to.
    pub async fn next_position(&mut self, captions_follow: bool) -> Option<(usize, Range<usize>)> {
        let (first, from) = (self.number, self.at);
        let start: Option<Position> = loop {
            if let Some(found) = FenLine::in_use(self.next().await?.text) {
                break found.fen.parse().ok();
            }
        };
        let is_solution = |text: &str| {
            start
                .as_ref()
                .is_some_and(|start| solution(start, text, 1).is_some())
        };
        let (mut ahead, mut has_gap) = (self.clone(), false);
        while let Some(Line { text, .. }) = ahead.next().await {
            has_gap |= text.is_empty();
            let belongs = FenLine::in_use(text).is_none()
                && (text.is_empty()
                    || is_solution(text)
                    || !has_gap && (captions_follow || ahead.clone().has_gap_ahead().await));
            if !belongs {
                break;
            }
            *self = ahead.clone();
        }
        Some((first, from..self.at))
    }
}

/// The moves that `text` starts with, if it does start with a move.
fn solution(start: &Position, text: &str, line: usize) -> Option<Result<GameTree, Box<GameError>>> {
    let labelled = text
        .split_once(": ")
        .filter(|(label, _)| label.chars().all(char::is_alphabetic));
    let moves = labelled.map_or(text, |(_, moves)| moves);
    let (record, fault) = read_moves(start.clone(), moves, line);
    let is_prose = |fault: &GameError| match fault.cause {
        Cause::Move { error, .. } => error == MoveError::Unreadable,
        _ => true,
    };
    match fault {
        Some(fault) if !is_prose(&fault) => Some(Err(fault)),
        _ if record.nodes().len() == 1 => None,
        None => Some(Ok(record)),
        // Moves with words among them: nothing is guessed, and nothing is lost.
        Some(_) => {
            let mut record = GameTree::new(start.clone());
            Some(note(&mut record, text, line).map(|()| record))
        }
    }
}

pub fn note(record: &mut GameTree, words: &str, line: usize) -> Result<(), Box<GameError>> {
    let start = record.node_mut(GameTree::START);
    comment::add(words, &mut start.comment, &mut start.drawn)
        .map_err(|cause| GameError::at(line, cause))
}

/// Words without the signs and the numbering that set them apart in a list.
fn caption(text: &str) -> Option<&str> {
    let is_edge =
        |c: char| c.is_whitespace() || REMARK_SIGNS.contains(&c) || ",|:\"“”-–—=*[]".contains(c);
    let text = text.trim_matches(is_edge);
    let numbering = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = numbering
        .strip_prefix(['.', ')'])
        .filter(|_| numbering != text)
        .unwrap_or(text);
    let text = text
        .strip_suffix("FEN")
        .unwrap_or(text)
        .trim_matches(is_edge);
    text.contains(char::is_alphabetic).then_some(text)
}

/// Words, and the number of their line.
type Words<'a> = (&'a str, usize);

/// The lines that `next_position` found.
pub async fn read(text: &str, first_line: usize) -> Option<ReadGame> {
    let (mut lines, mut found) = (Lines::new(text, first_line), None);
    let (mut above, mut below) = (Vec::new(), Vec::new());
    while let Some(Line { number, span, .. }) = lines.next().await {
        if span.len() > LONGEST_LINE {
            return Some(ReadGame::too_long(number));
        }
        let words = text[span].trim_end_matches('\n');
        if FenLine::find(words).is_some() {
            found = found.or_else(|| Some((FenLine::in_use(words)?, number)));
        } else if !words.trim().is_empty() {
            let side = if found.is_none() {
                &mut above
            } else {
                &mut below
            };
            side.push((words, number));
        }
    }
    let (found, line) = found?;
    let mut tags = Tags {
        set_up: true,
        ..Tags::default()
    };
    let record = read_position(found, line, above, below, &mut tags).await;
    Some(ReadGame {
        tags,
        record,
        line,
        span: 0..text.len(),
    })
}

async fn read_position<'a>(
    found: FenLine<'a>,
    line: usize,
    mut words: Vec<Words<'a>>,
    below: Vec<Words<'a>>,
    tags: &mut Tags,
) -> Result<GameTree, Box<GameError>> {
    let operations = epd::operations(found.after);
    let start = epd::position(found.fen, &operations)
        .map_err(|error| GameError::at(line, Cause::Fen(error)))?;
    words.push((found.before, line));
    let (mut record, mut pace) = (None, Pace::default());
    let beside = operations
        .is_empty()
        .then_some((found.after.trim_start_matches([';', ',', '|', ' ']), line));
    for (text, line) in beside.into_iter().chain(below) {
        pace.spend(text.len()).await;
        match solution(&start, text, line).filter(|_| record.is_none()) {
            Some(moves) => record = Some(moves?),
            None => words.push((text, line)),
        }
    }
    let mut record = record.unwrap_or_else(|| GameTree::new(start));
    epd::apply(&operations, &mut record, tags, line)?;
    let mut captions = Vec::new();
    for (text, line) in words {
        pace.spend(text.len()).await;
        captions.extend(caption(text).map(|text| (text, line)));
    }
    match captions[..] {
        [(title, _)] if tags.chapter.is_empty() && title.chars().count() <= LONGEST_TITLE => {
            title.clone_into(&mut tags.chapter);
        }
        _ => captions
            .iter()
            .try_for_each(|(words, line)| note(&mut record, words, *line))?,
    }
    Ok(record)
}
