//! Mate in one and mate in two, each with a single right first move.

use fastrand::Rng;

use super::compose::{self, Composer};
use super::{PuzzleSpec, step};
use crate::i18n::say;
use crate::lesson::{ForcedResult, Goal, Step};
use crate::rules::Role::{Bishop, Knight, Queen, Rook};
use crate::rules::{Board, Game, Move, Position, Role};
use crate::solver::ForcingSearch;

#[derive(Clone, Copy, PartialEq, Eq)]
enum MateStage {
    Ending,
    Middlegame,
}
use MateStage::{Ending, Middlegame};

fn board(spec: &PuzzleSpec, stage: MateStage, lead: Role, rng: &mut Rng) -> Option<Board> {
    let extra = usize::from(rng.bool());
    let mut composer = Composer::new(spec, rng);
    composer.attacker = Some(spec.learner);
    match stage {
        Ending => composer.ending(
            spec.by_level([1 + extra, 1 + extra, 2, 2, 2 + extra]),
            Some(lead),
        ),
        Middlegame => {
            let pieces = spec.by_level([1, 2, 2, 2 + extra, 3]);
            composer.middlegame(pieces, spec.by_level([0, 1, 1, 2, 2]), Some(lead))
        }
    }
}

fn checks(position: &Position) -> Vec<Move> {
    position
        .legal_moves()
        .into_iter()
        .filter(|mv| position.after(*mv).is_check())
        .collect()
}

/// Nothing else cries out to be done, and the learner is not in check.
fn is_calm(position: &Position) -> bool {
    !position.is_check() && position.best_capture().is_none() && !compose::is_threatened(position)
}

pub fn in_one(spec: &PuzzleSpec, rng: &mut Rng) -> Option<Step> {
    let mut themes = vec![
        (Middlegame, Rook),
        (Ending, Queen),
        (Ending, Rook),
        (Middlegame, Queen),
    ];
    if spec.level >= 3 {
        themes.splice(
            2..3,
            [
                (Middlegame, Knight),
                (Middlegame, Queen),
                (Ending, Rook),
                (Middlegame, Bishop),
            ],
        );
    }
    // With few pieces there is little to overlook.
    themes.retain(|(stage, role)| {
        spec.roles.contains(role) && (*stage == Middlegame || spec.level < 4)
    });
    let (stage, role) = spec.pick(&themes)?;
    // A knight or a bishop seldom has many checks to choose from, and is hard enough to see.
    let least_checks = spec
        .by_level([1, 2, 2, 3, 4])
        .min(if role < Rook { 2 } else { 4 });
    let (game, ()) = compose::after_a_move(board(spec, stage, role, rng)?, spec, rng, 10, |now| {
        let checks = checks(now);
        let mates: Vec<&Move> = checks
            .iter()
            .filter(|mv| !now.after(**mv).can_move())
            .collect();
        let [mate] = mates[..] else { return None };
        // The rook's puzzles have the back rank already.
        let on_back_rank = stage == Middlegame && mate.to().rank() == (!now.turn()).backrank();
        let nothing_else = now
            .best_capture()
            .is_none_or(|(capture, won)| capture.to() == mate.to() && won == 1);
        (mate.role() == role
            && checks.len() >= least_checks
            && !(on_back_rank && role == Queen && spec.level >= 2)
            && !now.is_check()
            && nothing_else
            && !compose::is_threatened(now))
        .then_some(())
    })?;
    Some(mate(game, 1))
}

/// What the first of two moves is like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyMove {
    /// A check that can be blocked, but only by a piece that is then taken with mate.
    PastABlock,
    Check,
    /// The piece can be taken.
    Sacrifice,
    Quiet,
}

pub fn in_two(spec: &PuzzleSpec, rng: &mut Rng) -> Option<Step> {
    let mut themes = vec![
        (Middlegame, Rook, KeyMove::PastABlock),
        (Ending, Queen, KeyMove::Check),
        (Middlegame, Queen, KeyMove::Check),
        (Ending, Rook, KeyMove::Check),
    ];
    if spec.level == 1 {
        themes[2].2 = KeyMove::PastABlock;
    }
    if spec.level >= 3 {
        themes.splice(
            ..2,
            [
                (Middlegame, Rook, KeyMove::Sacrifice),
                (Middlegame, Knight, KeyMove::Check),
            ],
        );
    }
    if spec.level >= 4 {
        themes.splice(
            3..,
            [
                (Ending, Rook, KeyMove::Quiet),
                (Middlegame, Queen, KeyMove::Sacrifice),
            ],
        );
    }
    if spec.level >= 5 {
        themes.push((Middlegame, Queen, KeyMove::Quiet));
    }
    themes.retain(|(_, role, _)| spec.roles.contains(role));
    let (stage, role, key) = spec.pick(&themes)?;
    let (game, ()) = compose::after_a_move(
        board(spec, stage, role, rng)?,
        spec,
        rng,
        if key == KeyMove::Quiet { 2 } else { 8 },
        |now| {
            let is_key = |mv: Move| {
                let after = now.after(mv);
                if after.is_check() == (key == KeyMove::Quiet) {
                    return false;
                }
                let kind = match after.is_check() {
                    true if after.cheapest_capture(mv.to()).is_some() => KeyMove::Sacrifice,
                    true if after
                        .legal_moves()
                        .iter()
                        .all(|reply| reply.role() != Role::King) =>
                    {
                        KeyMove::PastABlock
                    }
                    true => KeyMove::Check,
                    false => KeyMove::Quiet,
                };
                // Far cheaper than the solver, which then has the last word.
                let loses = |reply: Move| compose::has_mate(&after.after(reply));
                kind == key && after.can_move() && after.legal_moves().into_iter().all(loses)
            };
            let first = now
                .legal_moves()
                .into_iter()
                .filter(|mv| mv.role() == role)
                .find(|mv| is_key(*mv))?;
            let plan = is_calm(now)
                .then(|| ForcingSearch::new(ForcedResult::Mate, &Game::new(now.clone())).plan(2))?
                .ok()?;
            (plan.par == 2 && plan.answers == [first]).then_some(())
        },
    )?;
    Some(mate(game, 2))
}

fn mate(game: Game, moves: u32) -> Step {
    let task = if moves == 1 {
        say!("puzzle-mate-in-one.task")
    } else {
        say!("puzzle-mate-in-two.task")
    };
    let text = say!("puzzle-you-are", side = game.position().turn()).then(&task);
    let mut step = step(
        game,
        Goal::Forced {
            forced: ForcedResult::Mate,
            moves,
        },
        text,
    );
    if moves == 2 {
        step.prompt.hint = Some(say!("puzzle-mate-in-two.hint"));
    }
    step
}
