//! What a quiet position is worth, in hundredths of a pawn.

use super::Wins;
use crate::rules::{Bitboard, Board, Color, File, Position, Role, Square, attacks};

/// Both armies' pieces at the start, counting a minor piece 1, a rook 2 and a queen 4.
const FULL_PHASE: i32 = 24;
/// By the ranks that a passed pawn has advanced from its own back rank.
const PASSED: [i32; 8] = [0, 5, 10, 20, 40, 70, 120, 0];

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight => 320,
        Role::Bishop => 330,
        Role::Rook => 510,
        Role::Queen => 950,
        Role::King => 0,
    }
}

/// For the side to move.
pub fn evaluate(position: &Position, wins: &Wins) -> i32 {
    let (board, us) = (position.board(), position.turn());
    let minors = (board.knights() | board.bishops()).count();
    let phase =
        FULL_PHASE.min((minors + 2 * board.rooks().count() + 4 * board.queens().count()) as i32);
    let score = side(board, us, phase, wins) - side(board, !us, phase, wins);
    let leader = if score > 0 { us } else { !us };
    let own = board.by_color(leader);
    let lacks_mating_force = wins.is_empty()
        && own.is_disjoint(board.pawns() | board.rooks_and_queens())
        && own.count() <= 2;
    if lacks_mating_force {
        score / 16
    } else {
        score
    }
}

fn side(board: &Board, side: Color, phase: i32, wins: &Wins) -> i32 {
    let own = board.by_color(side);
    let pawns = own & board.pawns();
    let reach = |at: Square| (board.attacks_from(at) & !own).count() as i32;
    let at_home = |at: Square| i32::from(at.rank() == side.backrank());
    let mut score = 0;
    for at in pawns {
        score += worth(Role::Pawn) + pawn(board, side, at, phase, wins.races(side));
    }
    for at in own & board.knights() {
        score += worth(Role::Knight) + 9 * centrality(at) - 30 - 12 * at_home(at);
    }
    for at in own & board.bishops() {
        score += worth(Role::Bishop) + 2 * centrality(at) + 3 * reach(at) - 20 - 18 * at_home(at);
    }
    for at in own & board.rooks() {
        let on_open_file = pawns.is_disjoint(Bitboard::from(at.file()));
        score += worth(Role::Rook) + 2 * reach(at) + 15 * i32::from(on_open_file) - 10;
    }
    for at in own & board.queens() {
        let sleepers = (own & (board.knights() | board.bishops()) & side.backrank()).count() as i32;
        score += worth(Role::Queen) + reach(at) - 10 * sleepers * (1 - at_home(at));
    }
    if (own & board.bishops()).more_than_one() {
        score += 30;
    }
    score
        + board
            .king_of(side)
            .map_or(0, |at| king(board, side, at, phase))
}

fn pawn(board: &Board, side: Color, at: Square, phase: i32, races: bool) -> i32 {
    let rank = advance(side, at);
    let file = Bitboard::from(at.file());
    let neighbours =
        (file.shift(1) & !Bitboard::from(File::A)) | (file.shift(-1) & !Bitboard::from(File::H));
    let ahead = Bitboard::FULL.shift(side.fold_wb(8, -8) * (rank + 1));
    let (ours, theirs) = (board.by_piece(side.pawn()), board.by_piece((!side).pawn()));
    let mut score = 2 * rank + 22 * i32::from(Bitboard::CENTER.contains(at)) * phase / FULL_PHASE;
    if theirs.is_disjoint((file | neighbours) & ahead) {
        let passed = PASSED.get(rank as usize).copied().unwrap_or(0);
        score += if races {
            2 * passed
        } else {
            passed * (2 * FULL_PHASE - phase) / (2 * FULL_PHASE)
        };
    }
    score
        - 12 * i32::from(ours.is_disjoint(neighbours))
        - 12 * i32::from(ours.intersects(file & ahead))
}

/// Sheltered while there are pieces about, central afterwards, and hunting when the other king is nearly alone.
fn king(board: &Board, side: Color, at: Square, phase: i32) -> i32 {
    let shield = (attacks::king_attacks(at) & board.by_piece(side.pawn())).count() as i32;
    let on_wing = !matches!(at.file().char(), 'd' | 'e' | 'f');
    let shelter = 10 * shield.min(3) + 40 * i32::from(on_wing) - 25 * advance(side, at);
    let mut score = (shelter * phase + 8 * centrality(at) * (FULL_PHASE - phase)) / FULL_PHASE;
    let pieces = |side: Color| board.by_color(side) & !board.kings() & !board.pawns();
    if let Some(prey) = board
        .king_of(!side)
        .filter(|_| pieces(!side).is_empty() && pieces(side).any())
    {
        let apart = (at.file() - prey.file()).abs() + (at.rank() - prey.rank()).abs();
        score += 14 * (6 - centrality(prey)) + 12 * (14 - apart);
    }
    score
}

/// From 0 in a corner to 6 in the centre.
fn centrality(at: Square) -> i32 {
    let inward = |line: i32| line.min(7 - line);
    inward(i32::from(at.file())) + inward(i32::from(at.rank()))
}

fn advance(side: Color, at: Square) -> i32 {
    i32::from(side.relative_rank(at.rank()))
}
