//! The daily review as a queue: what was missed comes back.

use chrono::{Datelike, NaiveDate};

use super::{Credit, Entry, Source, Supply};
use crate::curriculum::Curriculum;
use crate::practice::review;
use crate::progress::{Record, ReviewItem};

/// The source of the review's queue: what was left of the day's review when it was made.
pub struct DailyReview {
    pub items: Vec<ReviewItem>,
}

impl DailyReview {
    pub fn due(record: &Record, curriculum: &Curriculum, today: NaiveDate) -> Self {
        Self {
            items: review::due(record, curriculum, day_number(today)),
        }
    }
}

impl Source for DailyReview {
    fn supply(&mut self, index: usize, _: &Record, curriculum: &Curriculum) -> Supply {
        let Some(item) = self.items.get(index) else {
            return Supply::Ready(Entry::End);
        };
        // A teacher's lesson may have lost the exercise since the queue was made.
        review::step(item, curriculum).map_or(Supply::Gone, |step| {
            Supply::exercise(step, Credit::Review(item.clone()))
        })
    }
}

/// A date as a record stores it.
pub(super) fn day_number(date: NaiveDate) -> i32 {
    date.num_days_from_ce()
}
