//! Shortest routes on a practice board, by A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::tour::Tours;
use super::{NoPlan, Plan};
use crate::lesson::{RouteGoal, Walk};
use crate::rules::{Bitboard, Key, Move, Position, Role, destination};
use crate::task::block_on;

const BUDGET: u32 = 400_000;

/// What is known of a walk that the search has reached.
struct Visit {
    /// The fewest moves in which it was reached.
    moves: u32,
    /// Whether it lies on a shortest route, once that has been asked.
    is_on_route: Option<bool>,
}

struct RouteSearch<'a> {
    route: &'a RouteGoal,
    tours: Tours,
    budget: Budget,
    visits: FxHashMap<(Key, Bitboard), Visit>,
}

pub fn shortest(route: &RouteGoal, start: &Walk) -> Result<Plan, NoPlan> {
    block_on(shortest_in_slices(route, start))
}

/// Par alone, which costs less than all the ways to it.
pub async fn fewest_moves(route: &RouteGoal, start: &Walk) -> Result<u32, NoPlan> {
    let (par, _) = RouteSearch::new(route, start).par(start).await?;
    Ok(par)
}

/// Par, and the first moves of the shortest routes.
pub async fn shortest_in_slices(route: &RouteGoal, start: &Walk) -> Result<Plan, NoPlan> {
    let mut search = RouteSearch::new(route, start);
    let (par, first) = search.par(start).await?;
    search.budget = Budget::new(BUDGET);
    let (mut answers, mut is_complete) = (Vec::new(), true);
    for mv in start.position.legal_moves() {
        let verdict = if Some(mv) == first {
            Ok(true)
        } else {
            search.keeps_to_par(start, mv, 1, par).await
        };
        is_complete &= verdict.is_ok();
        answers.extend((verdict == Ok(true)).then_some(mv));
    }
    answers.sort_by_key(|mv| oddity(&start.position, *mv));
    Ok(Plan {
        par,
        answers,
        is_complete,
    })
}

impl<'a> RouteSearch<'a> {
    fn new(route: &'a RouteGoal, start: &Walk) -> Self {
        Self {
            route,
            tours: Tours::new(route, start),
            budget: Budget::new(BUDGET),
            visits: FxHashMap::default(),
        }
    }

    async fn least_moves(&mut self, walk: &Walk) -> Option<u32> {
        let least = self.route.least_moves(walk)?;
        Some(least.max(self.tours.least_moves(walk, &mut self.budget).await?))
    }

    /// The length of a shortest route, and its first move.
    async fn par(&mut self, start: &Walk) -> Result<(u32, Option<Move>), NoPlan> {
        let least = self.least_moves(start).await.ok_or(NoPlan::Impossible)?;
        self.visits.insert(
            key(start),
            Visit {
                moves: 0,
                is_on_route: None,
            },
        );
        let mut walks = vec![(start.clone(), None)];
        // Among equal estimates the deeper go first, since one of the many equal routes is enough.
        let mut queue = BinaryHeap::from([(Reverse(least), 0, 0)]);
        while let Some((_, moves, index)) = queue.pop() {
            self.budget.pause_if_due().await;
            let (walk, first) = walks[index].clone();
            if walk.left.is_empty() {
                return Ok((moves, first));
            }
            if self
                .visits
                .get(&key(&walk))
                .is_some_and(|visit| visit.moves < moves)
            {
                continue;
            }
            for mv in walk.position.legal_moves() {
                self.budget.spend()?;
                let Ok(next) = self.route.judge(&walk, mv) else {
                    continue;
                };
                let key = key(&next);
                if self
                    .visits
                    .get(&key)
                    .is_some_and(|visit| visit.moves <= moves + 1)
                {
                    continue;
                }
                self.visits.insert(
                    key,
                    Visit {
                        moves: moves + 1,
                        is_on_route: None,
                    },
                );
                if let Some(least) = self.least_moves(&next).await {
                    queue.push((Reverse(moves + 1 + least), moves + 1, walks.len()));
                    walks.push((next, first.or(Some(mv))));
                }
            }
        }
        Err(NoPlan::Impossible)
    }

    /// Whether the route can still end at par if `mv` is its move number `moves`.
    async fn keeps_to_par(
        &mut self,
        walk: &Walk,
        mv: Move,
        moves: u32,
        par: u32,
    ) -> Result<bool, NoPlan> {
        self.budget.spend()?;
        let Ok(next) = self.route.judge(walk, mv) else {
            return Ok(false);
        };
        let key = key(&next);
        match self.visits.get(&key) {
            Some(visit) if visit.moves < moves => return Ok(false),
            Some(Visit {
                moves: then,
                is_on_route: Some(known),
            }) if *then == moves => return Ok(*known),
            _ => {}
        }
        if self
            .least_moves(&next)
            .await
            .is_none_or(|least| moves + least > par)
        {
            return Ok(false);
        }
        let is_on_route =
            next.left.is_empty() || Box::pin(self.goes_on_to_par(&next, moves, par)).await?;
        self.visits.insert(
            key,
            Visit {
                moves,
                is_on_route: Some(is_on_route),
            },
        );
        Ok(is_on_route)
    }

    /// Whether some move keeps to par, after `moves` of them.
    async fn goes_on_to_par(&mut self, walk: &Walk, moves: u32, par: u32) -> Result<bool, NoPlan> {
        self.budget.pause_if_due().await;
        for mv in walk.position.legal_moves() {
            if self.keeps_to_par(walk, mv, moves + 1, par).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn key(walk: &Walk) -> (Key, Bitboard) {
    (walk.position.key(), walk.left)
}

/// Hints and answer pages show the first answer, so it should be one that a player would choose:
/// safe, a queen if it promotes, and toward the centre.
pub fn oddity(position: &Position, mv: Move) -> (bool, bool, u32) {
    let to = destination(mv);
    (
        position.after(mv).attackers(to, !position.turn()).any(),
        mv.promotion().is_some_and(|role| role != Role::Queen),
        Bitboard::CENTER
            .into_iter()
            .map(|centre| centre.distance(to))
            .sum(),
    )
}
