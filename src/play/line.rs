//! Lines of play as proofs: what they win, and how much of them a child need see.

use super::tactics::{DECISIVE, Variation};
use crate::rules::{Move, Position};

/// A child cannot follow more half-moves than this.
const LONGEST: usize = 5;

/// What a line wins for the side that begins it.
pub(super) fn points(line: &[Move]) -> i32 {
    line.iter()
        .rev()
        .fold(0, |later, mv| Position::gain(*mv) - later)
}

/// The beginnings of a line that do not stop in the middle of an exchange, the shortest first.
fn beginnings(line: &[Move]) -> impl Iterator<Item = &[Move]> {
    let is_quiet = |length: &usize| {
        line.get(*length)
            .is_none_or(|next| next.to() != line[length - 1].to())
    };
    (1..=line.len().min(LONGEST))
        .filter(is_quiet)
        .map(|length| &line[..length])
}

/// The line without the moves at its end that change nothing, if that is short enough to show.
pub(super) fn trimmed(line: &[Move]) -> Option<Vec<Move>> {
    beginnings(line)
        .find(|start| points(start) == points(line))
        .map(<[Move]>::to_vec)
}

/// The lines that could show a score of `least` or more, given what deeper and deeper searches `found`.
/// The nearest to the whole truth come first, but one more pawn is not worth a longer line.
pub(super) fn candidates(found: &[Variation], least: i32) -> Vec<Variation> {
    let best = found.last().map_or(0, |deepest| deepest.score);
    let mut lines = Vec::new();
    for Variation { moves, score } in found {
        if *score >= DECISIVE {
            let is_short = (1..=LONGEST).contains(&moves.len());
            lines.extend(is_short.then(|| Variation {
                moves: moves.clone(),
                score: *score,
            }));
            continue;
        }
        let shown = |start: &[Move]| Variation {
            moves: start.to_vec(),
            score: score - points(moves) + points(start),
        };
        lines.extend(
            beginnings(moves)
                .map(shown)
                .filter(|line| line.score <= *score),
        );
    }
    lines.retain(|line| (least..=best).contains(&line.score));
    lines.sort_by_key(|line| {
        (
            (best - line.score).max(i32::from(best < DECISIVE)),
            line.moves.len(),
        )
    });
    lines
}
