//! Whether a set position is a forced mate, and for whom. Every search is bounded, and the larger the file the sooner.

use super::solution::is_avoidable;
use crate::lesson::ForcedResult;
use crate::rules::pgn::{GameTree, Tags};
use crate::rules::{Game, Move, Position};
use crate::solver::{ForcingSearch, shortest_mate};
use crate::task::pause;

/// How deep to look where the file says nothing of a mate, and where it does.
const DEPTH: u32 = 5;
const CLAIMED_DEPTH: u32 = 8;
/// An author's mate may be this much slower than the quickest, and still count.
const SLACK: u32 = 2;
/// Every way to a mate this near is cheap to find.
const NEAR: u32 = 3;

/// A mate to ask for.
pub struct Mate {
    /// The loser's move that is played first.
    pub lead_in: Option<Move>,
    /// The node from which the author's own moves go on, unless the file has none.
    pub at: usize,
    pub moves: u32,
    pub first: Move,
}

/// How many moves one search may try.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The line ends in a short mate, or the file says that there is one.
    claimed: u32,
    /// The file gives no solution, or a long mate.
    bare: u32,
    /// The file's solution is not a mate, so one is unlikely.
    other: u32,
}

impl Effort {
    pub fn for_file_of(games: usize) -> Self {
        let share = |all: u32, least: u32, most: u32| {
            (all / games.clamp(1, 1 << 20) as u32).clamp(least, most)
        };
        Self {
            claimed: share(200_000_000, 100_000, 3_000_000),
            bare: share(10_000_000, 5_000, 300_000),
            other: share(2_000_000, 500, 50_000),
        }
    }
}

pub async fn find(record: &GameTree, tags: &Tags, effort: Effort) -> Option<Mate> {
    let start = record.node(GameTree::START);
    let line: Vec<usize> = record.line_from(GameTree::START).collect();
    let search = async |ply: usize| {
        let at = *line.get(ply)?;
        let node = record.node(at);
        let side = node.position.turn();
        if tags.solver.is_some_and(|solver| solver != side) || ply > 0 && node.mv.is_none() {
            return None;
        }
        let end = &record.end().position;
        let by_line =
            (end.is_checkmate() && end.turn() != side).then_some((line.len() - ply) as u32 / 2);
        let (depth, nodes) = match tags.mate_in.filter(|_| ply == 0).or(by_line) {
            Some(..=DEPTH) => (DEPTH, effort.claimed),
            // So long a mate is proved cheaply, among few pieces, or not at all.
            Some(moves @ ..=CLAIMED_DEPTH) => (moves, effort.bare),
            _ if ply == 0 && (line.len() == 1 || tags.task.is_some()) => (DEPTH, effort.bare),
            _ => (DEPTH, effort.other),
        };
        let quickest = shortest_mate(&node.position, depth, nodes).await.ok()?;
        let ways = node.children.iter().map(|at| record.node(*at)).enumerate();
        let authors = ways.filter(|(place, way)| way.is_good() || *place == 0 && !way.is_bad());
        let slower = authors
            .filter(|(_, way)| way.mv.is_some_and(|mv| mv != quickest.first))
            .take(4);
        let mut moves = quickest.moves;
        for (_, way) in slower {
            let rest = against_best_defence(&way.position, quickest.moves + SLACK - 1, nodes / 4);
            moves = rest.await.map_or(moves, |rest| moves.max(1 + rest.moves));
        }
        Some(Mate {
            lead_in: node.mv,
            at,
            moves,
            first: quickest.first,
        })
    };
    // Where the author shows the defence, that is the exercise, and not the mate that follows the mistake.
    for ply in 0..=usize::from(!is_avoidable(record)) {
        if let Some(mate) = search(ply).await {
            return Some(mate);
        }
    }
    if !start.children.is_empty() {
        return None;
    }
    against_best_defence(&start.position, DEPTH, effort.bare).await
}

/// The move that puts mate off longest, where the side to move is mated whatever it does.
async fn against_best_defence(position: &Position, depth: u32, nodes: u32) -> Option<Mate> {
    let defences = position.legal_moves();
    let share = nodes / defences.len().max(1) as u32;
    let mut mates = Vec::new();
    for mv in defences {
        pause().await;
        let found = shortest_mate(&position.after(mv), depth, share)
            .await
            .ok()?;
        mates.push(Mate {
            lead_in: Some(mv),
            at: GameTree::START,
            moves: found.moves,
            first: found.first,
        });
    }
    mates.into_iter().max_by_key(|mate| mate.moves)
}

/// The moves that mate as soon as `line` does, where the mate that ends it is near. A mate too long to be an exercise
/// of its own still has more ways than one towards its end.
pub async fn as_quick_as(record: &GameTree, position: &Position, line: &[usize]) -> Vec<Move> {
    let mates = line.len() % 2 == 1
        && line
            .last()
            .is_some_and(|at| record.node(*at).position.is_checkmate());
    let moves = line.len().div_ceil(2) as u32;
    if !mates || !(2..=NEAR).contains(&moves) {
        return Vec::new();
    }
    let search = ForcingSearch::new(ForcedResult::Mate, &Game::new(position.clone()));
    let plan = search.plan_in_slices(moves).await;
    plan.map(|plan| plan.answers).unwrap_or_default()
}
