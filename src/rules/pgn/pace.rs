//! Reading in slices, however long a game, a line or a word is.

use std::ops::Range;

use crate::task::pause;

/// Bytes in one slice of the work.
pub const SLICE: usize = 4096;
/// In bytes: more than `MAX_TEXT` characters can take, and few enough to look through at once.
pub const LONGEST_LINE: usize = 100_000;

/// The bytes that have been read in this slice.
#[derive(Clone, Default)]
pub struct Pace(usize);

impl Pace {
    /// Ends the slice if these bytes fill it.
    pub async fn spend(&mut self, bytes: usize) {
        self.0 += bytes;
        if self.0 >= SLICE {
            self.0 = 0;
            pause().await;
        }
    }
}

/// As much of a line or a word as it takes to tell what it is.
pub fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_LINE)]
}

/// A line of a file, and its place there.
pub struct Line<'a> {
    pub number: usize,
    pub span: Range<usize>,
    /// Its head, trimmed.
    pub text: &'a str,
}

/// The lines that are still to be read.
#[derive(Clone)]
pub struct Lines<'a> {
    source: &'a str,
    /// Where the next one starts, and its number.
    pub at: usize,
    pub number: usize,
    pace: Pace,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a str, first: usize) -> Self {
        Self {
            source,
            at: 0,
            number: first,
            pace: Pace::default(),
        }
    }

    pub async fn next(&mut self) -> Option<Line<'a>> {
        let (start, number) = (self.at, self.number);
        loop {
            let piece = head(&self.source[self.at..]);
            let end = piece.find('\n').map(|at| at + 1);
            let length = end.unwrap_or(piece.len());
            self.at += length;
            self.pace.spend(length).await;
            if end.is_some() || length == 0 {
                break;
            }
        }
        self.number += 1;
        (self.at > start).then(|| Line {
            number,
            span: start..self.at,
            text: head(&self.source[start..self.at]).trim(),
        })
    }

    /// The next that is not blank.
    pub async fn next_filled(&mut self) -> Option<Line<'a>> {
        loop {
            let line = self.next().await?;
            if !line.text.is_empty() {
                return Some(line);
            }
        }
    }
}
