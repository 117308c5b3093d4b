//! The teacher's lessons in storage. None is replaced unless she says so.

use std::collections::HashMap;
use std::io;

use super::exercise::append;
use crate::decode::decode;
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

/// What to do when another lesson has the id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    Ask,
    Replace,
    KeepBoth,
}

/// What became of a lesson, with the id that it has here.
#[derive(Clone, Debug, PartialEq)]
pub enum Added {
    New(String),
    /// It was here already.
    Repeat(String),
    Replaced(String),
    /// Nothing was written: the teacher's lesson with this title has the id.
    Taken(Text),
}

impl Added {
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::New(id) | Self::Repeat(id) | Self::Replaced(id) => Some(id),
            Self::Taken(_) => None,
        }
    }
}

/// The lesson that has an id. A faulty file keeps its id, for when it is mended.
struct Holder {
    lesson: Lesson,
    /// Only a lesson in the storage can be replaced.
    file: Option<StoredFile>,
}

pub struct Shelf {
    pub files: Vec<StoredFile>,
    pub lessons: Vec<Shelved>,
    holders: HashMap<String, Holder>,
}

impl Shelf {
    /// `own` is every lesson file of the teacher's, in the storage or not.
    pub fn new(storage: &dyn Storage, course: &Course, own: &[Reading]) -> Self {
        let stored = |reading: &Reading| StoredFile::of(storage, reading);
        let is_sound = |reading: &Reading| {
            reading.problems.is_empty() && course.problems.iter().all(|problem| problem.file != reading.file)
        };
        let shelved = |reading: &Reading| {
            let (StoredFile { name }, lesson) = (stored(reading)?, reading.lesson.as_ref()?);
            is_sound(reading).then(|| Shelved { id: lesson.id.clone(), title: lesson.title.clone(), name })
        };
        let holder = |lesson: &Lesson, file| (lesson.id.clone(), Holder { lesson: lesson.clone(), file });
        let mut holders: HashMap<_, _> = course.lessons.iter().map(|lesson| holder(lesson, None)).collect();
        for reading in own {
            let has_id = |lesson: &&Lesson| is_sound(reading) || !holders.contains_key(&lesson.id);
            let lesson = reading.lesson.as_ref().filter(has_id);
            holders.extend(lesson.map(|lesson| holder(lesson, stored(reading))));
        }
        Self {
            files: own.iter().filter_map(stored).collect(),
            lessons: own.iter().filter_map(shelved).collect(),
            holders,
        }
    }

    /// `id` and the ids like it, up to the first that is free. A file too broken to have an id may yet get its name.
    fn taken_like(&self, id: &str) -> impl Iterator<Item = String> {
        let names_a_file = |id: &str| self.files.iter().any(|file| file.file_name() == format!("{id}.toml"));
        ids_like(id).take_while(move |id| self.holders.contains_key(id) || names_a_file(id))
    }

    /// The lesson with this id and those that were kept beside it, each with its place.
    fn namesakes(&self, id: &str) -> impl Iterator<Item = (usize, &Lesson)> {
        self.taken_like(id)
            .enumerate()
            .filter_map(|(place, id)| Some((place, &self.holders.get(&id)?.lesson)))
    }

    /// The id of a lesson here that has every step of this one, though perhaps in other words or with more.
    pub fn covering(&self, lesson: &Lesson) -> Option<String> {
        let covers = |ours: &&Lesson| {
            let has = |theirs: &Step| {
                ours.steps
                    .iter()
                    .any(|it| (&it.id, &it.game, &it.goal) == (&theirs.id, &theirs.game, &theirs.goal))
            };
            lesson.steps.iter().all(has) && lesson.games.iter().all(|game| ours.games.contains(game))
        };
        self.namesakes(&lesson.id).map(|(_, ours)| ours).find(covers).map(|ours| ours.id.clone())
    }

    /// The title of the lesson with this id, if it is one that can be replaced.
    pub fn replaceable(&self, id: &str) -> Option<&Text> {
        self.holders.get(id).filter(|holder| holder.file.is_some()).map(|holder| &holder.lesson.title)
    }

    /// Keeps a lesson that the program made, under an id like `wanted`.
    pub fn shelve(
        &mut self,
        storage: &dyn Storage,
        mut lesson: Lesson,
        wanted: &str,
        clash: Clash,
    ) -> Result<Added, Text> {
        wanted.clone_into(&mut lesson.id);
        let source = lesson::write(&lesson);
        self.shelve_file(storage, lesson, source.as_bytes(), clash)
    }

