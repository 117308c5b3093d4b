//! One game as a tree of moves. The nodes lie in one list, so nothing here needs recursion.

use super::Drawn;
use crate::rules::{Color, Move, Position, notation};

/// The headers that are of use. One that is missing or only `?` is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags {
    pub event: String,
    pub site: String,
    pub date: String,
    pub white: String,
    pub black: String,
    pub result: String,
    pub study: String,
    pub chapter: String,
    pub orientation: Option<Color>,
    /// A chapter in which the reader is to find the moves.
    pub interactive: bool,
    /// The game starts from a position of its own.
    pub set_up: bool,
    /// The side that is to find the moves, where the format says so.
    pub solver: Option<Color>,
    /// The file claims a mate in so many moves.
    pub mate_in: Option<u32>,
    pub task: Option<PuzzleTask>,
    /// A puzzle's rating and themes: they help to choose it, and would help to solve it.
    pub keywords: String,
}

impl Tags {
    /// Whether the reader is to find the moves, and so is not shown them.
    pub fn hides_moves(&self) -> bool {
        self.set_up || self.interactive
    }
}

/// What a practice chapter asks for, to be played against a computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTask {
    Mate,
    Draw,
}

impl PuzzleTask {
    /// From the words that Lichess uses, in a `Termination` header or at the start of a chapter.
    pub(super) fn named(words: &str) -> Option<Self> {
        let words: String = words
            .chars()
            .take(30)
            .flat_map(char::to_lowercase)
            .collect();
        if words == "mate" || words.starts_with("checkmate the opponent") {
            Some(Self::Mate)
        } else {
            (words.starts_with("draw in ") || words.starts_with("hold the draw"))
                .then_some(Self::Draw)
        }
    }
}

/// A game with its variations.
#[derive(Clone, Debug, PartialEq)]
pub struct GameTree {
    /// The start comes first, and a node always comes after its parent.
    nodes: Vec<MoveNode>,
}

/// A move of a game, and what the writer says of it.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveNode {
    pub parent: Option<usize>,
    /// The main continuation, then its variations.
    pub children: Vec<usize>,
    /// None at the start and for a null move.
    pub mv: Option<Move>,
    /// After the move.
    pub position: Position,
    pub comment: String,
    pub drawn: Vec<Drawn>,
    /// Numeric annotation glyphs: 1 is `!`, 2 is `?`.
    pub glyphs: Vec<u8>,
}

/// The glyphs that have a sign, the usual sign first.
#[rustfmt::skip]
pub(super) const GLYPHS: [(&str, u8); 37] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("□", 7), ("=", 10), ("∞", 13), ("+=", 14), ("=+", 15),
    ("+/-", 16), ("-/+", 17), ("+-", 18), ("-+", 19), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("⩲", 14), ("+/=", 14),
    ("⩱", 15), ("=/+", 15), ("±", 16), ("∓", 17), ("+−", 18), ("−+", 19),
    ("⨀", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("=∞", 44), ("=/∞", 44), ("⇆", 132), ("∆", 140), ("Δ", 140), ("⌓", 142),
];

impl MoveNode {
    fn new(parent: Option<usize>, mv: Option<Move>, position: Position) -> Self {
        Self {
            parent,
            children: vec![],
            mv,
            position,
            comment: String::new(),
            drawn: vec![],
            glyphs: vec![],
        }
    }

    pub fn is_annotated(&self) -> bool {
        !self.comment.is_empty() || !self.drawn.is_empty()
    }

    /// Marked `!` or `!!`.
    pub fn is_good(&self) -> bool {
        matches!(self.opinion(), Some((_, 1 | 3)))
    }

    /// Marked `?`, `??` or `?!`.
    pub fn is_bad(&self) -> bool {
        matches!(self.opinion(), Some((_, 2 | 4 | 6)))
    }

    /// The side that the writer says is clearly ahead.
    pub fn favours(&self) -> Option<Color> {
        self.glyphs
            .iter()
            .find(|glyph| (16..=21).contains(*glyph))
            .map(|glyph| Color::from_white(glyph % 2 == 0))
    }

    /// `!`, `?!` and the like: the writer's opinion of the move.
    pub fn opinion(&self) -> Option<(&'static str, u8)> {
        GLYPHS
            .into_iter()
            .take(6)
            .find(|(_, number)| self.glyphs.contains(number))
    }
}

impl GameTree {
    pub const START: usize = 0;

    pub(super) fn new(start: Position) -> Self {
        Self {
            nodes: vec![MoveNode::new(None, None, start)],
        }
    }

    pub fn nodes(&self) -> &[MoveNode] {
        &self.nodes
    }

    /// Panics on an index that did not come from this record.
    pub fn node(&self, index: usize) -> &MoveNode {
        &self.nodes[index]
    }

    pub(super) fn node_mut(&mut self, index: usize) -> &mut MoveNode {
        &mut self.nodes[index]
    }

    /// Adds a legal move, or a null move, and gives its node.
    pub(super) fn add(&mut self, parent: usize, mv: Option<Move>) -> usize {
        let (index, before) = (self.nodes.len(), &self.node(parent).position);
        let position = mv.map_or_else(|| before.after_null_move(), |mv| before.after(mv));
        self.nodes.push(MoveNode::new(Some(parent), mv, position));
        self.node_mut(parent).children.push(index);
        index
    }

    /// `first`, then the main continuation to its end.
    pub fn line_from(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |at| self.node(*at).children.first().copied())
    }

    pub fn end(&self) -> &MoveNode {
        self.node(self.line_from(Self::START).last().unwrap_or(Self::START))
    }

    /// The position in which a node's move was played.
    pub fn before(&self, index: usize) -> &Position {
        &self.node(self.node(index).parent.unwrap_or(index)).position
    }

    /// A node's move with its number and figurine, as in `2... ♞c6!`.
    pub fn label(&self, index: usize) -> String {
        let (node, before) = (self.node(index), self.before(index));
        let written = node
            .mv
            .map_or("--".to_owned(), |mv| notation::figurine(before, mv));
        numbered(before.fullmoves(), before.turn(), &written)
            + node.opinion().map_or("", |(sign, _)| sign)
    }
}

pub(super) fn numbered(number: u32, side: Color, written: &str) -> String {
    format!("{number}{} {written}", side.fold_wb(".", "..."))
}
