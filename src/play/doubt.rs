//! Where points are a poor guide, so that the coach keeps silent: decided games, gambits and sacrifices.

use crate::rules::{Bitboard, Move, Position, Role, origin};

/// A side that must fall further behind than this is not blamed for being mated.
pub(super) const HOPELESS: i32 = 15;
/// The points that a move must cost, by how far ahead or behind its player is whether or not it is played.
/// A piece more or less matters least where one side is winning but has yet to break through. Beyond the
/// tables the game is decided.
const MARGINS_AHEAD: &[i32] = &[2, 3, 3, 4, 5, 5, 4, 3, 3, 3, 3];
const MARGINS_BEHIND: &[i32] = &[2, 3, 3, 4, 5, 5, 5, 4, 3, 3, 5, 5];
/// A king hunt is followed for so many checks, and so many positions in all.
const HUNT_CHECKS: u32 = 8;
const HUNT_NODES: u32 = 200;

/// Whether a move that leaves the lead `played` is clearly worse than one that leaves `better`.
pub(super) fn is_clearly_worse(played: i32, better: i32) -> bool {
    let (margins, lead) = if played > 0 {
        (MARGINS_AHEAD, played)
    } else {
        (MARGINS_BEHIND, (-better).max(0))
    };
    margins
        .get(lead as usize)
        .is_some_and(|margin| better - played >= *margin)
}

/// Whether to pass up a gain is clearly worse. A chance may come again, so it must be worth a point more than
/// a loss, and nearly a queen to a side that is ahead without it.
pub(super) fn is_chance_missed(played: i32, better: i32) -> bool {
    is_clearly_worse(played, better - 1) && (played <= 1 || better - played >= 8)
}

/// Whether the side that gives up `points` may have enough for them, beyond the reach of the search. The
/// `line` is played in `position`, and accepts what was offered with `offer`.
pub(super) fn has_compensation(
    position: &Position,
    offer: Option<Move>,
    line: &[Move],
    points: i32,
) -> bool {
    let Some(&accept) = line.first() else {
        return false;
    };
    let (after, mut budget) = (position.after(accept), HUNT_NODES);
    let sacrifice = offer.filter(|offer| offer.is_capture() && offer.to() == accept.to());
    let takes_only_pawns = |mv: &Move| Position::gain(*mv) <= 1;
    let is_gambit = points <= 2 && line.iter().step_by(2).all(takes_only_pawns);
    let is_exchange_sacrifice =
        points <= 2 && offer.is_some_and(|mv| mv.role() == Role::Rook && Position::gain(mv) == 3);
    let has_queen = after.us().intersects(after.board().queens());
    let attacks_king =
        sacrifice.is_some_and(|mv| exposes_king(&after, mv)) || opens_file(&after, accept);
    // A knight that has taken in the corner seldom gets out again.
    let is_cornered = |mv: &Move| mv.role() == Role::Knight && Bitboard::CORNERS.contains(mv.to());
    let may_be_trapped = points <= 3 && line.len() > 1 && line.iter().step_by(2).any(is_cornered);
    // A piece that a quiet move wins was often lost already.
    let is_slow =
        points <= 2 && !accept.is_capture() && !after.is_check() && accept.role() != Role::Pawn;
    is_gambit
        || may_be_trapped
        || is_slow
        || is_exchange_sacrifice
        || points <= 3 && has_queen && attacks_king
        || mates_by_checks(&after, HUNT_CHECKS, &mut budget)
}

/// Whether `sacrifice` took a man near the other king, who can now be checked at no cost.
fn exposes_king(position: &Position, sacrifice: Move) -> bool {
    let is_near = position
        .board()
        .king_of(!position.turn())
        .is_some_and(|king| king.distance(sacrifice.to()) <= 2);
    let is_safe_check = |mv: Move| position.after(mv).is_check() && position.exchange(mv) >= 0;
    is_near && position.legal_moves().into_iter().any(is_safe_check)
}

/// Whether a pawn can take back, and so open its rook's file beside the other king.
fn opens_file(position: &Position, capture: Move) -> bool {
    let (board, retake) = (position.board(), position.cheapest_capture(capture.to()));
    let file = retake
        .filter(|mv| mv.role() == Role::Pawn)
        .map(|mv| origin(mv).file());
    file.zip(board.king_of(!position.turn()))
        .is_some_and(|(file, king)| {
            file.distance(king.file()) <= 1
                && (position.us() & board.rooks()).intersects(Bitboard::from(file))
        })
}

/// Whether the side to move mates by checks alone, each of which leaves few answers.
fn mates_by_checks(position: &Position, checks: u32, budget: &mut u32) -> bool {
    if checks == 0 || *budget == 0 {
        return false;
    }
    *budget -= 1;
    let checked = position
        .legal_moves()
        .into_iter()
        .map(|mv| position.after(mv))
        .filter(Position::is_check);
    let mut tries: Vec<(Vec<Move>, Position)> =
        checked.map(|after| (after.legal_moves(), after)).collect();
    tries.retain(|(answers, _)| answers.len() <= 3);
    tries.sort_by_key(|(answers, _)| answers.len());
    tries.iter().any(|(answers, after)| {
        answers
            .iter()
            .all(|answer| mates_by_checks(&after.after(*answer), checks - 1, budget))
    })
}
