//! What an author wrote or drew that would tell a learner the answer, and so has to wait for it.

use super::mark;
use crate::diagram::Mark;
use crate::rules::pgn::Drawn;
use crate::rules::{Move, destination};

/// More rings than this mark out a zone, and point at no one square.
const FEWEST_RINGS_IN_A_ZONE: usize = 4;

/// The moves that a learner has yet to find.
#[derive(Clone, Default)]
pub struct Secret {
    /// Even their squares are kept back: that catches a move in any language's letters, or in words.
    pub now: Vec<Move>,
    /// These are kept back only where they are written as moves.
    pub later: Vec<Move>,
}

impl Secret {
    pub fn is_told_by(&self, words: &str) -> bool {
        let words = words.to_lowercase();
        let names = |mv: &Move, as_a_move: bool| {
            let square = destination(*mv).to_string();
            let is_named = |(at, _): (usize, &str)| {
                let has_piece = words[..at]
                    .ends_with(|c: char| c.is_alphanumeric() || "♔♕♖♗♘♚♛♜♝♞×-.".contains(c));
                (has_piece || !as_a_move)
                    && !words[at + 2..].starts_with(|c: char| c.is_ascii_digit())
            };
            words.match_indices(&square).any(is_named)
                || mv.is_castle()
                    && ["o-o", "0-0"]
                        .iter()
                        .any(|castling| words.contains(castling))
        };
        self.now.iter().any(|mv| names(mv, false)) || self.later.iter().any(|mv| names(mv, true))
    }

    /// Takes from `words` the sentences that may be read now, and leaves the others there.
    pub fn release(&self, words: &mut String) -> String {
        let (kept, free): (Vec<&str>, Vec<&str>) = sentences(words)
            .into_iter()
            .partition(|sentence| self.is_told_by(sentence));
        let free = free.concat().trim().to_owned();
        *words = kept.concat().trim().to_owned();
        free
    }

    /// The marks that may be seen now, and those that have to wait.
    pub fn sort(&self, drawn: &[Drawn]) -> (Vec<Mark>, Vec<Mark>) {
        let is_zone =
            drawn.iter().filter(|shape| shape.from == shape.to).count() >= FEWEST_RINGS_IN_A_ZONE;
        let is_free = |shape: &&Drawn| {
            let touches = |mv: &Move| {
                [shape.from, shape.to]
                    .iter()
                    .any(|at| [destination(*mv), mv.to()].contains(at))
            };
            is_zone && shape.from == shape.to || !self.now.iter().any(touches)
        };
        let (free, kept): (Vec<&Drawn>, Vec<&Drawn>) = drawn.iter().partition(is_free);
        [free, kept]
            .map(|shapes| shapes.into_iter().map(mark).collect())
            .into()
    }
}

/// Each with the space that follows it. The stop in `1. Nc7+` ends none, nor does the sign in `Nc7! wins`.
fn sentences(text: &str) -> Vec<&str> {
    let (mut all, mut start, mut end) = (Vec::new(), 0, 0);
    for word in text.split_inclusive([' ', '\n']) {
        end += word.len();
        let bare = word.trim_end().trim_end_matches(['"', '”', ')']);
        let is_move_number = bare
            .trim_start_matches('(')
            .chars()
            .all(|c| c.is_ascii_digit() || c == '.');
        let has_stop = bare.ends_with(['.', '!', '?']) && !is_move_number;
        if word.ends_with('\n')
            || has_stop && !text[end..].starts_with(char::is_lowercase)
            || end == text.len()
        {
            all.push(&text[start..end]);
            start = end;
        }
    }
    all
}
