//! The mistakes of a game that are most worth another try, and what counts as a better move at each.

use std::cmp::Reverse;

use super::coach::{BUDGET, CONFIRM, Coach, FIND};
use super::line::points;
use super::node::Node;
use super::tactics::DECISIVE;
use super::{GameState, Remark, Wins};
use crate::lesson::{ForcedResult, Goal, OneMove};
use crate::rules::{Game, Move};
use crate::task::{Task, pause};

const MOST: usize = 3;

/// One mistake of a finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The position of the mistake, with the one move that led to it.
    pub game: Game,
    pub played: Move,
    pub remark: Remark,
    wins: Wins,
}

/// What the search makes of every move at a moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Alternatives {
    pub sound: Vec<Move>,
    /// Each other move, with what it loses where that can be proved.
    pub unsound: Vec<(Move, Option<Remark>)>,
}

impl GameState {
    /// The gravest mistakes in the order of the game. One that is made again straight away counts once.
    pub fn think_of_moments(&self) -> Task<Vec<Moment>> {
        let state = self.clone();
        Task::new(async move {
            let mut found: Vec<(usize, Remark)> = Vec::new();
            let mut last_of_side = [None, None];
            for ply in 0..state.game().history().len() {
                let mistake = state
                    .remark(ply)
                    .await
                    .filter(|remark| remark.severity().is_some());
                // The kind of a mistake, and the square that it turns on.
                let subject = mistake.as_ref().map(|it| {
                    (
                        std::mem::discriminant(it),
                        it.line().first().map(|mv| mv.to()),
                    )
                });
                let is_new = std::mem::replace(&mut last_of_side[ply % 2], subject) != subject;
                found.extend(mistake.filter(|_| is_new).map(|remark| (ply, remark)));
                pause().await;
            }
            found.sort_by_key(|(_, remark)| Reverse(remark.severity()));
            found.truncate(MOST);
            found.sort_by_key(|(ply, _)| *ply);
            found
                .into_iter()
                .filter_map(|(ply, remark)| state.moment(ply, remark))
                .collect()
        })
    }

    fn moment(&self, ply: usize, remark: Remark) -> Option<Moment> {
        let (position, played) = self.game().history().get(ply)?;
        let game = match self.game().history().get(ply.wrapping_sub(1)) {
            Some((before, mv)) => Game::new(before.clone()).after(*mv),
            None => Game::new(position.clone()),
        };
        Some(Moment {
            game,
            played: *played,
            remark,
            wins: self.wins().clone(),
        })
    }
}

impl Moment {
    /// The moves of the mate that was missed, if that is the mistake.
    pub fn mate_in(&self) -> Option<u32> {
        let is_mate = matches!(self.remark, Remark::WinMissed { .. }) && self.wins.is_empty();
        is_mate.then(|| self.remark.line().len().div_ceil(2) as u32)
    }

    /// What the tutor asks for in place of the move played.
    pub fn goal(&self, alternatives: &Alternatives) -> Goal {
        match self.mate_in() {
            Some(moves) => Goal::Forced {
                forced: ForcedResult::Mate,
                moves,
            },
            None => Goal::OneMove(OneMove::Listed(alternatives.sound.clone())),
        }
    }

    pub fn think_of_alternatives(&self) -> Task<Alternatives> {
        let moment = self.clone();
        // The tutor proves a mate for itself.
        Task::new(async move {
            if moment.mate_in().is_some() {
                Alternatives::default()
            } else {
                moment.alternatives().await
            }
        })
    }

    async fn alternatives(&self) -> Alternatives {
        let root = Node::root(self.game.position(), self.game.last_move());
        let mut coach = Coach::new(&self.wins);
        let mut rated = Vec::new();
        for mv in root.position.legal_moves() {
            coach.tactics.allow(BUDGET);
            let replies = coach.deepen(&root.after(mv)).await.unwrap_or_default();
            rated.push((
                mv,
                replies.get(FIND as usize).map(|line| -line.score),
                replies,
            ));
        }
        let best = rated
            .iter()
            .filter_map(|(_, score, _)| *score)
            .max()
            .unwrap_or(root.lead);
        let wanted = match &self.remark {
            Remark::WinMissed { .. } => DECISIVE,
            Remark::GainMissed { line, .. } => root.lead + points(line),
            _ => root.lead,
        };
        // As in the game, a single pawn makes no move unsound.
        let least = wanted.min(best) - 1;
        let mut alternatives = Alternatives::default();
        for (mv, score, replies) in rated {
            coach.tactics.allow(BUDGET);
            let mut is_sound = score.is_some_and(|score| score >= least);
            let refutation = if is_sound {
                None
            } else {
                coach.refutation(&root, mv, &replies).await
            };
            if !is_sound && refutation.is_none() {
                is_sound = coach.tactics.secures(&root, mv, least, CONFIRM).await == Some(true);
            }
            if is_sound && mv != self.played {
                alternatives.sound.push(mv);
            } else {
                alternatives
                    .unsound
                    .push((mv, refutation.map(|(remark, _)| remark)));
            }
        }
        alternatives
    }
}
