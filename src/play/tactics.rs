//! The coach's search. Unlike the opponent's it counts nothing but points and wins, so that a score is a fact
//! which a line of moves can show.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Wins;
use super::node::{MateScore, Node, SLICE, hash};
use crate::rules::{Bitboard, Move, Position, Role, attacks, origin, value};
use crate::task::pause;

/// The score of a game that is won, less the half-moves that it takes.
const WIN: i32 = 1_000;
const MATE: MateScore = MateScore {
    win: WIN,
    per_ply: 1,
};
/// Any score from here up is a forced win.
pub(super) const DECISIVE: i32 = WIN / 2;
const MAX_PLY: usize = 24;

/// The best play of both sides, and the lead that it leaves to the side which moves first.
#[derive(Clone)]
pub(super) struct Variation {
    pub moves: Vec<Move>,
    pub score: i32,
}

/// Alpha-beta with quiescence, in which an answer to check costs no depth. Every result is none once the
/// budget is spent.
pub(super) struct Tactics {
    pub wins: Wins,
    nodes: u32,
    limit: u32,
    pause_at: u32,
    /// The move that was best in a position at the last visit.
    best: FxHashMap<u64, Move>,
    /// At each ply, the last quiet move that refuted another.
    killers: [Option<Move>; MAX_PLY + 1],
    /// The principal variation from each ply.
    pv: [Vec<Move>; MAX_PLY + 2],
}

impl Tactics {
    pub fn new(wins: &Wins) -> Self {
        Self {
            wins: wins.clone(),
            nodes: 0,
            limit: 0,
            pause_at: SLICE,
            best: FxHashMap::default(),
            killers: Default::default(),
            pv: Default::default(),
        }
    }

    /// Sets the budget: so many nodes from now.
    pub fn allow(&mut self, nodes: u32) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    pub async fn variation(&mut self, node: &Node, depth: i32) -> Option<Variation> {
        let score = self.negamax(node, depth, -WIN, WIN).await?;
        Some(Variation {
            moves: self.pv[node.ply].clone(),
            score,
        })
    }

    /// Whether `mv` leaves its player at least `score`, searching `depth` half-moves beyond it.
    pub async fn secures(&mut self, node: &Node, mv: Move, score: i32, depth: i32) -> Option<bool> {
        Some(
            self.negamax(&node.after(mv), depth, -score, 1 - score)
                .await?
                <= -score,
        )
    }

