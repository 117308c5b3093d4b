//! Typed keys of a TOML table. A fault is noted with its line and reading goes on.

use std::cell::RefCell;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::explain;
use crate::i18n::{Text, say};
use crate::rules::{Bitboard, Square};

/// The faults of one file.
pub struct Faults {
    line_starts: Vec<usize>,
    found: RefCell<Vec<(usize, Text)>>,
}

impl Faults {
    pub fn new(source: &str) -> Self {
        let line_starts = std::iter::once(0)
            .chain(source.match_indices('\n').map(|(at, _)| at + 1))
            .collect();
        Self {
            line_starts,
            found: RefCell::default(),
        }
    }

    pub fn line(&self, span: &Range<usize>) -> usize {
        self.line_starts
            .partition_point(|start| *start <= span.start)
    }

    pub fn add(&self, line: usize, message: Text) {
        self.found.borrow_mut().push((line, message));
    }

    pub fn count(&self) -> usize {
        self.found.borrow().len()
    }

    pub fn into_found(self) -> Vec<(usize, Text)> {
        self.found.into_inner()
    }
}

type Value<'a> = &'a Spanned<DeValue<'a>>;

/// One TOML table being read, which notes its faults and the keys that nobody asked for.
pub struct Fields<'a> {
    pub faults: &'a Faults,
    /// The line of the table's header.
    pub line: usize,
    table: &'a DeTable<'a>,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Fields<'a> {
    pub fn new(table: &'a DeTable<'a>, line: usize, faults: &'a Faults) -> Self {
        Self {
            faults,
            line,
            table,
            asked: RefCell::default(),
        }
    }

    fn get(&self, key: &'static str) -> Option<Value<'a>> {
        self.asked.borrow_mut().push(key);
        self.table
            .iter()
            .find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))
            .map(|(_, value)| value)
    }

    pub fn has(&self, key: &'static str) -> bool {
        self.get(key).is_some()
    }

    pub fn line_of(&self, key: &'static str) -> usize {
        self.get(key)
            .map_or(self.line, |value| self.faults.line(&value.span()))
    }

    /// Notes a fault on the key's line. Returns nothing, for use as an early exit.
    pub fn fault<T>(&self, key: &'static str, message: Text) -> Option<T> {
        self.faults.add(self.line_of(key), message);
        None
    }

    /// Gives the key back if it is there, so that a reader can follow.
    pub fn require(&self, key: &'static str) -> Option<&'static str> {
        if self.has(key) {
            Some(key)
        } else {
            self.fault(key, say!("problem-missing-key", key = key))
        }
    }

    fn typed<T>(
        &self,
        key: &'static str,
        kind: &'static str,
        read: impl Fn(&'a DeValue<'a>) -> Option<T>,
    ) -> Option<T> {
        read(self.get(key)?.get_ref())
            .or_else(|| self.fault(key, say!("problem-wrong-type", key = key, kind = kind)))
    }

    pub fn string(&self, key: &'static str) -> Option<&'a str> {
        self.typed(key, "string", DeValue::as_str).map(str::trim)
    }

    pub fn flag(&self, key: &'static str) -> Option<bool> {
        self.typed(key, "flag", DeValue::as_bool)
    }

    pub fn number(&self, key: &'static str, least: u32, most: u32) -> Option<u32> {
        let digits = self.typed(key, "number", DeValue::as_integer)?;
        let number = u32::from_str_radix(digits.as_str(), digits.radix())
            .ok()
            .filter(|n| (least..=most).contains(n));
        number.or_else(|| {
            self.fault(
                key,
                say!(
                    "problem-out-of-range",
                    key = key,
                    least = least,
                    most = most
                ),
            )
        })
    }

    /// A list of strings; a lone string is a list of one.
    pub fn strings(&self, key: &'static str) -> Vec<&'a str> {
        let read = |value: &'a DeValue<'a>| match value.as_array() {
            Some(items) => items
                .iter()
                .map(|item| item.get_ref().as_str().map(str::trim))
                .collect(),
            None => value.as_str().map(|one| vec![one.trim()]),
        };
        self.typed(key, "list", read).unwrap_or_default()
    }

    pub fn lookup<T: Clone>(
        &self,
        key: &'static str,
        word: &str,
        names: &[(&str, T)],
    ) -> Option<T> {
        let found = names
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word))
            .map(|(_, meaning)| meaning.clone());
        found.or_else(|| {
            let known: Vec<&str> = names.iter().map(|(name, _)| *name).collect();
            self.fault(
                key,
                say!(
                    "problem-unknown-value",
                    key = key,
                    value = word,
                    known = known.join(", ")
                ),
            )
        })
    }

    pub fn one_of<T: Clone>(&self, key: &'static str, names: &[(&str, T)]) -> Option<T> {
        self.lookup(key, self.string(key)?, names)
    }

    fn parse_square(&self, key: &'static str, name: &str) -> Option<Square> {
        name.to_ascii_lowercase()
            .parse()
            .ok()
            .or_else(|| self.fault(key, say!("problem-bad-square", value = name)))
    }

    pub fn square(&self, key: &'static str) -> Option<Square> {
        self.parse_square(key, self.string(key)?)
    }

    pub fn squares(&self, key: &'static str) -> Bitboard {
        self.strings(key)
            .into_iter()
            .filter_map(|name| self.parse_square(key, name))
            .collect()
    }

    pub fn id(&self) -> Option<&'a str> {
        let id = self.string(self.require("id")?)?;
        let plain = (1..=80).contains(&id.chars().count())
            && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        if plain {
            Some(id)
        } else {
            self.fault("id", say!("problem-bad-id", value = id))
        }
    }

    pub fn tables(&self, key: &'static str) -> Vec<Fields<'a>> {
        let table = |item: Value<'a>| {
            Some(Self::new(
                item.get_ref().as_table()?,
                self.faults.line(&item.span()),
                self.faults,
            ))
        };
        self.typed(key, "tables", |value| {
            value.as_array()?.iter().map(table).collect()
        })
        .unwrap_or_default()
    }

    fn text_of(&self, key: &'static str, value: Value<'a>) -> Option<Text> {
        let filled = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        match value.get_ref() {
            DeValue::String(text) => filled(text).map(Text::same),
            DeValue::Table(table) => {
                let pair = Self::new(table, self.faults.line(&value.span()), self.faults);
                let text = Text::either(
                    pair.string("ga").and_then(filled),
                    pair.string("en").and_then(filled),
                );
                pair.finish();
                text
            }
            _ => self.fault(key, say!("problem-wrong-type", key = key, kind = "text")),
        }
    }

    pub fn text(&self, key: &'static str) -> Option<Text> {
        self.text_of(key, self.get(key)?)
    }

    pub fn texts(&self, key: &'static str) -> Vec<Text> {
        let items = self
            .typed(key, "list", DeValue::as_array)
            .into_iter()
            .flat_map(|items| items.iter());
        items
            .filter_map(|item| {
                self.text_of(key, item)
                    .or_else(|| self.fault(key, say!("problem-missing-text", key = key)))
            })
            .collect()
    }

    /// A table of texts under names of the author's choosing.
    pub fn named_texts(&self, key: &'static str) -> Vec<(String, Text)> {
        let entries = self
            .typed(key, "text", DeValue::as_table)
            .into_iter()
            .flat_map(|table| table.iter());
        entries
            .filter_map(|(name, value)| {
                Some((name.get_ref().to_string(), self.text_of(key, value)?))
            })
            .collect()
    }

    /// Reports each key that no reader asked for, and each that is given twice in different case.
    pub fn finish(&self) {
        let mut unseen = self.asked.take();
        let asked = unseen.clone();
        for (name, _) in self.table.iter() {
            let (line, key) = (self.faults.line(&name.span()), name.get_ref().as_ref());
            let is_it = |known: &&str| known.eq_ignore_ascii_case(key);
            if unseen.iter().any(is_it) {
                unseen.retain(|known| !is_it(known));
            } else if asked.iter().any(is_it) {
                self.faults.add(line, say!("problem-toml-duplicate-key"));
            } else {
                self.faults
                    .add(line, explain::problem::unknown_key(key, &asked));
            }
        }
    }
}
