//! How much a search may do in all, and how much before it lets a frame be drawn.

use super::NoPlan;
use crate::task;

/// Work is counted in the additions of a tour table. This many take about a millisecond.
const SLICE: usize = 1 << 20;
/// The work of trying one move.
const NODE: usize = 256;

/// The moves that a search may still try, and the work that it has done since it last paused.
pub(super) struct Budget {
    pub nodes: u32,
    work: usize,
}

impl Budget {
    pub fn new(nodes: u32) -> Self {
        #[cfg(test)]
        let nodes = nodes.min(MOST_NODES.get());
        Self { nodes, work: 0 }
    }

    pub fn spend(&mut self) -> Result<(), NoPlan> {
        self.nodes = self.nodes.checked_sub(1).ok_or(NoPlan::OverBudget)?;
        self.work += NODE;
        Ok(())
    }

    /// Counts work that tries no move, and so brings only the next pause nearer.
    pub fn add_work(&mut self, additions: usize) {
        self.work += additions;
    }

    pub async fn pause_if_due(&mut self) {
        if self.work >= SLICE {
            self.work = 0;
            task::pause().await;
        }
    }
}

#[cfg(test)]
thread_local! {
    static MOST_NODES: std::cell::Cell<u32> = const { std::cell::Cell::new(u32::MAX) };
}

/// No search that begins during `test` may try more than `nodes` moves.
#[cfg(test)]
pub fn with_budget<T>(nodes: u32, test: impl FnOnce() -> T) -> T {
    let before = MOST_NODES.replace(nodes);
    let result = test();
    MOST_NODES.set(before);
    result
}
