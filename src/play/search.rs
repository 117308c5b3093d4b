//! The opponent's search: alpha-beta within a budget of nodes.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Wins;
use super::evaluate::{evaluate, worth};
use super::node::{MateScore, Node, SLICE, hash};
use crate::rules::{Game, Move, Position, Role, origin};
use crate::task::{Task, pause};

const WIN: i32 = 1_000_000;
/// A quicker win outweighs any bonus for a move.
const MATE: MateScore = MateScore {
    win: WIN,
    per_ply: 1_000,
};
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

/// Each candidate comes with a bonus to its score, whatever its merit.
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
        history: vec![0; 64 * 64],
    };
    let root = Node::root(game.position(), game.last_move());
    Task::new(search.choose(root, candidates))
}

/// What an earlier visit found: the score lies between the bounds.
#[derive(Clone, Copy)]
struct TranspositionEntry {
    depth: i32,
    lower_bound: i32,
    upper_bound: i32,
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
    /// The history heuristic: how well each quiet move, by its two squares, has refuted others.
    history: Vec<i32>,
}

impl Search {
    async fn choose(mut self, root: Node, mut candidates: Vec<(Move, i32)>) -> Option<Move> {
        self.path.push(hash(&root.position));
        candidates.sort_by_key(|(mv, _)| Reverse(self.ordering_score(*mv)));
        'deepening: for depth in 1..=self.limits.depth {
            let mut best = -2 * WIN;
            for (index, (mv, bonus)) in candidates.clone().into_iter().enumerate() {
                let Some(score) = self
                    .negamax(root.after(mv), depth - 1, -2 * WIN, bonus - best)
                    .await
                else {
                    break 'deepening;
                };
                if bonus - score > best {
                    best = bonus - score;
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
    async fn negamax(&mut self, node: Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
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
        if let Some(score) = self.variant_end(&node) {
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
        let entry = self.transpositions.get(&key).copied();
        match entry.filter(|entry| entry.depth >= depth) {
            Some(entry) if entry.lower_bound >= beta || entry.lower_bound == entry.upper_bound => {
                return Some(entry.lower_bound);
            }
            Some(entry) if entry.upper_bound <= alpha => {
                return Some(entry.upper_bound);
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
                entry.and_then(|entry| entry.best),
            )
            .await;
        self.path.pop();
        let (score, best) = tried?;
        // A win's score counts from the root, so it would be wrong on another path.
        let sound = score.abs() < DECISIVE;
        let lower_bound = if sound && score > alpha {
            score
        } else {
            -3 * WIN
        };
        let upper_bound = if sound && score < beta {
            score
        } else {
            3 * WIN
        };
        self.transpositions.insert(
            key,
            TranspositionEntry {
                depth,
                lower_bound,
                upper_bound,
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
            return Some((MATE.without_moves(node, &self.wins), None));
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
            // Late move reduction: a late quiet move gets a short look first, and a full one only if it surprises.
            if depth >= 3 && index >= 4 && quiet && !in_check && !next.position.is_check() {
                let reduced =
                    -Box::pin(self.negamax(node.after(mv), depth - 2, -alpha - 1, -alpha)).await?;
                if reduced <= alpha {
                    best.0 = best.0.max(reduced);
                    continue;
                }
            }
            let score = -Box::pin(self.negamax(next, depth - 1, -beta, -alpha)).await?;
            if score > best.0 {
                best = (score, Some(mv));
                alpha = alpha.max(score);
            }
            if score >= beta {
                if let Some(count) = self.history.get_mut(from_to(mv)).filter(|_| quiet) {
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
        if let Some(score) = self.variant_end(node) {
            return score;
        }
        let in_check = position.is_check();
        if (in_check || position.us().count() <= 4 || !self.wins.is_empty()) && !position.can_move()
        {
            return MATE.without_moves(node, &self.wins);
        }
        let stand_pat = evaluate(position, &self.wins);
        // The last test bounds a slice in a position with a great many captures.
        if captures == 0 || !in_check && stand_pat >= beta || self.nodes > self.pause_at + SLICE {
            return stand_pat;
        }
        let mut moves = Vec::new();
        position.each_move(&mut |mv| {
            if in_check || self.is_worth_searching(position, mv, alpha - stand_pat) {
                moves.push(mv);
            }
        });
        moves.sort_by_key(|mv| Reverse(self.ordering_score(*mv)));
        let mut best = if in_check {
            MATE.mated(node)
        } else {
            stand_pat
        };
        for mv in moves {
            alpha = alpha.max(best);
            best = best.max(-self.quiescence(&node.after(mv), captures - 1, -beta, -alpha));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Delta pruning, and no capture of a defended man by a dearer one.
    fn is_worth_searching(&self, position: &Position, mv: Move, needed: i32) -> bool {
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

    fn variant_end(&mut self, node: &Node) -> Option<i32> {
        MATE.variant_end(node, &self.wins)
            .inspect(|_| self.nodes += 1)
    }

    /// The order in which to try moves: big captures by small men first (MVV-LVA).
    fn ordering_score(&self, mv: Move) -> i32 {
        match mv.capture().map_or(0, worth) + mv.promotion().map_or(0, worth) {
            0 => self.history.get(from_to(mv)).copied().unwrap_or(0),
            gain => WIN + 10 * gain - mv.role() as i32,
        }
    }
}

fn from_to(mv: Move) -> usize {
    64 * usize::from(origin(mv)) + usize::from(mv.to())
}
