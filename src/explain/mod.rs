//! The rules in words: a move or a board read aloud, and why a move, a FEN, a game or a file is refused.

pub mod board;
pub mod pgn;
pub mod problem;
mod refusal;

pub use refusal::refusal;

use crate::diagram::Mark;
use crate::i18n::Text;

/// Something said, with the marks that show it on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub text: Text,
    pub marks: Vec<Mark>,
}

impl Explanation {
    pub fn new(text: Text, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self {
            text,
            marks: marks.into_iter().collect(),
        }
    }
}

impl From<Text> for Explanation {
    fn from(text: Text) -> Self {
        Self {
            text,
            marks: Vec::new(),
        }
    }
}
