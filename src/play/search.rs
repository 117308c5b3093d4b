//! The opponent's search: alpha-beta within a budget of nodes.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Wins;
use super::evaluate::{evaluate, worth};
use crate::rules::{Game, Move, Position, Role, origin};
use crate::task::{Task, pause};

/// Nodes between pauses: about a millisecond.
pub(super) const SLICE: u32 = 2_000;
const WIN: i32 = 1_000_000;
/// A quicker win outweighs any liking for a move.
const PER_PLY: i32 = 1_000;
const MAX_PLY: usize = 48;
const DECISIVE: i32 = WIN / 2;

/// How far a player looks.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    /// Half-moves, the player's own included.
    pub depth: i32,
    /// Half-moves of captures followed beyond the depth.
    pub captures: u8,
    pub nodes: u32,
}

/// Each candidate comes with how much the player likes it, whatever its merit.
pub(super) fn choose(
    game: &Game,
    wins: &Wins,
    limits: SearchLimits,
    candidates: Vec<(Move, i32)>,
) -> Task<Option<Move>> {
    let search = Search {
        wins: wins.clone(),
        limits,
        nodes: 0,
        pause_at: SLICE,
        path: game
            .history()
            .iter()
            .map(|(position, _)| hash(position))
            .collect(),
        transpositions: FxHashMap::default(),
        cutoffs: vec![0; 64 * 64],
    };
    let root = Node {
        position: game.position().clone(),
        previous: None,
        last: game.last_move(),
        ply: 0,
    };
    Task::new(search.choose(root, candidates))
}

struct Node {
    position: Position,
    previous: Option<Move>,
    last: Option<Move>,
    ply: usize,
}

impl Node {
    fn after(&self, mv: Move) -> Self {
        Self {
            position: self.position.after(mv),
            previous: self.last,
            last: Some(mv),
            ply: self.ply + 1,
        }
    }

    fn lost(&self) -> i32 {
        self.ply as i32 * PER_PLY - WIN
    }
}

/// What an earlier visit found: the score lies between the bounds.
#[derive(Clone, Copy)]
struct TranspositionEntry {
    depth: i32,
    at_least: i32,
    at_most: i32,
    best: Option<Move>,
}

struct Search {
    wins: Wins,
    limits: SearchLimits,
    nodes: u32,
    pause_at: u32,
    /// The positions of the game and of the line being tried.
    path: Vec<u64>,
    transpositions: FxHashMap<u64, TranspositionEntry>,
    /// How well each quiet move, by its two squares, has refuted others.
    cutoffs: Vec<i32>,
}

