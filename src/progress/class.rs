//! Everyone who uses one data folder. A learner's file is read only when it is needed.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::transfer::{Export, Exported, Match};
use super::{
    Document, FIRST_LEARNER, Fault, Learner, Record, Roster, Storage, Summary, Trouble, record_name,
};
use crate::lesson::Course;

pub struct Class {
    storage: Rc<dyn Storage>,
    pub roster: Document<Roster>,
    /// Records with changes that could not be saved yet.
    unsaved: BTreeMap<String, Document<Record>>,
}

impl Class {
    pub fn open(storage: Rc<dyn Storage>) -> Self {
        Self { roster: Document::open(storage.clone(), Roster::FILE), unsaved: BTreeMap::new(), storage }
    }

    pub fn exists(&self) -> bool {
        !self.roster.get().learners.is_empty()
    }

    /// Works on any learner's record as it is now, with whatever this window could not save.
    pub fn with<R>(&mut self, id: &str, work: impl FnOnce(&mut Document<Record>) -> R) -> R {
        let mut record = self.take(id);
        let result = work(&mut record);
        self.put_back(id.to_owned(), record);
        result
    }

    /// A learner's record, to keep open while they work. It comes back through `put_back`.
    pub fn take(&mut self, id: &str) -> Document<Record> {
        let mut held = self.unsaved.remove(id);
        held.iter_mut().for_each(Document::refresh);
        held.unwrap_or_else(|| Document::open(self.storage.clone(), &record_name(id)))
    }

    pub fn put_back(&mut self, id: String, record: Document<Record>) {
        if !record.is_saved() {
            self.unsaved.insert(id, record);
        }
    }

    /// Tries again to save whatever is waiting.
    pub fn retry(&mut self) {
        self.unsaved.values_mut().for_each(Document::refresh);
        self.unsaved.retain(|_, record| !record.is_saved());
    }

    /// Changes one learner's record.
    pub fn change(&mut self, id: &str, change: impl Fn(&mut Record) + 'static) -> Result<(), Fault> {
        self.with(id, |record| {
            record.change(change);
            record.fault().map_or(Ok(()), Err)
        })
    }

    /// Removes learners and their files for good. The guest is never removed.
    pub fn delete(&mut self, ids: &[String]) -> Result<(), Fault> {
        // The names go first: if that fails or is cut short, no learner is left with an empty record.
        let gone = ids.to_vec();
        let deletion =
            move |roster: &mut Roster| roster.learners.retain(|learner| !gone.contains(&learner.id));
        self.roster.change_if_saved(deletion)?;
        let mut outcome = Ok(());
        for id in ids.iter().filter(|id| *id != FIRST_LEARNER) {
            self.unsaved.remove(id);
            let name = record_name(id);
            if let Err(error) = self.storage.remove(&name) {
                outcome = Err((Trouble::CannotSave(error), self.storage.describe(&name)));
            }
        }
        outcome
    }

    /// The listed learners by name, and then the guest.
    pub fn ids(&mut self) -> Vec<String> {
        self.roster.refresh();
        let listed = self.roster.get().in_order().into_iter().map(|learner| learner.id.clone());
        listed.chain([FIRST_LEARNER.to_owned()]).collect()
    }

    /// Reads these learners' files. An unreadable one is a fault, and stops none of the others.
    fn visit(
        &mut self,
        ids: &[String],
        mut each: impl FnMut(Option<&Learner>, Option<&Record>),
    ) -> Vec<Fault> {
        let mut faults = Vec::from_iter(self.roster.fault());
        for id in ids {
            let learner = self.roster.get().find(id).cloned();
            self.with(id, |document| {
                let is_empty = *document.get() == Record::default();
                let fault = document.fault();
                let is_lost =
                    is_empty && fault.as_ref().is_some_and(|it| !matches!(it.0, Trouble::CannotSave(_)));
                if learner.is_some() || !is_empty || is_lost {
                    each(learner.as_ref(), (!is_lost).then(|| document.get()));
                }
                faults.extend(fault);
            });
        }
        faults
    }

    /// The guest has a row only where they have done something.
    pub fn summary(&mut self, course: &Course) -> (Summary, Vec<Fault>) {
        let (mut summary, ids) = (Summary::new(course), self.ids());
        let faults = self.visit(&ids, |learner, record| summary.add(learner.cloned(), record));
        (summary, faults)
    }

    pub fn export(&mut self, ids: &[String]) -> (Export, Vec<Fault>) {
        let mut export = Export::default();
        let faults = self.visit(ids, |learner, record| match learner.cloned() {
            Some(learner) => {
                export.learners.push(Exported { learner, record: record.cloned().unwrap_or_default() })
            }
            None => export.guest = record.cloned(),
        });
        (export, faults)
    }

    /// Merges each learner of a file into their match, one for each. Nobody new is added beyond the roster's room.
    pub fn import(&mut self, export: &Export, matches: &[Match]) -> Vec<Fault> {
        let arrivals: Vec<_> =
            export.learners.iter().map(|it| it.learner.clone()).zip(matches.to_vec()).collect();
        if !arrivals.is_empty() {
            self.roster.change(move |roster| {
                for (theirs, found) in &arrivals {
                    match found {
                        Match::New => roster.admit(theirs.clone()),
                        Match::Known(id) | Match::Namesake(id) => roster.remember(id, theirs),
                    }
                }
            });
        }
        let mut faults = Vec::from_iter(self.roster.fault());
        let listed = export.learners.iter().zip(matches).map(|(theirs, found)| match found {
            Match::New => (theirs.learner.id.as_str(), &theirs.record),
            Match::Known(id) | Match::Namesake(id) => (id.as_str(), &theirs.record),
        });
        for (id, record) in listed.chain(export.guest.iter().map(|record| (FIRST_LEARNER, record))) {
            if *record != Record::default() && (id == FIRST_LEARNER || self.roster.get().find(id).is_some()) {
                faults.extend(self.merge(id, record).err());
            }
        }
        faults
    }

    pub fn merge(&mut self, id: &str, theirs: &Record) -> Result<(), Fault> {
        let theirs = theirs.clone();
        self.change(id, move |record| record.merge(&theirs))
    }
}
