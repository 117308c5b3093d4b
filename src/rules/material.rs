//! Points, exchanges and what is left to be taken.

use shakmaty::{Bitboard, Color, Move, Role, Square};

use super::position::Position;

/// The usual guide values. The king has none and counts as 0.
pub fn value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

impl Position {
    pub fn points(&self, color: Color) -> i32 {
        Role::ALL
            .into_iter()
            .map(|role| value(role) * self.board.by_piece(role.of(color)).count() as i32)
            .sum()
    }

    /// The points by which the side to move leads.
    pub fn lead(&self) -> i32 {
        self.points(self.turn) - self.points(!self.turn)
    }

    /// The points that a move itself brings: the man that it takes, and what its pawn becomes.
    pub fn gain(mv: Move) -> i32 {
        mv.capture().map_or(0, value)
            + mv.promotion()
                .map_or(0, |role| value(role) - value(Role::Pawn))
    }

    /// Where the man that a move captures stands. En passant, that is not where the move lands.
    pub fn victim_square(mv: Move) -> Square {
        match mv {
            Move::EnPassant { from, to } => Square::from_coords(to.file(), from.rank()),
            _ => mv.to(),
        }
    }

    /// Whether any series of legal moves could end with `color` giving mate, judged by material alone.
    pub fn can_mate(&self, color: Color) -> bool {
        let board = &self.board;
        let ours = board.by_color(color) & !board.kings();
        if ours.intersects(board.pawns() | board.rooks_and_queens()) {
            true
        } else if ours.intersects(board.knights()) {
            // A lone knight needs an enemy man to hem the king in; a queen can always take it instead.
            ours.more_than_one()
                || (board.by_color(!color) & !board.kings() & !board.queens()).any()
        } else {
            let on_both_colours = board.bishops().intersects(Bitboard::LIGHT_SQUARES)
                && board.bishops().intersects(Bitboard::DARK_SQUARES);
            ours.any() && (on_both_colours || (board.knights() | board.pawns()).any())
        }
    }

    /// Both kings stand and neither side has enough to mate.
    pub fn is_dead(&self) -> bool {
        self.board.kings().count() == 2
            && !self.can_mate(Color::White)
            && !self.can_mate(Color::Black)
    }

    /// The men of `color`, king aside, that no friend defends.
    pub fn undefended(&self, color: Color) -> Bitboard {
        self.board.by_color(color) & !self.board.kings() & !self.attacked_by(color)
    }

    /// The points that `mv` wins once both sides have captured on its square for as long as that pays.
    pub fn exchange(&self, mv: Move) -> i32 {
        let after = self.after(mv);
        Self::gain(mv)
            - after
                .cheapest_capture(mv.to())
                .map_or(0, |reply| after.exchange(reply).max(0))
    }

    /// The legal capture of the man on `square` that risks least; the king goes last.
    pub fn cheapest_capture(&self, square: Square) -> Option<Move> {
        let mut cheapest: Option<Move> = None;
        self.each_move(&mut |mv| {
            if mv.is_capture()
                && Self::victim_square(mv) == square
                && cheapest.is_none_or(|best| mv.role() < best.role())
            {
                cheapest = Some(mv);
            }
        });
        cheapest
    }

    /// The capture that wins most for the side to move, with its profit, if any wins something.
    pub fn best_capture(&self) -> Option<(Move, i32)> {
        let captures = self.legal_moves().into_iter().filter(|mv| mv.is_capture());
        captures
            .map(|mv| (mv, self.exchange(mv)))
            .filter(|(_, won)| *won > 0)
            .min_by_key(|(_, won)| -won)
    }

    /// The reply that wins more than `mv` itself gained, if there is one.
    pub fn punishment(&self, mv: Move) -> Option<Move> {
        self.after(mv)
            .best_capture()
            .filter(|(_, won)| *won > Self::gain(mv))
            .map(|(reply, _)| reply)
    }
}