impl Search {
    async fn choose(mut self, root: Node, mut candidates: Vec<(Move, i32)>) -> Option<Move> {
        self.path.push(hash(&root.position));
        candidates.sort_by_key(|(mv, _)| Reverse(self.ordering_score(*mv)));
        'deepening: for depth in 1..=self.limits.depth {
            let mut best = -2 * WIN;
            for (index, (mv, liking)) in candidates.clone().into_iter().enumerate() {
                let Some(score) = self
                    .score(root.after(mv), depth - 1, -2 * WIN, liking - best)
                    .await
                else {
                    break 'deepening;
                };
                if liking - score > best {
                    best = liking - score;
                    candidates.get_mut(..=index)?.rotate_right(1);
                }
            }
            if best.abs() > DECISIVE || candidates.len() == 1 {
                break;
            }
        }
        candidates.first().map(|(mv, _)| *mv)
    }

    /// For the side to move; none once the budget is spent.
    async fn score(&mut self, node: Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.nodes >= self.limits.nodes {
            return None;
        }
        if self.nodes >= self.pause_at {
            self.pause_at = self.nodes + SLICE;
            pause().await;
        }
        let (position, key) = (&node.position, hash(&node.position));
        let repeated = self
            .path
            .iter()
            .rev()
            .take(position.halfmoves() as usize)
            .any(|seen| *seen == key);
        if let Some(score) = self.decided(&node) {
            return Some(score);
        } else if repeated
            || position.is_dead()
            || position.halfmoves() >= 100 && position.can_move()
        {
            self.nodes += 1;
            return Some(0);
        } else if depth <= 0 || node.ply >= MAX_PLY {
            return Some(self.quiescence(&node, self.limits.captures, alpha, beta));
        }
        self.nodes += 1;
        let transpositions = self.transpositions.get(&key).copied();
        match transpositions.filter(|transpositions| transpositions.depth >= depth) {
            Some(transpositions)
                if transpositions.at_least >= beta
                    || transpositions.at_least == transpositions.at_most =>
            {
                return Some(transpositions.at_least);
            }
            Some(transpositions) if transpositions.at_most <= alpha => {
                return Some(transpositions.at_most);
            }
            _ => {}
        }
        self.path.push(key);
        let tried = self
            .try_moves(
                &node,
                depth,
                alpha,
                beta,
                transpositions.and_then(|transpositions| transpositions.best),
            )
            .await;
        self.path.pop();
        let (score, best) = tried?;
        // A win's score counts from the root, so it would be wrong on another path.
        let sound = score.abs() < DECISIVE;
        let at_least = if sound && score > alpha {
            score
        } else {
            -3 * WIN
        };
        let at_most = if sound && score < beta {
            score
        } else {
            3 * WIN
        };
        self.transpositions.insert(
            key,
            TranspositionEntry {
                depth,
                at_least,
                at_most,
                best,
            },
        );
        Some(score)
    }

    async fn try_moves(
        &mut self,
        node: &Node,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        first: Option<Move>,
    ) -> Option<(i32, Option<Move>)> {
        let mut moves = node.position.legal_moves();
        if moves.is_empty() {
            return Some((self.stuck(node), None));
        }
        moves.sort_by_cached_key(|mv| {
            Reverse(if Some(*mv) == first {
                i32::MAX
            } else {
                self.ordering_score(*mv)
            })
        });
        let in_check = node.position.is_check();
        let depth = depth + i32::from(in_check);
        let mut best = (-2 * WIN, None);
        for (index, mv) in moves.into_iter().enumerate() {
            let next = node.after(mv);
            let quiet = !mv.is_capture() && !mv.is_promotion();
            // A late quiet move gets a short look first, and a full one only if it surprises.
            if depth >= 3 && index >= 4 && quiet && !in_check && !next.position.is_check() {
                let glance =
                    -Box::pin(self.score(node.after(mv), depth - 2, -alpha - 1, -alpha)).await?;
                if glance <= alpha {
                    best.0 = best.0.max(glance);
                    continue;
                }
            }
            let score = -Box::pin(self.score(next, depth - 1, -beta, -alpha)).await?;
            if score > best.0 {
                best = (score, Some(mv));
                alpha = alpha.max(score);
            }
            if score >= beta {
                if let Some(count) = self.cutoffs.get_mut(squares(mv)).filter(|_| quiet) {
                    *count += depth * depth;
                }
                break;
            }
        }
        Some(best)
    }

    /// Follows captures and promotions until the position is quiet.
    fn quiescence(&mut self, node: &Node, captures: u8, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let position = &node.position;
        if let Some(score) = self.decided(node) {
            return score;
        }
        let in_check = position.is_check();
        if (in_check || position.us().count() <= 4 || !self.wins.is_empty()) && !position.can_move()
        {
            return self.stuck(node);
        }
        let standing = evaluate(position, &self.wins);
        // The last test bounds a slice in a position with a great many captures.
        if captures == 0 || !in_check && standing >= beta || self.nodes > self.pause_at + SLICE {
            return standing;
        }
        let mut moves = Vec::new();
        position.each_move(&mut |mv| {
            if in_check || self.may_pay(position, mv, alpha - standing) {
                moves.push(mv);
            }
        });
        moves.sort_by_key(|mv| Reverse(self.ordering_score(*mv)));
        let mut best = if in_check { node.lost() } else { standing };
        for mv in moves {
            alpha = alpha.max(best);
            best = best.max(-self.quiescence(&node.after(mv), captures - 1, -beta, -alpha));
            if best >= beta {
                break;
            }
        }
        best
    }

    fn may_pay(&self, position: &Position, mv: Move, needed: i32) -> bool {
        let pays = |taken: Role| {
            let gives_more = worth(mv.role()) > worth(taken) + 50;
            worth(taken) + 200 > needed
                && !(gives_more && position.attackers(mv.to(), !position.turn()).any())
        };
        mv.promotion() == Some(Role::Queen)
            || mv
                .capture()
                .is_some_and(|taken| !self.wins.is_empty() || pays(taken))
    }

    fn decided(&mut self, node: &Node) -> Option<i32> {
        let (winner, _) = self
            .wins
            .reached(&node.position, node.previous, node.last)?;
        self.nodes += 1;
        Some(if winner == node.position.turn() {
            -node.lost()
        } else {
            node.lost()
        })
    }

    fn stuck(&self, node: &Node) -> i32 {
        if self.wins.must_move(&node.position) {
            node.lost()
        } else {
            0
        }
    }

    /// The order in which to try moves: big captures by small men first.
    fn ordering_score(&self, mv: Move) -> i32 {
        match mv.capture().map_or(0, worth) + mv.promotion().map_or(0, worth) {
            0 => self.cutoffs.get(squares(mv)).copied().unwrap_or(0),
            gain => WIN + 10 * gain - mv.role() as i32,
        }
    }
}

fn squares(mv: Move) -> usize {
    64 * usize::from(origin(mv)) + usize::from(mv.to())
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