    /// Keeps a lesson as its author wrote it, unless it needs another id.
    pub fn shelve_file(
        &mut self,
        storage: &dyn Storage,
        mut lesson: Lesson,
        source: &[u8],
        clash: Clash,
    ) -> Result<Added, Text> {
        let looked_at = if clash == Clash::Replace { 1 } else { usize::MAX };
        let is_twin = |(place, ours): &(usize, &Lesson)| {
            let copy = self.numbered(&lesson, *place);
            [&copy, &Lesson { id: copy.id.clone(), ..lesson.clone() }]
                .iter()
                .any(|copy| lesson::write(copy) == lesson::write(ours))
        };
        if let Some((_, twin)) = self.namesakes(&lesson.id).take(looked_at).find(is_twin) {
            return Ok(Added::Repeat(twin.id.clone()));
        }
        let holder = self.holders.get(&lesson.id);
        let replaced = match (holder.and_then(|holder| holder.file.clone().zip(Some(holder))), clash) {
            (Some((_, holder)), Clash::Ask) => return Ok(Added::Taken(holder.lesson.title.clone())),
            (Some((file, _)), Clash::Replace) => Some(file),
            _ => None,
        };
        let mut source = source.to_vec();
        if holder.is_some() && replaced.is_none() {
            lesson = self.numbered(&lesson, self.taken_like(&lesson.id).count());
            source = lesson::write(&lesson).into_bytes();
        }
        if source.len() > MAX_BYTES {
            return Err(problem::too_large(MAX_BYTES));
        }
        let id = lesson.id.clone();
        let (file, added) = match replaced {
            Some(file) => {
                update(storage, &file.name, |_| Ok(Some(source.clone())))?;
                (file, Added::Replaced(id.clone()))
            }
            None => (StoredFile::create(storage, &id, &source)?.0, Added::New(id.clone())),
        };
        self.holders.insert(id, Holder { lesson, file: Some(file) });
        Ok(added)
    }

    /// A copy to stand at this place among its namesakes, with a number if the title would not tell it apart.
    fn numbered(&self, lesson: &Lesson, place: usize) -> Lesson {
        let mut copy = Lesson { id: ids_like(&lesson.id).nth(place).unwrap_or_default(), ..lesson.clone() };
        if self.namesakes(&lesson.id).any(|(at, ours)| at < place && ours.title == lesson.title) {
            copy.title = copy.title.then(&Text::same(format!("({})", place + 1)));
        }
        copy
    }

    /// A new lesson of one step. Returns its id.
    pub fn begin(&mut self, storage: &dyn Storage, title: Text, step: &Step) -> Result<String, Text> {
        let id = if step.id.is_empty() { step.goal.name() } else { &step.id };
        let lesson = Lesson::new("new", title.clone(), vec![Step { id: id.to_owned(), ..step.clone() }]);
        let reading = lesson::read_bytes(&title.ga, lesson::write(&lesson).as_bytes(), &built_in_texts);
        match reading.problems.into_iter().next() {
            Some(problem) => Err(problem.message),
            None => {
                let added = self.shelve(storage, lesson, &slug(&title.ga), Clash::KeepBoth)?;
                Ok(added.id().unwrap_or_default().to_owned())
            }
        }
    }
}

impl StoredFile {
    /// None for a lesson that was read from somewhere else.
    pub fn of(storage: &dyn Storage, reading: &Reading) -> Option<Self> {
        let inside = reading.file.strip_prefix(&storage.describe(FOLDER))?.strip_prefix(['/', '\\'])?;
        Some(Self { name: format!("{FOLDER}/{inside}") })
    }

    /// Writes a file under the first free name like `stem`. Also says whether it is new, and was not there already.
    pub fn create(storage: &dyn Storage, stem: &str, source: &[u8]) -> Result<(Self, bool), Text> {
        let (mut name, mut is_new) = (String::new(), false);
        for stem in ids_like(stem) {
            name = format!("{FOLDER}/{stem}.toml");
            let mut is_there = false;
            update(storage, &name, |stored| {
                is_new = stored.is_none();
                is_there = stored.is_none_or(|stored| decode(&stored).ok() == decode(source).ok());
                Ok(is_new.then(|| source.to_vec()))
            })?;
            if is_there {
                break;
            }
        }
        Ok((Self { name }, is_new))
    }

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
