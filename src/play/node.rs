//! What the opponent's search and the coach's have in common: a node, its key, and the scores of a finished game.

use super::Wins;
use crate::rules::{Move, Position, Role};

/// Nodes between pauses: about a millisecond.
pub(super) const SLICE: u32 = 2_000;

/// A position in a search.
#[derive(Clone)]
pub(super) struct Node {
    pub position: Position,
    /// The points by which the side to move leads.
    pub lead: i32,
    previous: Option<Move>,
    pub last: Option<Move>,
    /// Half-moves from the root.
    pub ply: usize,
}

impl Node {
    pub fn root(position: &Position, last: Option<Move>) -> Self {
        Self {
            position: position.clone(),
            lead: position.lead(),
            previous: None,
            last,
            ply: 0,
        }
    }

    pub fn after(&self, mv: Move) -> Self {
        Self {
            position: self.position.after(mv),
            lead: -self.lead - Position::gain(mv),
            previous: self.last,
            last: Some(mv),
            ply: self.ply + 1,
        }
    }
}

/// How a search scores the end of a game, for the side to move. Any win is scored as a mate is.
pub(super) struct MateScore {
    /// For a win at the root.
    pub win: i32,
    /// Taken off for each half-move that the win takes.
    pub per_ply: i32,
}

impl MateScore {
    pub fn mated(&self, node: &Node) -> i32 {
        node.ply as i32 * self.per_ply - self.win
    }

    /// Where there is no legal move: a loss, or a draw by stalemate.
    pub fn without_moves(&self, node: &Node, wins: &Wins) -> i32 {
        if wins.must_move(&node.position) {
            self.mated(node)
        } else {
            0
        }
    }

    /// Where the last move has decided a mini-game, by a promotion or a capture.
    pub fn variant_end(&self, node: &Node, wins: &Wins) -> Option<i32> {
        let (winner, _) = wins.reached(&node.position, node.previous, node.last)?;
        Some(if winner == node.position.turn() {
            -self.mated(node)
        } else {
            self.mated(node)
        })
    }
}

/// 64 bits on every platform, so that a seed gives the same game in a browser.
pub(super) fn hash(position: &Position) -> u64 {
    let board = position.board();
    let passed = position.en_passant_square().map_or(0, u64::from);
    let state = position.castling_rights().0 ^ (passed << 16) ^ ((position.turn() as u64) << 32);
    Role::ALL
        .map(|role| board.by_role(role).0)
        .into_iter()
        .chain([board.white().0, state])
        .fold(0, |hash, bits| {
            let product = u128::from(hash ^ bits ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
}
