//! A good move for the learner, and the idea behind it as far as the rules can show one.

use super::search::choose;
use super::{Level, Wins};
use crate::lesson::OneMove;
use crate::rules::{Game, Move, Role, Square};
use crate::task::Task;

/// Why a hint's move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Win,
    EscapeCheck,
    StopWin,
    Capture,
    /// The man on this square can be taken at a profit.
    Rescue(Square),
    Promote,
    Castle,
    Centre,
    Develop,
    Check,
    Improve,
}

/// The hint in a game that began from the start or as a mini-game.
pub(super) fn think(game: &Game, wins: &Wins) -> Task<Option<Move>> {
    // Between moves of nearly equal worth, the one that the lessons teach.
    let with_bonus = |mv: Move| {
        (
            mv,
            if wins.is_empty() && opening_idea(game, mv).is_some() {
                15
            } else {
                0
            },
        )
    };
    let limits = Level::Five.limits(game.position());
    choose(
        game,
        wins,
        limits,
        wins.choices(game.position())
            .into_iter()
            .map(with_bonus)
            .collect(),
    )
}

pub(super) fn idea(game: &Game, wins: &Wins, mv: Move, has_opening: bool) -> Idea {
    let position = game.position();
    let winner = wins.winner_after(position, game.last_move(), mv);
    let survives = winner.is_none() && wins.winning_move(&position.after(mv), Some(mv)).is_none();
    let passed = position.with_turn(!position.turn());
    let threatened = passed.best_capture().map(|(capture, _)| capture.to());
    if winner == Some(position.turn()) {
        Idea::Win
    } else if position.is_check() {
        Idea::EscapeCheck
    } else if wins.winning_move(&passed, None).is_some() && survives {
        Idea::StopWin
    } else if mv.is_capture() {
        Idea::Capture
    } else if let Some(square) = threatened.filter(|_| position.punishment(mv).is_none()) {
        Idea::Rescue(square)
    } else if let Some(idea) = opening_idea(game, mv).filter(|_| has_opening) {
        idea
    } else if position.after(mv).is_check() {
        Idea::Check
    } else if mv.role() == Role::Pawn && (wins.races(position.turn()) || mv.is_promotion()) {
        Idea::Promote
    } else {
        Idea::Improve
    }
}

fn opening_idea(game: &Game, mv: Move) -> Option<Idea> {
    let meets = |goal: OneMove| game.position().fullmoves() <= 15 && goal.judge(game, mv).is_ok();
    if mv.is_castle() {
        Some(Idea::Castle)
    } else if meets(OneMove::Centre) {
        Some(Idea::Centre)
    } else {
        meets(OneMove::Develop).then_some(Idea::Develop)
    }
}
