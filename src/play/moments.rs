//! The mistakes of a game that are most worth another try.

use std::cmp::Reverse;

use super::coach::Scene;
use super::{Remark, Table};
use crate::lesson::{Duel, Goal, OneMove};
use crate::rules::{Game, Move};

const MOST: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The position of the mistake, with the one move that led to it.
    pub game: Game,
    pub played: Move,
    pub remark: Remark,
    /// What the tutor asks for in its place.
    pub goal: Goal,
    /// Whether even the safest move loses points.
    pub must_lose: bool,
    /// Each move that would let the other side win at once, with that reply.
    pub losing: Vec<(Move, Move)>,
}

impl Table {
    /// The gravest mistakes in the order of the game. One that is made again straight away counts once.
    pub fn moments(&self) -> Vec<Moment> {
        let mut found: Vec<(usize, Remark)> = Vec::new();
        let mut last_of_side = [None, None];
        for (ply, remark) in (0..self.game().history().len()).map(|ply| (ply, self.remark(ply))) {
            let subject = remark.and_then(subject);
            let is_new = std::mem::replace(&mut last_of_side[ply % 2], subject) != subject;
            found.extend(remark.filter(|_| is_new && subject.is_some()).map(|remark| (ply, remark)));
        }
        found.sort_by_key(|(_, remark)| Reverse(remark.gravity()));
        found.truncate(MOST);
        found.sort_by_key(|(ply, _)| *ply);
        found.into_iter().filter_map(|(ply, remark)| self.moment(ply, remark)).collect()
    }

    fn moment(&self, ply: usize, remark: Remark) -> Option<Moment> {
        let (position, played) = self.game().history().get(ply)?;
        let game = match self.game().history().get(ply.wrapping_sub(1)) {
            Some((before, mv)) => Game::new(before.clone()).after(*mv),
            None => Game::new(position.clone()),
        };
        let scene = Scene { position, previous: game.last_move(), wins: self.wins() };
        let moves = position.legal_moves();
        let listed = |right: &dyn Fn(Move) -> bool| {
            Goal::OneMove(OneMove::Listed(moves.iter().copied().filter(|mv| right(*mv)).collect()))
        };
        let (safest, least) = scene.safest().unwrap_or_default();
        let goal = match remark {
            Remark::WinMissed { .. } if self.wins().is_empty() => Goal::Duel { duel: Duel::Mate, moves: 1 },
            Remark::WinMissed { .. } => listed(&|mv| scene.wins_with(mv)),
            Remark::WinAllowed { .. } => listed(&|mv| scene.survives(mv)),
            Remark::CaptureMissed { .. } => Goal::OneMove(OneMove::BestCapture),
            _ => Goal::OneMove(OneMove::Listed(safest)),
        };
        let losing = moves.iter().filter(|mv| !scene.wins_with(**mv));
        let losing = losing.filter_map(|mv| Some((*mv, scene.winning_reply(*mv)?))).collect();
        Some(Moment { game, played: *played, remark, goal, must_lose: least > 0, losing })
    }
}

/// The kind of a mistake and the square that it turns on.
fn subject(remark: Remark) -> Option<(std::mem::Discriminant<Remark>, Option<crate::rules::Square>)> {
    let square = match remark {
        Remark::WinMissed { win: mv }
        | Remark::WinAllowed { reply: mv }
        | Remark::LeftToBeTaken { reply: mv, .. }
        | Remark::CaptureMissed { capture: mv, .. } => Some(mv.to()),
        Remark::Stalemated => None,
        Remark::Broke(_) | Remark::Gained { .. } => return None,
    };
    Some((std::mem::discriminant(&remark), square))
}
