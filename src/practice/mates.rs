//! Mate in one and mate in two, each with a single right first move.

use fastrand::Rng;

use super::scene::{self, Scene};
use super::{Wish, step};
use crate::i18n::say;
use crate::lesson::{Duel, Goal, Step};
use crate::rules::Role::{Bishop, Knight, Queen, Rook};
use crate::rules::{Board, Game, Move, Position, Role};
use crate::solver::Duellist;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Ending,
    Middlegame,
}
use Stage::{Ending, Middlegame};

fn board(wish: &Wish, stage: Stage, lead: Role, rng: &mut Rng) -> Option<Board> {
    let extra = usize::from(rng.bool());
    let mut scene = Scene::new(wish, rng);
    scene.attacker = Some(wish.learner);
    match stage {
        Ending => scene.ending(wish.by_level([1 + extra, 1 + extra, 2, 2, 2 + extra]), Some(lead)),
        Middlegame => {
            let pieces = wish.by_level([1, 2, 2, 2 + extra, 3]);
            scene.middlegame(pieces, wish.by_level([0, 1, 1, 2, 2]), Some(lead))
        }
    }
}

fn checks(position: &Position) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|mv| position.after(*mv).is_check()).collect()
}

/// Nothing else cries out to be done, and the learner is not in check.
fn is_calm(position: &Position) -> bool {
    !position.is_check() && position.best_capture().is_none() && !scene::is_threatened(position)
}

pub fn in_one(wish: &Wish, rng: &mut Rng) -> Option<Step> {
    let mut themes = vec![(Middlegame, Rook), (Ending, Queen), (Ending, Rook), (Middlegame, Queen)];
    if wish.level >= 3 {
        themes
            .splice(2..3, [(Middlegame, Knight), (Middlegame, Queen), (Ending, Rook), (Middlegame, Bishop)]);
    }
    // With few pieces there is little to overlook.
    themes.retain(|(stage, role)| wish.roles.contains(role) && (*stage == Middlegame || wish.level < 4));
    let (stage, role) = wish.pick(&themes)?;
    // A knight or a bishop seldom has many checks to choose from, and is hard enough to see.
    let least_checks = wish.by_level([1, 2, 2, 3, 4]).min(if role < Rook { 2 } else { 4 });
    let (game, ()) = scene::after_a_move(board(wish, stage, role, rng)?, wish, rng, 10, |now| {
        let checks = checks(now);
        let mates: Vec<&Move> = checks.iter().filter(|mv| !now.after(**mv).can_move()).collect();
        let [mate] = mates[..] else { return None };
        // The rook's puzzles have the back rank already.
        let on_back_rank = stage == Middlegame && mate.to().rank() == (!now.turn()).backrank();
        let nothing_else =
            now.best_capture().is_none_or(|(capture, won)| capture.to() == mate.to() && won == 1);
        (mate.role() == role
            && checks.len() >= least_checks
            && !(on_back_rank && role == Queen && wish.level >= 2)
            && !now.is_check()
            && nothing_else
            && !scene::is_threatened(now))
        .then_some(())
    })?;
    Some(mate(game, 1))
}

/// What the first of two moves is like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    /// A check that can be blocked, but only by a piece that is then taken with mate.
    PastABlock,
    Check,
    /// The piece can be taken.
    Sacrifice,
    Quiet,
}

pub fn in_two(wish: &Wish, rng: &mut Rng) -> Option<Step> {
    let mut themes = vec![
        (Middlegame, Rook, Key::PastABlock),
        (Ending, Queen, Key::Check),
        (Middlegame, Queen, Key::Check),
        (Ending, Rook, Key::Check),
    ];
    if wish.level == 1 {
        themes[2].2 = Key::PastABlock;
    }
    if wish.level >= 3 {
        themes.splice(..2, [(Middlegame, Rook, Key::Sacrifice), (Middlegame, Knight, Key::Check)]);
    }
    if wish.level >= 4 {
        themes.splice(3.., [(Ending, Rook, Key::Quiet), (Middlegame, Queen, Key::Sacrifice)]);
    }
    if wish.level >= 5 {
        themes.push((Middlegame, Queen, Key::Quiet));
    }
    themes.retain(|(_, role, _)| wish.roles.contains(role));
    let (stage, role, key) = wish.pick(&themes)?;
    let (game, ()) = scene::after_a_move(
        board(wish, stage, role, rng)?,
        wish,
        rng,
        if key == Key::Quiet { 2 } else { 8 },
        |now| {
            let is_key = |mv: Move| {
                let after = now.after(mv);
                if after.is_check() == (key == Key::Quiet) {
                    return false;
                }
                let kind = match after.is_check() {
                    true if after.cheapest_capture(mv.to()).is_some() => Key::Sacrifice,
                    true if after.legal_moves().iter().all(|reply| reply.role() != Role::King) => {
                        Key::PastABlock
                    }
                    true => Key::Check,
                    false => Key::Quiet,
                };
                // Far cheaper than the solver, which then has the last word.
                let loses = |reply: Move| scene::has_mate(&after.after(reply));
                kind == key && after.can_move() && after.legal_moves().into_iter().all(loses)
            };
            let first =
                now.legal_moves().into_iter().filter(|mv| mv.role() == role).find(|mv| is_key(*mv))?;
            let plan =
                is_calm(now).then(|| Duellist::new(Duel::Mate, &Game::new(now.clone())).plan(2))?.ok()?;
            (plan.par == 2 && plan.answers == [first]).then_some(())
        },
    )?;
    Some(mate(game, 2))
}

fn mate(game: Game, moves: u32) -> Step {
    let task = if moves == 1 { say!("puzzle-mate-in-one.task") } else { say!("puzzle-mate-in-two.task") };
    let text = say!("puzzle-you-are", side = game.position().turn()).then(&task);
    let mut step = step(game, Goal::Duel { duel: Duel::Mate, moves }, text);
    if moves == 2 {
        step.prompt.hint = Some(say!("puzzle-mate-in-two.hint"));
    }
    step
}
