//! One stored JSON file. A change is replayed on what the file holds now, so two windows lose nothing of each other's.

use std::io;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::Storage;
use crate::decode::{DecodeError, decode};

pub const MAX_BYTES: usize = 20_000_000;
const FORMAT: u32 = 1;

#[derive(Debug)]
pub enum Trouble {
    /// The file is kept as it is.
    Unreadable {
        line: usize,
        damage: Damage,
    },
    /// From a later version; the file is kept as it is.
    Newer,
    CannotRead(io::Error),
    /// The change is kept in memory and tried again with the next.
    CannotSave(io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// Empty, or ending too soon.
    CutShort,
    NotJson,
    /// A key is missing, or its value is not one that it can have.
    WrongValue,
}

/// What is wrong with a file, and where the file is.
pub type Fault = (Trouble, String);

impl Clone for Trouble {
    fn clone(&self) -> Self {
        let copy = |error: &io::Error| io::Error::new(error.kind(), error.to_string());
        match self {
            &Self::Unreadable { line, damage } => Self::Unreadable { line, damage },
            Self::Newer => Self::Newer,
            Self::CannotRead(error) => Self::CannotRead(copy(error)),
            Self::CannotSave(error) => Self::CannotSave(copy(error)),
        }
    }
}

#[derive(Serialize)]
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
    if bytes.len() > MAX_BYTES {
        return Err(Trouble::CannotRead(io::ErrorKind::FileTooLarge.into()));
    }
    let text = decode(bytes).map_err(|error| match error {
        DecodeError::MixedEncodings { line } => Trouble::Unreadable { line, damage: Damage::NotJson },
        DecodeError::NotText => Trouble::Unreadable { line: 1, damage: Damage::NotJson },
    })?;
    let unreadable = |error: serde_json::Error| Trouble::Unreadable {
        line: error.line().max(1),
        damage: match error.classify() {
            Category::Eof => Damage::CutShort,
            Category::Syntax | Category::Io => Damage::NotJson,
            Category::Data => Damage::WrongValue,
        },
    };
    if serde_json::from_str::<Version>(&text).map_err(unreadable)?.format > FORMAT {
        return Err(Trouble::Newer);
    }
    serde_json::from_str(&text).map_err(unreadable)
}

/// None where the file would be too large to open again.
pub fn serialise<T: Serialize>(content: &T) -> Option<Vec<u8>> {
    serde_json::to_vec(&Versioned { format: FORMAT, content }).ok().filter(|bytes| bytes.len() <= MAX_BYTES)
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

    pub fn fault(&self) -> Option<Fault> {
        self.trouble().map(|(trouble, place)| (trouble.clone(), place))
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Takes in what another window has saved, and tries again to save what could not be.
    pub fn refresh(&mut self) {
        if !self.is_saved() {
            return self.save();
        }
        let stored = self.storage.read(&self.name).map_err(Trouble::CannotRead);
        self.trouble = stored.and_then(|bytes| self.replayed(bytes)).map(|value| self.value = value).err();
    }

    /// Makes a change and saves it before returning. If saving fails, the change still holds in this window.
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
        self.save();
    }

    /// Makes a change only if it can be saved now.
    pub fn change_if_saved(&mut self, change: impl Fn(&mut T) + 'static) -> Result<(), Fault> {
        self.unsaved.push(Box::new(change));
        self.save();
        self.unsaved.pop();
        self.fault().map_or(Ok(()), Err)
    }

    fn save(&mut self) {
        let too_large = || Trouble::CannotSave(io::ErrorKind::FileTooLarge.into());
        let mut merged = Err(Trouble::CannotSave(io::ErrorKind::Other.into()));
        let saved = self.storage.update(&self.name, &mut |stored| {
            merged = self.replayed(stored);
            let bytes = serialise(merged.as_ref().ok()?);
            if bytes.is_none() {
                merged = Err(too_large());
            }
            bytes
        });
        self.trouble = saved.map_err(Trouble::CannotSave).and(merged).map(|value| self.value = value).err();
        if self.trouble.is_none() {
            self.unsaved.clear();
        }
    }

    fn replayed(&self, stored: Option<Vec<u8>>) -> Result<T, Trouble> {
        let mut value = stored.map_or_else(|| Ok(T::default()), |bytes| parse(&bytes))?;
        self.unsaved.iter().for_each(|change| change(&mut value));
        Ok(value)
    }
}
