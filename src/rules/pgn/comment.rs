//! The words of a comment, apart from the commands in it.

use super::{Cause, MAX_TEXT, excerpt};
use crate::rules::Square;

/// An arrow, or a circle where `from` and `to` are one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawn {
    pub from: Square,
    pub to: Square,
    pub ink: MarkColour,
}

/// The colour that a comment gives an arrow or a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkColour {
    Green,
    Red,
    Other,
}

/// More than anyone draws, and few enough to paint.
const MOST_DRAWN: usize = 256;
/// PGN writers break their lines before this length.
const LONGEST_WRAPPED_LINE: usize = 100;

/// Adds a comment to those that a move has already. Clocks, evaluations and other commands are left out.
pub fn add(raw: &str, comment: &mut String, drawn: &mut Vec<Drawn>) -> Result<(), Cause> {
    within_limit(raw)?;
    let (mut words, mut rest) = (String::new(), raw);
    while let Some((before, after)) = rest.split_once("[%") {
        let Some((command, after)) = after.split_once(']') else {
            break;
        };
        words.push_str(before);
        words.push(' ');
        rest = after;
        // ChessBase's training question: a language, and then the question itself.
        words.extend(
            command
                .strip_prefix("tqu ")
                .and_then(|parts| parts.split('"').nth(3)),
        );
        let mut items = command
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|item| !item.is_empty());
        if items.next().is_some_and(|name| {
            ["cal", "csl"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))
        }) {
            for item in items {
                let shape = shape(item).filter(|_| drawn.len() < MOST_DRAWN);
                drawn.push(shape.ok_or_else(|| Cause::BadDrawing(excerpt(item)))?);
            }
        }
    }
    words.push_str(rest);
    // ChessBase's sign for "print a diagram here".
    add_words(&words.replace("[#]", " "), comment);
    within_limit(comment)
}

pub fn within_limit(text: &str) -> Result<(), Cause> {
    if text.len() > MAX_TEXT && text.chars().nth(MAX_TEXT).is_some() {
        Err(Cause::TooLong)
    } else {
        Ok(())
    }
}

fn shape(item: &str) -> Option<Drawn> {
    let item = item.to_ascii_lowercase();
    let ink = match item.get(..1)? {
        "g" => MarkColour::Green,
        "r" => MarkColour::Red,
        _ => MarkColour::Other,
    };
    let from = item.get(1..3)?.parse().ok()?;
    Some(Drawn {
        from,
        to: if item.len() == 3 {
            from
        } else {
            item.get(3..)?.parse().ok()?
        },
        ink,
    })
}

/// Line ends are the author's own where the comment has paragraphs or long lines, and otherwise only wrapping.
fn add_words(words: &str, comment: &mut String) {
    let lines = || words.trim().lines().map(str::trim);
    let authors_own = lines().any(|line| line.is_empty() || line.len() > LONGEST_WRAPPED_LINE);
    let mut gap = " ";
    for line in lines() {
        for word in line.split_whitespace() {
            if !comment.is_empty() {
                comment.push_str(gap);
            }
            comment.push_str(word);
            gap = " ";
        }
        if authors_own {
            gap = "\n";
        }
    }
}
