//! Par, every right answer and dead ends. Each search has a budget and says when it has spent it.

mod audit;
mod duel;
mod route;

pub use audit::{Audit, Proof, audit, audit_all, audited, prove};
pub use duel::{Defence, Duellist};
pub use route::{oddity, shortest};

use crate::rules::Move;

/// The way to the goal from where the learner stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The fewest moves of the learner's own.
    pub par: u32,
    /// Every right first move, a quickest one first.
    pub answers: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPlan {
    Impossible,
    /// The search stopped at its budget, which proves nothing either way.
    OverBudget,
}

/// The moves that a search may still try.
struct Budget(u32);

impl Budget {
    fn spend(&mut self) -> Result<(), NoPlan> {
        self.0 = self.0.checked_sub(1).ok_or(NoPlan::OverBudget)?;
        Ok(())
    }
}
