//! A position with its history, and the ways in which a game ends.

use shakmaty::{Color, Move};

use super::position::Position;

/// A position, and the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Each move with the position that it was played in.
    past: Vec<(Position, Move)>,
    position: Position,
}

/// An ending that needs no word from either player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate { winner: Color },
    Stalemate,
    InsufficientMaterial,
    FivefoldRepetition,
    SeventyFiveMoves,
}

/// A draw that a player may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Repetition,
    FiftyMoves,
}

impl Game {
    pub fn new(position: Position) -> Self {
        Self {
            past: Vec::new(),
            position,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn start(&self) -> &Position {
        self.past
            .first()
            .map_or(&self.position, |(position, _)| position)
    }

    pub fn history(&self) -> &[(Position, Move)] {
        &self.past
    }

    pub fn last_move(&self) -> Option<Move> {
        self.past.last().map(|(_, mv)| *mv)
    }

    /// Plays a move that the position gave as legal.
    pub fn play(&mut self, mv: Move) {
        let next = self.position.after(mv);
        self.past
            .push((std::mem::replace(&mut self.position, next), mv));
    }

    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// Gives the move to `turn`, as on a practice board where one side moves again and again.
    pub fn give_turn(&mut self, turn: Color) {
        self.position = self.position.with_turn(turn);
    }

    pub fn undo(&mut self) -> Option<Move> {
        let (position, mv) = self.past.pop()?;
        self.position = position;
        Some(mv)
    }

    /// How many times the present position has stood, this time included.
    pub fn occurrences(&self) -> usize {
        let now = &self.position;
        let since_last_capture = self.past.iter().rev().take(now.halfmoves() as usize);
        1 + since_last_capture
            .filter(|(then, _)| then.board() == now.board() && then.key() == now.key())
            .count()
    }

    pub fn ending(&self) -> Option<Ending> {
        let now = &self.position;
        if !now.can_move() {
            Some(if now.is_check() {
                Ending::Checkmate {
                    winner: !now.turn(),
                }
            } else {
                Ending::Stalemate
            })
        } else if now.is_dead() {
            Some(Ending::InsufficientMaterial)
        } else if now.halfmoves() >= 150 {
            Some(Ending::SeventyFiveMoves)
        } else {
            (self.occurrences() >= 5).then_some(Ending::FivefoldRepetition)
        }
    }

    pub fn claim(&self) -> Option<Claim> {
        if self.occurrences() >= 3 {
            Some(Claim::Repetition)
        } else {
            (self.position.halfmoves() >= 100 && self.position.can_move())
                .then_some(Claim::FiftyMoves)
        }
    }
}
