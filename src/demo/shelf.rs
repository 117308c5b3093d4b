//! The teacher's lessons in storage. A new one takes a free name, and an old one only grows.

use std::collections::HashSet;
use std::io;

use super::exercise::append;
use crate::lesson::import::{ids_like, slug};
use crate::lesson::{self, Course, Lesson, MAX_BYTES, Reading, Step, built_in_texts};
use crate::progress::Storage;
use crate::text::Text;
use crate::words::{problem, say};

const FOLDER: &str = "lessons";

/// A lesson that exercises can be added to.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub id: String,
    pub title: Text,
    /// Its name in the storage.
    name: String,
}

/// A lesson file in the storage, sound or not.
#[derive(Clone)]
pub struct StoredFile {
    pub name: String,
}

pub struct Shelf {
    pub files: Vec<StoredFile>,
    pub lessons: Vec<Shelved>,
    /// A faulty file keeps its id, for when it is mended.
    taken: HashSet<String>,
}

impl Shelf {
    /// `own` is every lesson file of the teacher's, in the storage or not.
    pub fn new(storage: &dyn Storage, course: &Course, own: &[Reading]) -> Self {
        let folder = storage.describe(FOLDER);
        let stored = |reading: &Reading| {
            let inside = reading.file.strip_prefix(&folder)?.strip_prefix(['/', '\\'])?;
            Some(StoredFile { name: format!("{FOLDER}/{inside}") })
        };
        let shelved = |reading: &Reading| {
            let StoredFile { name } = stored(reading)?;
            let lesson = reading.lesson.as_ref()?;
            let is_sound = reading.problems.is_empty()
                && course.problems.iter().all(|problem| problem.file != reading.file);
            is_sound.then(|| Shelved { id: lesson.id.clone(), title: lesson.title.clone(), name })
        };
        let in_files = own.iter().filter_map(|reading| Some(reading.lesson.as_ref()?.id.clone()));
        let taken = course.lessons.iter().map(|lesson| lesson.id.clone()).chain(in_files).collect();
        Self {
            files: own.iter().filter_map(stored).collect(),
            lessons: own.iter().filter_map(shelved).collect(),
            taken,
        }
    }

    /// Returns the id that it got, which is like `wanted`. One that is there already, word for word, is not saved twice.
    pub fn add(&mut self, storage: &dyn Storage, mut lesson: Lesson, wanted: &str) -> Result<String, Text> {
        for id in ids_like(wanted) {
            lesson.id.clone_from(&id);
            let (name, source) = (format!("{FOLDER}/{id}.toml"), lesson::write(&lesson).into_bytes());
            if source.len() > MAX_BYTES {
                return Err(problem::too_large(MAX_BYTES));
            }
            let (is_free, mut is_there) = (!self.taken.contains(&id), false);
            update(storage, &name, |stored| {
                is_there = stored.as_ref().map_or(is_free, |stored| *stored == source);
                Ok((is_free && stored.is_none()).then(|| source.clone()))
            })?;
            if is_there {
                self.taken.insert(id);
                break;
            }
        }
        Ok(lesson.id)
    }

    /// A new lesson of one step. Returns its id.
    pub fn begin(&mut self, storage: &dyn Storage, title: Text, step: &Step) -> Result<String, Text> {
        let step = Step { id: step.goal.name().to_owned(), ..step.clone() };
        let lesson = Lesson::new("new", title.clone(), vec![step]);
        let reading = lesson::read_bytes(&title.ga, lesson::write(&lesson).as_bytes(), &built_in_texts);
        match reading.problems.into_iter().next() {
            Some(problem) => Err(problem.message),
            None => self.add(storage, lesson, &slug(&title.ga)),
        }
    }
}

impl StoredFile {
    pub fn file_name(&self) -> &str {
        self.name.strip_prefix(FOLDER).unwrap_or(&self.name).trim_start_matches('/')
    }

    pub fn bytes(&self, storage: &dyn Storage) -> Result<Vec<u8>, Text> {
        let read = storage.read(&self.name).and_then(|bytes| bytes.ok_or(io::ErrorKind::NotFound.into()));
        read.map_err(|error| failure(storage, &self.name, &error))
    }

    pub fn delete(&self, storage: &dyn Storage) -> Result<(), Text> {
        storage.remove(&self.name).map_err(|error| failure(storage, &self.name, &error))
    }
}

fn failure(storage: &dyn Storage, name: &str, error: &io::Error) -> Text {
    say!("file-failed", path = storage.describe(name), why = problem::io(error))
}

impl Shelved {
    /// Adds a step to the file as it is now, whoever has edited it meanwhile.
    pub fn extend(&self, storage: &dyn Storage, step: &Step) -> Result<(), Text> {
        let path = storage.describe(&self.name);
        update(storage, &self.name, |stored| {
            let gone = || say!("file-failed", path = &path, why = say!("problem-io-not-found"));
            append(&path, &stored.ok_or_else(gone)?, step).map(Some)
        })
    }
}

fn update(
    storage: &dyn Storage,
    name: &str,
    mut rewrite: impl FnMut(Option<Vec<u8>>) -> Result<Option<Vec<u8>>, Text>,
) -> Result<(), Text> {
    let mut outcome = Ok(());
    let saved = storage.update(name, &mut |stored| {
        rewrite(stored).unwrap_or_else(|why| {
            outcome = Err(why);
            None
        })
    });
    saved.map_err(|error| failure(storage, name, &error))?;
    outcome
}
