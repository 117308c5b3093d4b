//! What the rules can prove about a move. A move is blamed only where a better one was there to be played.

use super::{Principle, Wins, principles};
use crate::rules::{Move, Position, value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// `win` would have given mate, or won the mini-game.
    WinMissed {
        win: Move,
    },
    /// `reply` gives mate, or wins the mini-game.
    WinAllowed {
        reply: Move,
    },
    /// Stalemate, by the side that was winning.
    Stalemated,
    LeftToBeTaken {
        reply: Move,
        loss: i32,
    },
    CaptureMissed {
        capture: Move,
        gain: i32,
    },
    Broke(Principle),
    /// Praise: the move wins points and gives nothing away.
    Gained {
        points: i32,
    },
}

impl Remark {
    /// How much the mistake matters, in points; none for advice and praise.
    pub fn gravity(self) -> Option<i32> {
        match self {
            Self::WinAllowed { .. } | Self::Stalemated => Some(30),
            Self::WinMissed { .. } => Some(20),
            Self::LeftToBeTaken { loss, .. } => Some(loss),
            Self::CaptureMissed { gain, .. } => Some(gain),
            Self::Broke(_) | Self::Gained { .. } => None,
        }
    }
}

/// A position with the move that led to it, under one game's ways to win.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub position: &'a Position,
    pub previous: Option<Move>,
    pub wins: &'a Wins,
}

impl Scene<'_> {
    pub fn wins_with(self, mv: Move) -> bool {
        self.wins.winner_after(self.position, self.previous, mv) == Some(self.position.turn())
    }

    pub fn winning_reply(self, mv: Move) -> Option<Move> {
        self.wins.winning_move(&self.position.after(mv), Some(mv))
    }

    /// Whether the game goes on after `mv`, and after any reply to it, or is won.
    pub fn survives(self, mv: Move) -> bool {
        match self.wins.winner_after(self.position, self.previous, mv) {
            Some(winner) => winner == self.position.turn(),
            None => self.winning_reply(mv).is_none(),
        }
    }

    /// The reply that wins points, and how many. Bait that wins the game when taken is no loss.
    pub fn loss(self, mv: Move) -> Option<(Move, i32)> {
        let after = self.position.after(mv);
        let reply = self.position.punishment(mv)?;
        let is_bait = self.wins.winning_move(&after.after(reply), Some(reply)).is_some();
        (!is_bait).then(|| (reply, after.exchange(reply) - mv.capture().map_or(0, value)))
    }

    pub fn draws_at_once(self, mv: Move) -> bool {
        !self.wins_with(mv) && self.position.after(mv).is_stalemate()
    }

    /// Of the moves that neither lose the game nor stalemate, those that lose the fewest points, and how many.
    pub fn safest(self) -> Option<(Vec<Move>, i32)> {
        let cost = |mv: Move| match () {
            () if self.wins_with(mv) => Some(0),
            () if self.draws_at_once(mv) || !self.survives(mv) => None,
            () => Some(self.loss(mv).map_or(0, |(_, loss)| loss)),
        };
        let moves = self.position.legal_moves().into_iter();
        let costs: Vec<(Move, i32)> = moves.filter_map(|mv| Some((mv, cost(mv)?))).collect();
        let least = costs.iter().map(|(_, cost)| *cost).min()?;
        Some((costs.into_iter().filter(|(_, cost)| *cost == least).map(|(mv, _)| mv).collect(), least))
    }

    fn mistake(self, mv: Move) -> Option<Remark> {
        let Self { position, previous, wins } = self;
        let side = position.turn();
        let others = || position.legal_moves().into_iter().filter(|other| !self.draws_at_once(*other));
        if self.draws_at_once(mv) {
            let is_winning =
                position.points(side) >= position.points(!side) + 3 || position.them().count() == 1;
            let was_avoidable = self.safest().is_some_and(|(_, least)| least == 0);
            return (is_winning && was_avoidable).then_some(Remark::Stalemated);
        }
        if let Some(win) = wins.winning_move(position, previous) {
            return Some(Remark::WinMissed { win });
        }
        if let Some(reply) = self.winning_reply(mv) {
            return others().any(|other| self.survives(other)).then_some(Remark::WinAllowed { reply });
        }
        if let Some((reply, loss)) = self.loss(mv) {
            // Where something had to go, a single point more is no blunder.
            let (_, least) = self.safest()?;
            return (least == 0 || loss >= least + 2).then_some(Remark::LeftToBeTaken { reply, loss });
        }
        // After a check the capture may well be there still.
        let (capture, gain) = position.best_capture().filter(|_| !position.after(mv).is_check())?;
        let is_sound = self.survives(capture) && self.loss(capture).is_none() && !self.draws_at_once(capture);
        (gain >= position.exchange(mv).max(0) + 3 && is_sound)
            .then_some(Remark::CaptureMissed { capture, gain })
    }
}

/// On the last move of `history`.
pub(super) fn remark(history: &[(Position, Move)], wins: &Wins) -> Option<Remark> {
    let ((position, mv), earlier) = history.split_last()?;
    let scene = Scene { position, previous: earlier.last().map(|(_, mv)| *mv), wins };
    if scene.wins_with(*mv) {
        return None;
    }
    let praise = || {
        // Taking back what was just taken wins nothing.
        let owed = scene.previous.and_then(|mv| mv.capture()).map_or(0, value);
        let points = position.exchange(*mv) - owed;
        (mv.is_capture() && points >= 2 && scene.loss(*mv).is_none() && scene.survives(*mv))
            .then_some(Remark::Gained { points })
    };
    let principle = || wins.is_empty().then(|| principles::newly_broken(history))?.map(Remark::Broke);
    scene.mistake(*mv).or_else(praise).or_else(principle)
}
