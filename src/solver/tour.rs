//! The fewest moves in which the learner's pieces could stop on a set of squares if nothing stood in their way
//! (Held-Karp). No route is shorter, and a lone piece's is exactly as long, so the search hardly strays.

use rustc_hash::FxHashMap;

use super::budget::Budget;
use crate::lesson::{Aim, MOST_STARS, RouteGoal, Walk};
use crate::rules::{Bitboard, Piece, Square, attacks};

/// More moves than any tour takes.
const NEVER: u8 = u8::MAX;
/// The sums that one search may spend on sharing squares out among several pieces.
const MOST_SUMS: usize = 60_000_000;

/// Some of the targets, a bit for each.
type Set = usize;

/// The tours of one route's targets, worked out for each piece as it is needed.
pub struct Tours {
    targets: Vec<Square>,
    tables: FxHashMap<Piece, TourTable>,
    /// The length of the tour of every set, for a piece on a square.
    rows: FxHashMap<(Piece, Square), Vec<u8>>,
    sums_left: usize,
}

impl Tours {
    pub fn new(route: &RouteGoal, start: &Walk) -> Self {
        let targets = match route.aim {
            // The table doubles with each target, and the tour of some is still no longer than that of all.
            Aim::Stars(_) | Aim::Reach(_) | Aim::Capture(_) => {
                start.left.into_iter().take(MOST_STARS).collect()
            }
            Aim::Promote(_) | Aim::Castle { .. } => Vec::new(),
        };
        Self {
            targets,
            tables: FxHashMap::default(),
            rows: FxHashMap::default(),
            sums_left: MOST_SUMS,
        }
    }

    /// A number of moves that is surely still needed; none where a target is out of every piece's reach.
    pub async fn least_moves(&mut self, walk: &Walk, budget: &mut Budget) -> Option<u32> {
        let now = &walk.position;
        let is_left = |index: &usize| walk.left.contains(self.targets[*index]);
        let left: Set = (0..self.targets.len())
            .filter(is_left)
            .map(|index| 1 << index)
            .sum();
        // A pawn changes its way of moving, and castling moves two pieces at once.
        if left == 0
            || now
                .us()
                .intersects(now.board().pawns() | now.castling_rights())
        {
            return Some(0);
        }
        let pieces: Vec<(Piece, Square)> = now
            .us()
            .into_iter()
            .filter_map(|at| Some((now.piece_at(at)?, at)))
            .collect();
        let moves = match pieces[..] {
            [(piece, at)] => self.table(piece, budget).tour(at, left),
            _ => self.shared(&pieces, left, budget).await,
        };
        (moves != NEVER).then_some(moves.into())
    }

    fn table(&mut self, piece: Piece, budget: &mut Budget) -> &TourTable {
        self.tables.entry(piece).or_insert_with(|| {
            let count = self.targets.len();
            budget.add_work((count * count) << count);
            TourTable::new(piece, &self.targets)
        })
    }

    /// The best way to share the targets out; 0 once that has become too dear.
    async fn shared(&mut self, pieces: &[(Piece, Square)], left: Set, budget: &mut Budget) -> u8 {
        let (per_piece, for_last) = (3_usize.pow(left.count_ones()), 1 << left.count_ones());
        let sums = per_piece * pieces.len().saturating_sub(2) + for_last;
        let Some(sums_left) = self.sums_left.checked_sub(sums) else {
            return 0;
        };
        self.sums_left = sums_left;
        let sets = 1 << self.targets.len();
        for &(piece, at) in pieces {
            if !self.rows.contains_key(&(piece, at)) {
                let table = self.table(piece, budget);
                let row = (0..sets).map(|set| table.tour(at, set)).collect();
                self.rows.insert((piece, at), row);
                budget.add_work(sets * self.targets.len());
                budget.pause_if_due().await;
            }
        }
        let rows: Vec<&[u8]> = pieces
            .iter()
            .filter_map(|piece| Some(&self.rows.get(piece)?[..]))
            .collect();
        let [first, between @ .., last] = &rows[..] else {
            return NEVER;
        };
        let split = |ours: &[u8], theirs: &[u8], set: Set| {
            subsets(set)
                .map(|part| ours[part].saturating_add(theirs[set ^ part]))
                .min()
                .unwrap_or(NEVER)
        };
        let mut together = first.to_vec();
        for row in between {
            // Larger sets come first, so the smaller ones that they read are still without this piece.
            subsets(left).for_each(|set| together[set] = split(&together, row, set));
            budget.add_work(per_piece);
            budget.pause_if_due().await;
        }
        budget.add_work(for_last);
        split(&together, last, left)
    }
}

/// From the whole set down to the empty one.
fn subsets(set: Set) -> impl Iterator<Item = Set> {
    std::iter::successors(Some(set), move |part| {
        part.checked_sub(1).map(|less| less & set)
    })
}

/// One piece's tours on an empty board.
struct TourTable {
    /// For each target, the moves to it from each square.
    distances: Vec<[u8; 64]>,
    /// For each set, the tour of it from each target.
    onward: Vec<[u8; MOST_STARS]>,
}

impl TourTable {
    fn new(piece: Piece, targets: &[Square]) -> Self {
        let distances = targets
            .iter()
            .map(|target| distances(piece, *target))
            .collect();
        let mut table = Self {
            distances,
            onward: Vec::new(),
        };
        for set in 0..1 << targets.len() {
            let mut tours = [NEVER; MOST_STARS];
            for (index, from) in targets
                .iter()
                .enumerate()
                .filter(|(index, _)| set & 1 << index == 0)
            {
                tours[index] = table.tour(*from, set);
            }
            table.onward.push(tours);
        }
        table
    }

    fn tour(&self, from: Square, set: Set) -> u8 {
        let (mut best, mut untried) = (if set == 0 { 0 } else { NEVER }, set);
        while untried != 0 {
            let next = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            let rest = self.onward[set ^ 1 << next][next];
            best = best.min(self.distances[next][from as usize].saturating_add(rest));
        }
        best
    }
}

fn distances(piece: Piece, target: Square) -> [u8; 64] {
    let mut distances = [NEVER; 64];
    // The target is not counted as reached, since a piece that starts on a star must leave it and come back.
    let (mut reached, mut frontier, mut moves) = (Bitboard::EMPTY, Bitboard::from(target), 0);
    while frontier.any() {
        let further = frontier
            .into_iter()
            .map(|from| attacks::attacks(from, piece, Bitboard::EMPTY));
        frontier = further.fold(Bitboard::EMPTY, |all, more| all | more) & !reached;
        (reached, moves) = (reached | frontier, moves + 1);
        frontier
            .into_iter()
            .for_each(|square| distances[square as usize] = moves);
    }
    distances
}
