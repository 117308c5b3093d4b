//! The three golden principles of the opening: the centre, development and the king's safety. Good openings
//! bend them all, so only a plain breach counts.

use crate::rules::{Bitboard, File, Move, Position, Rank, Role, destination, origin, value};

const LAST_OPENING_MOVE: u32 = 14;
/// Up to this move a queen's sortie or a knight on the edge seldom has a deeper reason.
const EARLY: u32 = 4;
/// With fewer men on the board it is no opening, whatever the move's number.
const OPENING_MEN: usize = 28;

/// A way to break a principle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Principle {
    NoCentrePawn,
    EarlyQueen,
    KnightOnEdge,
    PiecesAtHome,
    KingWalked,
    NotCastled,
}

impl Principle {
    /// The squares that the advice is about, where `mv` broke it in `position`.
    pub fn squares(self, position: &Position, mv: Move) -> Bitboard {
        match self {
            Self::NoCentrePawn => Bitboard::CENTER,
            Self::EarlyQueen | Self::PiecesAtHome => undeveloped(position),
            Self::KnightOnEdge | Self::KingWalked => destination(mv).into(),
            Self::NotCastled => position.king().into_iter().collect(),
        }
    }

    /// The moves that would follow the advice.
    pub(super) fn kept_by(self, position: &Position) -> Vec<Move> {
        let develops = |mv: &Move| undeveloped(position).contains(origin(*mv)) && !is_on_edge(*mv);
        let mut moves = position.legal_moves();
        moves.retain(|mv| match self {
            Self::NoCentrePawn => mv.role() == Role::Pawn && Bitboard::CENTER.contains(mv.to()),
            Self::KnightOnEdge => {
                mv.role() == Role::Knight && develops(mv) && is_out(position, *mv)
            }
            Self::EarlyQueen | Self::PiecesAtHome | Self::KingWalked => develops(mv),
            Self::NotCastled => mv.is_castle(),
        });
        moves
    }
}

/// The knights and bishops of the side to move that stand on its back rank.
fn undeveloped(position: &Position) -> Bitboard {
    let board = position.board();
    position.us() & (board.knights() | board.bishops()) & position.turn().backrank()
}

/// The principle that the last move breaks, unless that side has broken it before: once is enough to say it.
pub(super) fn newly_broken(history: &[(Position, Move)]) -> Option<Principle> {
    let ((position, mv), earlier) = history.split_last()?;
    let principle = broken(position, *mv)?;
    let mut own = earlier
        .iter()
        .filter(|(then, _)| then.turn() == position.turn());
    (!own.any(|(then, mv)| broken(then, *mv) == Some(principle))).then_some(principle)
}

fn is_on_edge(mv: Move) -> bool {
    matches!(mv.to().file(), File::A | File::H)
}

/// Whether the piece lands beyond its own two ranks.
fn is_out(position: &Position, mv: Move) -> bool {
    position.turn().relative_rank(mv.to().rank()) > Rank::Second
}

/// Whether the move has a reason of its own: it takes, checks, answers a threat or drives a piece away.
fn has_purpose(position: &Position, mv: Move) -> bool {
    let (side, after) = (position.turn(), position.after(mv));
    let mut targets = (after.board().attacks_from(mv.to()) & after.us()).into_iter();
    mv.is_capture()
        || mv.is_castle()
        || position.is_check()
        || after.is_check()
        || position.attackers(origin(mv), !side).any()
        || position.with_turn(!side).best_capture().is_some()
        || targets.any(|at| {
            after
                .board()
                .role_at(at)
                .is_some_and(|role| value(role) > value(mv.role()))
        })
}

fn broken(position: &Position, mv: Move) -> Option<Principle> {
    let (side, number, board) = (position.turn(), position.fullmoves(), position.board());
    let is_opening = number <= LAST_OPENING_MOVE
        && board.occupied().count() >= OPENING_MEN
        && board.queens().count() == 2
        && position.lead().abs() <= 2;
    if !is_opening || has_purpose(position, mv) {
        return None;
    }
    let may_castle = |position: &Position| position.castling_rights().intersects(side.backrank());
    let (at_home, leaves_home) = (
        undeveloped(position).count(),
        origin(mv).rank() == side.backrank(),
    );
    let pawns = board.by_piece(side.pawn());
    let holds_centre = pawns.intersects(Bitboard::CENTER) || pawns.count() < 8;
    // One move of a rook's pawn is often useful.
    let edge_pawns = pawns & (Bitboard::from(File::A) | File::H) & side.relative_rank(Rank::Second);
    let is_idle = mv.role() == Role::Rook
        || mv.role() == Role::Pawn && is_on_edge(mv) && edge_pawns.count() < 2;
    let is_early = number <= EARLY && leaves_home;
    // The queen's own wing is her place in many openings.
    let strays = is_out(position, mv) && mv.to().file() > File::B;
    match mv.role() {
        Role::King if may_castle(position) => Some(Principle::KingWalked),
        Role::Queen if is_early && strays && at_home >= 3 => Some(Principle::EarlyQueen),
        Role::Knight if is_early && is_on_edge(mv) => Some(Principle::KnightOnEdge),
        _ if !is_idle => None,
        _ if number >= 3 && !holds_centre => Some(Principle::NoCentrePawn),
        _ if number >= 5 && at_home >= 3 => Some(Principle::PiecesAtHome),
        _ if number >= 10 && may_castle(&position.after(mv)) => Some(Principle::NotCastled),
        _ => None,
    }
}
