//! What is known of exercises that take a search, so that none is proved twice.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::i18n::Text;
use crate::lesson::{self, Prompt, Reading, Step};
use crate::{solver, task};

/// Each exercise's verdict: nothing, or why it is no exercise. Clones share them.
#[derive(Clone, Default)]
pub struct Proofs(Rc<RefCell<HashMap<String, Result<(), Text>>>>);

/// The exercise without its words. None for a goal that is as quick to prove as to look up.
fn key(step: &Step) -> Option<String> {
    let bare = || Step {
        id: String::new(),
        prompt: Prompt::default(),
        ..step.clone()
    };
    step.goal
        .needs_search()
        .then(|| lesson::write_step(&bare()))
}

impl Proofs {
    /// For a step that the program has just made by solving it.
    pub(super) fn trust(&self, step: &Step) {
        self.0
            .borrow_mut()
            .extend(key(step).map(|key| (key, Ok(()))));
    }

    /// The reading with the solver's problems added.
    pub async fn audit(self, mut reading: Reading) -> Reading {
        for step in reading
            .lesson
            .clone()
            .iter()
            .flat_map(|lesson| &lesson.steps)
        {
            task::pause().await;
            if let Err(why) = self.verdict(step).await {
                solver::blame(&mut reading, step, why);
            }
        }
        reading
    }

    async fn verdict(&self, step: &Step) -> Result<(), Text> {
        let key = key(step);
        if let Some(known) = key
            .as_ref()
            .and_then(|key| self.0.borrow().get(key).cloned())
        {
            return known;
        }
        let verdict = solver::verify(step).await;
        self.0
            .borrow_mut()
            .extend(key.map(|key| (key, verdict.clone())));
        verdict
    }

    #[cfg(test)]
    pub fn searches(&self) -> usize {
        self.0.borrow().len()
    }
}
