//! Goals that must be forced against every defence.

use rustc_hash::FxHashMap;

use super::{Budget, NoPlan, Plan};
use crate::lesson::Duel;
use crate::rules::{Game, Key, Move};

const BUDGET: u32 = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// The move has met the goal already.
    None,
    /// The goal is still forced, and this reply puts it off longest.
    Longest(Move),
    /// The goal is lost: to this reply, or by the move itself.
    Refutes(Option<Move>),
}

pub struct Duellist {
    duel: Duel,
    game: Game,
    budget: Budget,
    proven: FxHashMap<(Key, u32), bool>,
}

impl Duellist {
    pub fn new(duel: Duel, game: &Game) -> Self {
        Self { duel, game: game.clone(), budget: Budget(BUDGET), proven: FxHashMap::default() }
    }

    /// Every move that forces the goal within `moves`, the quickest first.
    pub fn plan(mut self, moves: u32) -> Result<Plan, NoPlan> {
        let mut open = self.game.position().legal_moves();
        let mut found: Vec<(u32, Move)> = Vec::new();
        for depth in 1..=moves {
            for mv in std::mem::take(&mut open) {
                if self.after(mv, |next| next.refutation(depth))?.is_none() {
                    found.push((depth, mv))
                } else {
                    open.push(mv)
                }
            }
        }
        let (par, _) = *found.first().ok_or(NoPlan::Impossible)?;
        Ok(Plan { par, answers: found.into_iter().map(|(_, mv)| mv).collect() })
    }

    /// One quickest move, which costs far less than all of them.
    pub fn quickest(mut self, moves: u32) -> Result<Move, NoPlan> {
        for depth in 1..=moves {
            if let Some(mv) = self.winning_move(depth)? {
                return Ok(mv);
            }
        }
        Err(NoPlan::Impossible)
    }

    /// The other side's best answer to `mv`, which is the first of the `moves` that are left.
    pub fn defend(mut self, mv: Move, moves: u32) -> Result<Defence, NoPlan> {
        self.game.play(mv);
        if self.duel.outcome(&self.game, true) == Some(true) {
            return Ok(Defence::None);
        }
        // The reply that beats the deepest attempt that fails is the one that holds out longest.
        let mut stubborn = None;
        for depth in 1..=moves {
            match self.refutation(depth)? {
                Some(reply) => stubborn = reply,
                None => {
                    return Ok(stubborn
                        .or(self.replies().first().copied())
                        .map_or(Defence::None, Defence::Longest));
                }
            }
        }
        Ok(Defence::Refutes(stubborn))
    }

    fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> Result<T, NoPlan>) -> Result<T, NoPlan> {
        self.budget.spend()?;
        self.game.play(mv);
        let seen = look(self);
        self.game.undo();
        seen
    }

    /// Captures first: they refute most often, and they are the replies that a learner needs to see.
    fn replies(&self) -> Vec<Move> {
        let mut replies = self.game.position().legal_moves();
        replies.sort_by_key(|reply| std::cmp::Reverse(reply.capture()));
        replies
    }

    /// Just after the learner's move: nothing if the goal is forced, else the reply that spoils it, if one is needed.
    fn refutation(&mut self, moves: u32) -> Result<Option<Option<Move>>, NoPlan> {
        let last = moves == 1 && !self.duel.counts_last_reply();
        if last && self.duel == Duel::Mate && !self.game.position().is_check() {
            return Ok(Some(None));
        }
        match self.duel.outcome(&self.game, true) {
            Some(met) => return Ok((!met).then_some(None)),
            None if last => return Ok(Some(None)),
            None => {}
        }
        for reply in self.replies() {
            let still_forced = |next: &mut Self| match next.duel.outcome(&next.game, false) {
                Some(met) => Ok(met),
                None => next.forces(moves - 1),
            };
            if !self.after(reply, still_forced)? {
                return Ok(Some(Some(reply)));
            }
        }
        Ok(None)
    }

    fn forces(&mut self, moves: u32) -> Result<bool, NoPlan> {
        // A repetition depends on the way to a position, so it cannot be remembered.
        if moves < 2 || self.duel == Duel::Perpetual {
            return Ok(moves > 0 && self.winning_move(moves)?.is_some());
        }
        let key = (self.game.position().key(), moves);
        if let Some(known) = self.proven.get(&key) {
            return Ok(*known);
        }
        let forced = self.winning_move(moves)?.is_some();
        self.proven.insert(key, forced);
        Ok(forced)
    }

    fn winning_move(&mut self, moves: u32) -> Result<Option<Move>, NoPlan> {
        for mv in self.game.position().legal_moves() {
            if self.after(mv, |next| next.refutation(moves))?.is_none() {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }
}
