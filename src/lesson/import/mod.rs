//! PGN to lessons: one for each whole game, and one for the chapters of a study or a run of set positions.

mod steps;
#[cfg(test)]
mod tests;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Lesson, MAX_BYTES, Step, write_step};
use crate::diagram::{Mark, Tone};
use crate::rules::pgn::{Drawn, Entry, Ink, Pgn, Tags};
use crate::text::Text;
use crate::words::{self, say};

const MOST_GAMES_IN_A_LESSON: usize = 20;
/// What is left of a lesson file for its steps.
const ROOM: usize = MAX_BYTES - 10_000;

/// A lesson that has no id yet, with the numbers of its games.
pub struct Imported {
    pub lesson: Lesson,
    pub games: Vec<usize>,
}

/// A game that is in no lesson.
pub struct Refused {
    pub number: usize,
    pub line: usize,
    pub why: Text,
}

/// The lessons are made one at a time, however many games there are. `name` is for one that has no title of its own.
pub fn import<'a>(pgn: &'a Pgn, name: &'a str) -> impl Iterator<Item = Result<Imported, Refused>> + 'a {
    let groups = pgn.games.chunk_by(|one, next| belong_together(&one.tags, &next.tags));
    let mut first_number = 1;
    groups.flat_map(|group| group.chunks(MOST_GAMES_IN_A_LESSON)).flat_map(move |group| {
        first_number += group.len();
        import_group(pgn, name, group, first_number - group.len())
    })
}

/// The lesson for the game at `index` alone.
pub fn import_game(pgn: &Pgn, name: &str, index: usize) -> Vec<Result<Imported, Refused>> {
    import_group(pgn, name, pgn.games.get(index..=index).unwrap_or_default(), index + 1)
}

/// The id wanted for a lesson of these games. Its number is padded, so that the files sort as the games do.
pub fn numbered_id(pgn: &Pgn, name: &str, games: &[usize]) -> String {
    let (first, width) = (games.first().unwrap_or(&1), pgn.games.len().to_string().len());
    format!("{}-{first:0width$}", slug(name))
}

fn study(tags: &Tags) -> Option<&str> {
    let address = tags.site.split_once("/study/").and_then(|(_, path)| path.split('/').next());
    Some(tags.study.as_str()).filter(|name| !name.is_empty()).or(address)
}

fn belong_together(one: &Tags, next: &Tags) -> bool {
    study(one) == study(next) && (study(one).is_some() || one.set_up && next.set_up)
}

/// What the events of several games start with: a study's own name is followed by a colon and the chapter's.
pub fn shared_name(group: &[Entry]) -> Option<&str> {
    let [first, _, ..] = group else { return None };
    let event = first.tags.event.as_str();
    let mut starts = std::iter::once(event).chain(event.rmatch_indices(": ").map(|(at, _)| &event[..at]));
    let shared = starts.find(|start| group.iter().all(|entry| entry.tags.event.starts_with(start)));
    Some(first.tags.study.as_str()).filter(|name| !name.is_empty()).or(shared).filter(|name| !name.is_empty())
}

/// A game's tags without the name that it shares with the others.
pub fn own_tags(entry: &Entry, shared: Option<&str>) -> Tags {
    let event = entry.tags.event.as_str();
    let own = shared
        .and_then(|shared| event.strip_prefix(shared))
        .filter(|own| own.is_empty() || own.starts_with(':'));
    Tags {
        event: own.map_or(event, |own| own.trim_start_matches([':', ' '])).to_owned(),
        ..entry.tags.clone()
    }
}

fn import_group(
    pgn: &Pgn,
    name: &str,
    group: &[Entry],
    first_number: usize,
) -> Vec<Result<Imported, Refused>> {
    let shared = shared_name(group);
    let mut results: Vec<Result<Imported, Refused>> = Vec::new();
    let mut lessons: Vec<Imported> = Vec::new();
    let mut room: usize = 0;
    for (entry, number) in group.iter().zip(first_number..) {
        let tags = own_tags(entry, shared);
        let title = words::pgn::title(&tags, number);
        let (steps, size) = match steps_of(pgn, entry, number, &title) {
            Ok(made) => made,
            Err((line, why)) => {
                results.push(Err(Refused { number, line, why: words::pgn::in_game(&tags, number, why) }));
                continue;
            }
        };
        if size > room {
            let title = if group.len() == 1 { title } else { Text::same(shared.unwrap_or(name)) };
            lessons.push(Imported { lesson: Lesson::new("", title, Vec::new()), games: Vec::new() });
            room = ROOM;
        }
        room -= size;
        if let Some(open) = lessons.last_mut() {
            open.lesson.steps.extend(steps);
            open.games.push(number);
        }
    }
    results.extend(lessons.into_iter().map(Ok));
    results
}

/// A game's steps and their size as written; or the line to blame and the cause.
fn steps_of(
    pgn: &Pgn,
    entry: &Entry,
    number: usize,
    title: &Text,
) -> Result<(Vec<Step>, usize), (usize, Text)> {
    entry.outcome.as_ref().map_err(|fault| (fault.line, words::pgn::cause(fault)))?;
    let record = pgn.record(entry).ok_or_else(|| (entry.line, say!("pgn-no-games")))?;
    let mut steps = steps::of_game(&record, &entry.tags, title);
    let mut size = 0;
    for (step, place) in steps.iter_mut().zip(1..) {
        step.id = format!("game-{number}-{place}");
        size += write_step(step).len();
        if size > ROOM {
            return Err((entry.line, say!("import-too-large", most = MAX_BYTES / 1_000_000)));
        }
    }
    Ok((steps, size))
}

/// Red is a warning; the other colours point something out.
pub fn mark(drawn: &Drawn) -> Mark {
    let tone = match drawn.ink {
        Ink::Green => Tone::Guide,
        Ink::Red => Tone::Danger,
        Ink::Other => Tone::Hint,
    };
    if drawn.from == drawn.to { Mark::Ring(drawn.to, tone) } else { Mark::Arrow(drawn.from, drawn.to, tone) }
}

pub fn unaccented(words: &str) -> impl Iterator<Item = char> {
    words.nfd().filter(|c| !is_combining_mark(*c))
}

/// Anyone's words as part of an id or a file name that every system takes.
pub fn slug(words: &str) -> String {
    let plain: String = unaccented(words).take(48).collect();
    let parts: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()).collect();
    if parts.is_empty() { "ceacht".to_owned() } else { parts.join("-").to_ascii_lowercase() }
}

/// `wanted`, then `wanted-2`, `wanted-3` and so on.
pub fn ids_like(wanted: &str) -> impl Iterator<Item = String> {
    std::iter::once(wanted.to_owned()).chain((2_usize..).map(move |count| format!("{wanted}-{count}")))
}
