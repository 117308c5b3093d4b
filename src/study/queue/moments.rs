//! A finished game's mistakes as a queue, to be tried again. They earn nothing.

use super::{Credit, Entry, Source, Supply};
use crate::curriculum::Curriculum;
use crate::lesson::Step;
use crate::play::{Alternatives, Moment};
use crate::progress::Record;
use crate::task::Task;

/// Words a moment as an exercise. It is handed in, because sentences are made on a higher floor.
type Wording = fn(&Moment, &Alternatives) -> Step;

/// The source of a queue of moments. One opens once the search has been through every move that might be tried.
pub struct Moments {
    pub all: Vec<Moment>,
    wording: Wording,
    search: Option<(usize, Task<Alternatives>)>,
}

impl Moments {
    pub fn new(all: Vec<Moment>, wording: Wording) -> Self {
        Self {
            all,
            wording,
            search: None,
        }
    }
}

impl Source for Moments {
    fn supply(&mut self, index: usize, _: &Record, _: &Curriculum) -> Supply {
        let Some(moment) = self.all.get(index) else {
            return Supply::Ready(Entry::End);
        };
        let mut search = match self.search.take() {
            Some((begun, search)) if begun == index => search,
            _ => moment.think_of_alternatives(),
        };
        let Some(alternatives) = search.step() else {
            self.search = Some((index, search));
            return Supply::Searching;
        };
        Supply::exercise((self.wording)(moment, &alternatives), Credit::Nothing)
    }
}
