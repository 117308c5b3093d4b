//! Shortest routes on a practice board, by A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Budget, NoPlan, Plan};
use crate::lesson::{Route, Walk};
use crate::rules::{Bitboard, Key, Move, Position, Role, destination};

const BUDGET: u32 = 400_000;

/// Which first moves lead somewhere by a shortest way: a bit for each, more than any board has.
type Firsts = [u128; 3];

struct Node {
    walk: Walk,
    moves: u32,
    firsts: Firsts,
}

pub fn shortest(route: &Route, start: &Walk) -> Result<Plan, NoPlan> {
    let mut budget = Budget(BUDGET);
    let mut nodes = vec![Node { walk: start.clone(), moves: 0, firsts: [0; 3] }];
    let mut known: FxHashMap<(Key, Bitboard), usize> =
        FxHashMap::from_iter([((start.position.key(), start.left), 0)]);
    // Among equal estimates the shallower go first, so a node has all its firsts before it passes them on.
    let mut queue = BinaryHeap::from([Reverse((route.least_moves(start).ok_or(NoPlan::Impossible)?, 0, 0))]);
    let (mut par, mut winning): (Option<u32>, Firsts) = (None, [0; 3]);
    while let Some(Reverse((estimate, moves, index))) = queue.pop() {
        if par.is_some_and(|par| estimate > par) {
            break;
        }
        let Node { walk, firsts, .. } = &nodes[index];
        if nodes[index].moves < moves {
            continue;
        }
        if walk.left.is_empty() {
            par = Some(moves);
            merge(&mut winning, *firsts);
            continue;
        }
        let (walk, inherited) = (walk.clone(), *firsts);
        for (number, mv) in walk.position.legal_moves().into_iter().enumerate() {
            budget.spend()?;
            let Ok(walk) = route.judge(&walk, mv) else { continue };
            let Some(least) = route.least_moves(&walk) else { continue };
            let firsts = if index == 0 { only(number) } else { inherited };
            let slot = *known.entry((walk.position.key(), walk.left)).or_insert(nodes.len());
            match nodes.get_mut(slot) {
                Some(node) if node.moves <= moves => continue,
                Some(node) if node.moves == moves + 1 => {
                    merge(&mut node.firsts, firsts);
                    continue;
                }
                Some(node) => *node = Node { walk, moves: moves + 1, firsts },
                None => nodes.push(Node { walk, moves: moves + 1, firsts }),
            }
            queue.push(Reverse((moves + 1 + least, moves + 1, slot)));
        }
    }
    let wins = |number: usize| only(number).iter().zip(winning).any(|(bit, set)| bit & set != 0);
    let answers = start.position.legal_moves().into_iter().enumerate().filter(|(number, _)| wins(*number));
    let mut answers: Vec<Move> = answers.map(|(_, mv)| mv).collect();
    answers.sort_by_key(|mv| oddity(&start.position, *mv));
    Ok(Plan { par: par.ok_or(NoPlan::Impossible)?, answers })
}

/// Hints and answer pages show the first answer, so it should be one that a player would choose:
/// safe, a queen if it promotes, and toward the centre.
pub fn oddity(position: &Position, mv: Move) -> (bool, bool, u32) {
    let to = destination(mv);
    (
        position.after(mv).attackers(to, !position.turn()).any(),
        mv.promotion().is_some_and(|role| role != Role::Queen),
        Bitboard::CENTER.into_iter().map(|centre| centre.distance(to)).sum(),
    )
}

fn only(number: usize) -> Firsts {
    std::array::from_fn(|word| u128::from(word == number / 128) << (number % 128))
}

fn merge(into: &mut Firsts, other: Firsts) {
    into.iter_mut().zip(other).for_each(|(word, more)| *word |= more);
}
