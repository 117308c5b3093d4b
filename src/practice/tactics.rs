//! Take the free piece, and get out of check.

use fastrand::Rng;

use super::compose::{self, Composer};
use super::{PuzzleSpec, step};
use crate::i18n::say;
use crate::lesson::{Goal, OneMove, Step, Way};
use crate::rules::{Board, Game, Move, Position, Role, origin};

fn board(spec: &PuzzleSpec, lead: Option<Role>, rng: &mut Rng) -> Option<Board> {
    let mut composer = Composer::new(spec, rng);
    // Without a piece for the learner to use, it is the other side that has something to do.
    composer.attacker = lead.is_none().then_some(!spec.learner);
    composer.middlegame(
        spec.by_level([1, 2, 2, 3, 3]),
        spec.by_level([0, 1, 1, 1, 2]),
        lead,
    )
}

fn officer(spec: &PuzzleSpec) -> Option<Role> {
    let mut roles = vec![Role::Rook, Role::Knight, Role::Queen, Role::Bishop];
    roles.retain(|role| spec.roles.contains(role));
    spec.pick(&roles)
}

pub fn free_piece(spec: &PuzzleSpec, rng: &mut Rng) -> Option<Step> {
    let taker = officer(spec)?;
    let (game, prize) =
        compose::after_a_move(board(spec, Some(taker), rng)?, spec, rng, 20, |now| {
            let captures = now.legal_moves().into_iter().filter(|mv| mv.is_capture());
            let (winning, decoys): (Vec<Move>, Vec<Move>) =
                captures.partition(|mv| now.exchange(*mv) > 0);
            let [mv] = winning[..] else { return None };
            let (after, prize) = (now.after(mv), mv.capture()?);
            let tempting = decoys
                .iter()
                .filter(|decoy| decoy.capture() != Some(Role::Pawn))
                .count();
            let far = taker == Role::Knight
                || origin(mv).distance(mv.to()) >= spec.by_level([1, 1, 2, 3, 3]);
            (mv.role() == taker
                && prize != Role::Pawn
                && far
                && decoys.len() >= spec.by_level([0, 1, 1, 2, 2])
                && tempting >= spec.by_level([0, 0, 0, 0, 1])
                && !now.is_check()
                && after.attackers(mv.to(), after.turn()).is_empty()
                && after.best_capture().is_none()
                && !compose::has_mate(now)
                && !compose::has_mate(&after))
            .then_some(prize)
        })?;
    // The board marks the last move, which must not point at the answer for long.
    let just_moved = game.last_move()?.to() == game.position().best_capture()?.0.to();
    (spec.level < 3 || !just_moved).then_some(())?;
    let text = say!("puzzle-you-are", side = spec.learner).then(&say!("puzzle-free-piece.task"));
    let mut step = step(game, Goal::OneMove(OneMove::BestCapture), text);
    step.prompt.hint = Some(say!("puzzle-free-piece.hint"));
    step.prompt.done = Some(say!("puzzle-free-piece.done", piece = prize));
    Some(step)
}

#[derive(Clone, Copy)]
enum EscapeTask {
    /// Any move will do, and this way is open.
    Any(Way),
    Named(Way),
    /// One legal move, and not the king's.
    Only(Way),
    EveryWay,
    /// Most ways out lose something.
    Safe,
}

impl EscapeTask {
    fn fits(self, now: &Position) -> bool {
        let (moves, open) = (now.legal_moves(), Way::open_in(now));
        let is_sound =
            |mv: Move| now.punishment(mv).is_none() && !compose::has_mate(&now.after(mv));
        let works = |way: Way| {
            moves
                .iter()
                .any(|mv| Way::of(now, *mv) == way && is_sound(*mv))
        };
        // A child should not be asked to step aside from a piece that could be won.
        let is_capture = matches!(
            self,
            Self::Any(Way::Capture)
                | Self::Named(Way::Capture)
                | Self::Only(Way::Capture)
                | Self::EveryWay
        );
        if !is_capture && now.best_capture().is_some() {
            return false;
        }
        match self {
            Self::Any(way) => works(way),
            Self::Named(way) => open.len() > 1 && works(way),
            Self::Only(way) => matches!(moves[..], [mv] if mv.role() != Role::King) && works(way),
            Self::EveryWay => open.len() == Way::ALL.len() && works(Way::Capture),
            Self::Safe => {
                let safe: Vec<&Move> = moves
                    .iter()
                    .filter(|mv| now.punishment(**mv).is_none())
                    .collect();
                moves.len() >= 3 && matches!(safe[..], [mv] if !mv.is_capture() && is_sound(*mv))
            }
        }
    }
}

pub fn escape(spec: &PuzzleSpec, rng: &mut Rng) -> Option<Step> {
    use EscapeTask::{Any, EveryWay, Named, Only, Safe};
    let task = spec.pick(spec.by_level::<&[EscapeTask]>([
        &[Any(Way::Move), Any(Way::Capture), Any(Way::Block)],
        &[Named(Way::Block), Named(Way::Move), Named(Way::Capture)],
        &[
            Only(Way::Block),
            Named(Way::Capture),
            Only(Way::Capture),
            Named(Way::Block),
        ],
        &[EveryWay, Only(Way::Block), Safe, Only(Way::Capture)],
        &[Safe, EveryWay, Safe, Only(Way::Block)],
    ]))?;
    // The queen has most checks to give, and would give nearly all of them.
    let queen_may = rng.u8(..4) == 0;
    let (game, ()): (Game, ()) =
        compose::after_a_move(board(spec, None, rng)?, spec, rng, usize::MAX, |now| {
            let checker = now.board().role_at(now.checkers().first()?)?;
            ((checker != Role::Queen || queen_may) && task.fits(now)).then_some(())
        })?;
    let (goal, text) = match task {
        Any(_) => (
            OneMove::Escape {
                way: None,
                safe: false,
            },
            say!("puzzle-escape.any"),
        ),
        Only(_) => (
            OneMove::Escape {
                way: None,
                safe: false,
            },
            say!("puzzle-escape.only"),
        ),
        Named(way) => (
            OneMove::Escape {
                way: Some(way),
                safe: false,
            },
            say!("puzzle-escape.named", way = way.name()),
        ),
        EveryWay => (OneMove::EscapeEveryWay, say!("puzzle-escape.all")),
        Safe => (
            OneMove::Escape {
                way: None,
                safe: true,
            },
            say!("puzzle-escape.safe"),
        ),
    };
    Some(step(
        game,
        Goal::OneMove(goal),
        say!("puzzle-in-check", side = spec.learner).then(&text),
    ))
}
