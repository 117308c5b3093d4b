//! The three golden principles of the opening: the centre, development and the king's safety.

use crate::lesson::OneMove;
use crate::rules::{Bitboard, CastlingSide, Game, Move, Position, Role, origin};

const LAST_OPENING_MOVE: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Principle {
    NoCentrePawn,
    EarlyQueen,
    KnightOnEdge,
    PiecesAtHome,
    KingWalked,
    NotCastled,
}

/// The knights and bishops of the side to move that stand on its back rank.
pub fn undeveloped(position: &Position) -> Bitboard {
    let board = position.board();
    position.us() & (board.knights() | board.bishops()) & position.turn().backrank()
}

/// The principle that the last move breaks, unless that side has broken it before: once is enough to say it.
pub(super) fn newly_broken(history: &[(Position, Move)]) -> Option<Principle> {
    let ((position, mv), earlier) = history.split_last()?;
    let principle = broken(position, *mv)?;
    let mut own = earlier.iter().filter(|(then, _)| then.turn() == position.turn());
    (!own.any(|(then, mv)| broken(then, *mv) == Some(principle))).then_some(principle)
}

fn broken(position: &Position, mv: Move) -> Option<Principle> {
    let (side, number) = (position.turn(), position.fullmoves());
    let is_forced = position.is_check()
        || position.attackers(origin(mv), !side).any()
        || position.with_turn(!side).best_capture().is_some();
    if number > LAST_OPENING_MOVE || mv.is_capture() || mv.is_castle() || is_forced {
        return None;
    }
    let game = Game::new(position.clone());
    let passed_up = |goal: OneMove| {
        goal.judge(&game, mv).is_err()
            && position.legal_moves().into_iter().any(|other| goal.judge(&game, other).is_ok())
    };
    let at_home = undeveloped(position).count();
    let pawns = position.board().by_piece(side.pawn());
    let holds_centre = pawns.intersects(Bitboard::CENTER) || pawns.count() < 8;
    match mv.role() {
        Role::King if position.castling_rights().intersects(side.backrank()) => Some(Principle::KingWalked),
        Role::Queen if at_home >= 3 && origin(mv).rank() == side.backrank() => Some(Principle::EarlyQueen),
        Role::Knight if matches!(mv.to().file().char(), 'a' | 'h') => Some(Principle::KnightOnEdge),
        _ if number >= 3 && !holds_centre && passed_up(OneMove::Centre) => Some(Principle::NoCentrePawn),
        _ if number >= 5
            && at_home >= 3
            && !undeveloped(position).contains(origin(mv))
            && passed_up(OneMove::Develop) =>
        {
            Some(Principle::PiecesAtHome)
        }
        _ if number >= 10 && CastlingSide::ALL.into_iter().any(|wing| position.castle(wing).is_ok()) => {
            Some(Principle::NotCastled)
        }
        _ => None,
    }
}
