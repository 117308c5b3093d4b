//! One stored JSON file. A change is replayed on what the file holds now, so two windows lose nothing of each other's.

use std::io;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Storage;
use crate::decode::decode;

pub const MAX_BYTES: usize = 20_000_000;
const FORMAT: u32 = 1;

#[derive(Debug)]
pub enum Trouble {
    /// The file is kept as it is.
    Unreadable {
        line: usize,
    },
    /// From a later version; the file is kept as it is.
    Newer,
    CannotRead(io::Error),
    /// The change is kept in memory and tried again with the next.
    CannotSave(io::Error),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

type Change<T> = Box<dyn Fn(&mut T)>;

pub struct Document<T> {
    storage: Rc<dyn Storage>,
    name: String,
    value: T,
    unsaved: Vec<Change<T>>,
    trouble: Option<Trouble>,
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Trouble> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let text =
        decode(bytes).ok().filter(|_| bytes.len() <= MAX_BYTES).ok_or(Trouble::Unreadable { line: 1 })?;
    let unreadable = |error: serde_json::Error| Trouble::Unreadable { line: error.line().max(1) };
    if serde_json::from_str::<Version>(&text).map_err(unreadable)?.format > FORMAT {
        return Err(Trouble::Newer);
    }
    serde_json::from_str(&text).map_err(unreadable)
}

pub fn serialise<T: Serialize>(content: &T) -> Option<Vec<u8>> {
    serde_json::to_vec(&Versioned { format: FORMAT, content }).ok()
}

impl<T: Default + Serialize + DeserializeOwned> Document<T> {
    pub fn open(storage: Rc<dyn Storage>, name: &str) -> Self {
        let mut document =
            Self { storage, name: name.to_owned(), value: T::default(), unsaved: Vec::new(), trouble: None };
        document.refresh();
        document
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// What is wrong, and where the file is.
    pub fn trouble(&self) -> Option<(&Trouble, String)> {
        self.trouble.as_ref().map(|trouble| (trouble, self.storage.describe(&self.name)))
    }

    /// Takes in what another window has saved.
    pub fn refresh(&mut self) {
        let stored = self.storage.read(&self.name).map_err(Trouble::CannotRead);
        match stored.and_then(|bytes| self.replayed(bytes)) {
            Ok(value) => {
                self.value = value;
                self.trouble.take_if(|_| self.unsaved.is_empty());
            }
            Err(trouble) => self.trouble = Some(trouble),
        }
    }

    /// Makes a change and saves it before returning. If saving fails, the change still holds in this window.
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
        let mut merged = None;
        let saved = self
            .storage
            .update(&self.name, &mut |stored| serialise(merged.insert(self.replayed(stored)).as_ref().ok()?));
        self.trouble = match (saved, merged) {
            (Err(error), _) => Some(Trouble::CannotSave(error)),
            (Ok(()), Some(Ok(value))) => {
                self.value = value;
                self.unsaved.clear();
                None
            }
            (Ok(()), unusable) => unusable.and_then(Result::err),
        };
    }

    fn replayed(&self, stored: Option<Vec<u8>>) -> Result<T, Trouble> {
        let mut value = stored.map_or_else(|| Ok(T::default()), |bytes| parse(&bytes))?;
        self.unsaved.iter().for_each(|change| change(&mut value));
        Ok(value)
    }
}
