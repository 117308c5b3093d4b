//! The demonstration board without its screen: what stands on it, its overlays, and what is saved from it.

mod overlay;
mod replay;
mod saved;
mod scene;
#[cfg(test)]
mod tests;

pub use overlay::Overlays;
pub use replay::{Replay, mark};
pub use saved::{SavedPosition, SavedPositions};
pub use scene::Scene;

/// The oldest changes are forgotten after this many.
const MOST_UNDONE: usize = 300;

/// The scene on show, with those that undoing and redoing lead to.
pub struct History {
    past: Vec<Scene>,
    now: Scene,
    undone: Vec<Scene>,
}

impl History {
    pub fn new(scene: Scene) -> Self {
        Self {
            past: Vec::new(),
            now: scene,
            undone: Vec::new(),
        }
    }

    pub fn now(&self) -> &Scene {
        &self.now
    }

    /// A change that changes nothing is not remembered.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Scene) -> T) -> T {
        let before = self.now.clone();
        let outcome = change(&mut self.now);
        if self.now != before {
            if self.past.len() == MOST_UNDONE {
                self.past.remove(0);
            }
            self.past.push(before);
            self.undone.clear();
        }
        outcome
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone.extend(
            self.past
                .pop()
                .map(|scene| std::mem::replace(&mut self.now, scene)),
        );
    }

    pub fn redo(&mut self) {
        self.past.extend(
            self.undone
                .pop()
                .map(|scene| std::mem::replace(&mut self.now, scene)),
        );
    }
}
