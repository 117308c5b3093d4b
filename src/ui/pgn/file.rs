//! A file that has been read, and the search among its games.

use crate::authoring::import::shared_name;
use crate::explain;
use crate::i18n::folded;
use crate::lesson::Problem;
use crate::rules::pgn::{GameEntry, Pgn};
use crate::task::pause;

/// Games in one slice of indexing or of a search.
const GAMES_IN_SLICE: usize = 200;
/// Of the whole wait; the index takes the rest.
const READING_SHARE: f32 = 0.95;

/// What the screens of one file share.
pub struct PgnFile {
    /// Without its folder.
    pub name: String,
    pub pgn: Pgn,
    /// The study or the event that all its games belong to.
    pub shared: Option<String>,
    /// Each game's names, as they are searched.
    index: Vec<String>,
}

impl PgnFile {
    /// `report` is told what fraction of the work is done.
    pub async fn read(name: String, bytes: &[u8], report: impl Fn(f32)) -> Result<Self, Problem> {
        let read = Pgn::read_in_slices(bytes, |done| report(READING_SHARE * done)).await;
        let pgn = read.map_err(|error| {
            let (line, message) = explain::pgn::file_error(error);
            Problem {
                file: name.clone(),
                line,
                message,
            }
        })?;
        let mut index = Vec::with_capacity(pgn.games.len());
        for (GameEntry { tags, .. }, number) in pgn.games.iter().zip(1_usize..) {
            index.push(folded(&format!(
                "{number}. {} {} {} {} {} {}",
                tags.chapter, tags.white, tags.black, tags.event, tags.date, tags.keywords
            )));
            if number.is_multiple_of(GAMES_IN_SLICE) {
                pause().await;
            }
        }
        Ok(Self {
            name,
            shared: shared_name(pgn.games.iter()).map(str::to_owned),
            pgn,
            index,
        })
    }

    /// The games whose names have every word of the query.
    pub async fn search(&self, query: &str, only_faulty: bool) -> Vec<usize> {
        let (query, mut found) = (folded(query), Vec::new());
        for (place, (entry, names)) in self.pgn.games.iter().zip(&self.index).enumerate() {
            if (!only_faulty || entry.outcome.is_err())
                && query.split_whitespace().all(|word| names.contains(word))
            {
                found.push(place);
            }
            if (place + 1).is_multiple_of(GAMES_IN_SLICE) {
                pause().await;
            }
        }
        found
    }
}