    async fn negamax(&mut self, node: &Node, depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        if self.nodes >= self.pause_at {
            self.pause_at = self.nodes + SLICE;
            pause().await;
        }
        if depth <= 0 || node.ply >= MAX_PLY {
            return self.quiescence(node, alpha, beta);
        } else if let Some(score) = self.visit(node)? {
            return Some(score);
        }
        let position = &node.position;
        let (in_check, key) = (position.is_check(), (depth > 1).then(|| hash(position)));
        // On the last ply a quiet move can do no better than keep the points as they are.
        let is_futile = depth == 1 && !in_check && node.lead <= alpha && self.wins.is_empty();
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return Some(MATE.without_moves(node, &self.wins));
        }
        let mut best = -WIN;
        if is_futile {
            moves.retain(|mv| mv.is_capture() || mv.is_promotion() || gives_check(position, *mv));
            best = node.lead;
        }
        self.order(
            node,
            &mut moves,
            key.and_then(|key| self.best.get(&key).copied()),
        );
        let depth = depth - i32::from(!in_check);
        for mv in moves {
            let next = node.after(mv);
            let score = -Box::pin(self.negamax(&next, depth, -beta, -alpha)).await?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.best.extend(key.map(|key| (key, mv)));
                if score >= beta {
                    self.killers[node.ply] = if mv.is_capture() {
                        self.killers[node.ply]
                    } else {
                        Some(mv)
                    };
                    break;
                }
                self.update_pv(node.ply, mv);
            }
        }
        Some(best)
    }

    /// Follows captures, promotions and the answers to check until the position is quiet.
    fn quiescence(&mut self, node: &Node, mut alpha: i32, beta: i32) -> Option<i32> {
        if let Some(score) = self.visit(node)? {
            return Some(score);
        }
        let position = &node.position;
        let (in_check, is_chess) = (position.is_check(), self.wins.is_empty());
        if (!is_chess || position.us().count() <= 3) && !position.can_move() {
            return Some(MATE.without_moves(node, &self.wins));
        } else if node.ply >= MAX_PLY || !in_check && node.lead >= beta {
            return Some(node.lead);
        }
        let mut best = if in_check {
            MATE.mated(node)
        } else {
            node.lead
        };
        alpha = alpha.max(best);
        let mut moves = Vec::new();
        let targets = if in_check {
            Bitboard::FULL
        } else {
            position.them() | (!position.turn()).backrank()
        };
        position.each_move_to(targets, &mut |mv| {
            let needed = if is_chess { alpha - node.lead } else { 0 };
            if in_check
                || Position::gain(mv) > needed && !(is_chess && is_losing_capture(position, mv))
            {
                moves.push(mv);
            }
        });
        self.order(node, &mut moves, None);
        for mv in moves {
            let score = -self.quiescence(&node.after(mv), -beta, -alpha)?;
            best = best.max(score);
            if score >= beta {
                return Some(score);
            } else if score > alpha {
                alpha = score;
                self.update_pv(node.ply, mv);
            }
        }
        // A capture that was passed over could still have come up to `alpha`.
        Some(if in_check { best } else { alpha })
    }

    /// Counts the node, and gives its score if the last move has ended the game.
    fn visit(&mut self, node: &Node) -> Option<Option<i32>> {
        self.nodes += 1;
        self.pv[node.ply].clear();
        let position = &node.position;
        // Quiescence cannot pause, so it gives up where the captures are too many for a few slices.
        (self.nodes <= self.limit.min(self.pause_at + 4 * SLICE)).then(|| {
            match self.wins.is_empty() {
                true => {
                    (position.board().occupied().count() <= 4 && position.is_dead()).then_some(0)
                }
                false => MATE.variant_end(node, &self.wins),
            }
        })
    }

    fn update_pv(&mut self, ply: usize, mv: Move) {
        self.pv[ply] = std::iter::once(mv)
            .chain(self.pv[ply + 1].iter().copied())
            .collect();
    }

    /// The move that was best before, captures that pay, the killer, quiet moves, and then the other captures.
    fn order(&self, node: &Node, moves: &mut Vec<Move>, first: Option<Move>) {
        let mut early = Vec::new();
        let mut late = Vec::new();
        let killer = self.killers[node.ply];
        moves.retain(|&mv| {
            match Position::gain(mv) {
                _ if first == Some(mv) => early.push((WIN, mv)),
                0 if killer == Some(mv) => early.push((0, mv)),
                0 => return true,
                _ if is_losing_capture(&node.position, mv) => late.push(mv),
                gain => early.push((10 * gain - mv.role() as i32, mv)),
            }
            false
        });
        early.sort_by_key(|(rank, _)| Reverse(*rank));
        moves.splice(..0, early.into_iter().map(|(_, mv)| mv));
        moves.append(&mut late);
    }
}

/// Takes a defended man with a dearer one.
fn is_losing_capture(position: &Position, mv: Move) -> bool {
    value(mv.role()) > Position::gain(mv) && position.attackers(mv.to(), !position.turn()).any()
}

fn gives_check(position: &Position, mv: Move) -> bool {
    let Some(king) = position.board().king_of(!position.turn()) else {
        return false;
    };
    let in_line = |square| attacks::ray(king, square).any();
    let is_possible = in_line(origin(mv))
        || mv.is_castle()
        || if mv.role() == Role::Knight {
            king.distance(mv.to()) == 2
        } else {
            in_line(mv.to())
        };
    is_possible && position.after(mv).is_check()
}
