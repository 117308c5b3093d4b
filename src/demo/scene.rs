//! Pieces and drawings. While it is being set up, a scene need not be a legal position.

use crate::diagram::{Diagram, Mark};
use crate::rules::{
    Attempt, Bitboard, Board, Color, FenError, Game, Move, Piece, Position, Refusal, Role, Square,
};

/// What stands and is drawn on the demonstration board, legal or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    board: Board,
    turn: Color,
    /// The corners whose rooks may castle.
    castling: Bitboard,
    /// The same men with the moves played since they were last set up, or why the rules cannot apply.
    game: Result<Game, FenError>,
    pub marks: Vec<Mark>,
}

impl From<Position> for Scene {
    fn from(position: Position) -> Self {
        Self::new(Game::new(position), Vec::new())
    }
}

impl Scene {
    pub fn new(game: Game, marks: Vec<Mark>) -> Self {
        let now = game.position();
        Self {
            board: now.board().clone(),
            turn: now.turn(),
            castling: now.castling_rights(),
            game: Ok(game),
            marks,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    pub fn castling(&self) -> Bitboard {
        self.castling
    }

    pub fn game(&self) -> Result<&Game, FenError> {
        self.game.as_ref().map_err(|error| *error)
    }

    pub fn position(&self) -> Result<&Position, FenError> {
        self.game().map(Game::position)
    }

    pub fn diagram(&self, view: Color) -> Diagram {
        let plain = match self.game() {
            Ok(game) => Diagram::of(game.position()).with_last_move(game.last_move()),
            Err(_) => Diagram::of_board(self.board.clone()),
        };
        Diagram {
            view,
            marks: self.marks.clone(),
            ..plain
        }
    }

    /// A king and rook that have just come home may castle, until the teacher says otherwise.
    fn rearrange(&mut self, change: impl FnOnce(&mut Board)) {
        let before = self.board.clone();
        change(&mut self.board);
        if self.board != before {
            let forbidden = Position::possible_castling(&before) & !self.castling;
            self.castling = Position::possible_castling(&self.board) & !forbidden;
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        self.game = Position::new(self.board.clone(), self.turn, self.castling).map(Game::new);
    }

    /// A side has one king, so placing him again moves him.
    pub fn place(&mut self, at: Square, piece: Piece) {
        self.rearrange(|board| {
            if let Some(king) = board
                .king_of(piece.color)
                .filter(|_| piece.role == Role::King)
            {
                board.discard_piece_at(king);
            }
            board.set_piece_at(at, piece);
        });
    }

    pub fn remove(&mut self, at: Square) {
        self.rearrange(|board| board.discard_piece_at(at));
    }

    /// Moves a piece without asking the rules.
    pub fn slide(&mut self, from: Square, to: Square) {
        self.rearrange(|board| {
            if let Some(piece) = board.remove_piece_at(from) {
                board.set_piece_at(to, piece);
            }
        });
    }

    pub fn set_turn(&mut self, turn: Color) {
        if turn != self.turn {
            self.turn = turn;
            self.start_afresh();
        }
    }

    pub fn toggle_castling(&mut self, corner: Square) {
        if Position::possible_castling(&self.board).contains(corner) {
            self.castling.toggle(corner);
            self.start_afresh();
        }
    }

    /// The position in which the piece on `from` would move. Without both kings, a side may move again and again.
    pub fn position_for(&self, from: Square) -> Result<Position, FenError> {
        let now = self.position()?;
        let out_of_turn = self
            .board
            .color_at(from)
            .filter(|_| self.board.kings().count() < 2 && !now.is_check());
        Ok(now.with_turn(out_of_turn.unwrap_or(self.turn)))
    }

    /// Moves by the rules, in `position_for` the attempt. Arrows and rings go; stars stay until a piece stops on them.
    pub fn play(&mut self, position: &Position, attempt: Attempt) -> Result<Move, Refusal> {
        let mv = position.attempt(attempt)?;
        let mut game = self
            .game
            .clone()
            .unwrap_or_else(|_| Game::new(position.clone()));
        game.give_turn(position.turn());
        game.play(mv);
        let stays =
            |mark: &Mark| matches!(mark, Mark::Star(at) | Mark::Flag(at) if *at != attempt.to);
        *self = Self::new(game, self.marks.iter().copied().filter(stays).collect());
        Ok(mv)
    }

    /// Drawing a mark again rubs it out; drawing it in another tone replaces it.
    pub fn toggle_mark(&mut self, mark: Mark) {
        let was_there = self.marks.contains(&mark);
        self.marks.retain(|other| match (*other, mark) {
            (Mark::Arrow(from, to, _), Mark::Arrow(start, end, _)) => (from, to) != (start, end),
            (Mark::Ring(at, _), Mark::Ring(on, _)) => at != on,
            (other, _) => other != mark,
        });
        self.marks.extend((!was_there).then_some(mark));
    }
}
