//! A lesson file from outside the program, before it is read.

use std::sync::Arc;

use super::{check_chapter, courses};
use crate::i18n::Text;
use crate::lesson::{self, Reading, built_in_texts};
use crate::task;

/// Finds the Irish and English Fluent files of a lesson by its id, from any thread.
pub type FindTexts = Arc<dyn Fn(&str) -> Option<[String; 2]> + Send + Sync>;

/// The bytes of a lesson file, or why there are none.
#[derive(Clone)]
pub struct LessonSource {
    /// Its place, as a message names it.
    pub file: String,
    pub bytes: Result<Arc<[u8]>, Text>,
    pub texts: FindTexts,
}

impl LessonSource {
    pub fn new(file: &str, bytes: &[u8]) -> Self {
        Self {
            file: file.to_owned(),
            bytes: Ok(bytes.into()),
            texts: Arc::new(built_in_texts),
        }
    }

    pub fn unreadable(file: &str, why: Text) -> Self {
        Self {
            bytes: Err(why),
            ..Self::new(file, &[])
        }
    }

    pub fn read(&self) -> Reading {
        task::block_on(self.read_in_slices())
    }

    pub async fn read_in_slices(&self) -> Reading {
        let mut reading = match &self.bytes {
            Ok(bytes) => lesson::read_in_slices(&self.file, bytes, self.texts.as_ref()).await,
            Err(why) => Reading::failed(&self.file, 1, why.clone()),
        };
        check_chapter(&mut reading, courses());
        reading
    }
}
