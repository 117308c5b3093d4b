//! The glossary: its terms, finding them in running text whatever their mutation, and word exercises.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::diagram::{Diagram, Mark, Tone};
use crate::i18n::folded;
use crate::i18n::{Lang, Text, optional, say};
use crate::lesson::{Ask, Choice, Goal, Question, Step};
use crate::rules::{Position, Role, Square, notation};

/// A word of the glossary, with its picture. Its texts are the message `term-ID`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub id: String,
    /// Why a fluent reader should look at it first.
    pub doubt: Option<String>,
    picture: Option<String>,
    fen: Option<String>,
    #[serde(default)]
    arrows: Vec<String>,
    #[serde(default)]
    marks: Vec<String>,
    #[serde(default)]
    crosses: Vec<String>,
    #[serde(default)]
    forms: Vec<String>,
    #[serde(default)]
    searched_as: Vec<String>,
}

#[derive(Default, Deserialize)]
struct GlossaryFile {
    term: Vec<Term>,
}

static TERMS: LazyLock<GlossaryFile> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/glossary.toml")).unwrap_or_default()
});

/// Each form of each term, in lower case, for Irish and for English.
static FORMS: LazyLock<[HashMap<String, &Term>; 2]> = LazyLock::new(|| {
    // Headwords go in last, so that they win over another term's inflection.
    Lang::ALL.map(|lang| {
        let inflected = all().iter().flat_map(|term| {
            term.inflections(lang)
                .into_iter()
                .map(move |form| (form, term))
        });
        inflected
            .chain(
                all()
                    .iter()
                    .map(|term| (term.word().get(lang).to_lowercase(), term)),
            )
            .collect()
    })
});

pub fn all() -> &'static [Term] {
    &TERMS.term
}

pub fn find(id: &str) -> Option<&'static Term> {
    all().iter().find(|term| term.id == id)
}

impl Term {
    pub fn word(&self) -> Text {
        say!(&format!("term-{}", self.id))
    }

    /// `meaning` and `example`; in Irish alone and not for every term, `gender`, `genitive`, `plural` and `synonyms`.
    pub fn part(&self, name: &str) -> Option<Text> {
        optional(&format!("term-{}.{name}", self.id))
    }

    /// The piece that pictures the term, where no diagram does.
    pub fn piece(&self) -> Option<Role> {
        Role::ALL
            .into_iter()
            .find(|role| self.picture.as_deref() == Some(crate::rules::role_name(*role)))
    }

    fn position(&self) -> Position {
        let lone = self
            .piece()
            .map(|role| format!("8/8/8/8/3{}4/8/8/8", role.upper_char()));
        self.fen
            .as_ref()
            .or(lone.as_ref())
            .and_then(|fen| fen.parse().ok())
            .unwrap_or_else(Position::empty)
    }

    pub fn diagram(&self) -> Diagram {
        let squares = |names: &[String]| {
            names
                .iter()
                .filter_map(|name| name.parse().ok())
                .collect::<Vec<Square>>()
        };
        let arrows = self
            .arrows
            .iter()
            .filter_map(|arrow| notation::parse_uci(arrow));
        let marks = arrows
            .map(|arrow| Mark::Arrow(arrow.from, arrow.to, Tone::Guide))
            .chain(
                squares(&self.marks)
                    .into_iter()
                    .map(|square| Mark::Ring(square, Tone::Guide)),
            )
            .chain(squares(&self.crosses).into_iter().map(Mark::Cross));
        Diagram {
            marks: marks.collect(),
            coordinates: self.id == "coordinates",
            ..Diagram::of(&self.position())
        }
    }

    fn inflections(&self, lang: Lang) -> Vec<String> {
        if lang == Lang::En {
            return ["s", "d", "ed"]
                .map(|ending| self.word().en.to_lowercase() + ending)
                .to_vec();
        }
        let with_article = ["genitive", "plural"]
            .into_iter()
            .filter_map(|part| self.part(part));
        let bare = with_article.filter_map(|form| {
            let words: Vec<&str> = form
                .ga
                .split(' ')
                .skip_while(|word| matches!(*word, "an" | "na"))
                .collect();
            let (first, rest) = words.split_first()?;
            Some(
                roots(first)
                    .into_iter()
                    .map(|root| [&[root.as_str()], rest].concat().join(" ").to_lowercase())
                    .collect::<Vec<_>>(),
            )
        });
        bare.flatten().chain(self.forms.iter().cloned()).collect()
    }

    /// Whether the term answers a search, whatever the case, the fadas or the mutation.
    pub fn matches(&self, query: &str) -> bool {
        let Text { ga, en } = self.word();
        let names = [ga, en]
            .into_iter()
            .chain(self.part("synonyms").map(|text| text.ga))
            .chain(self.inflections(Lang::Ga))
            .chain(self.searched_as.iter().cloned());
        let names: Vec<String> = names.map(|name| folded(&name)).collect();
        let query = folded(query.trim());
        names
            .iter()
            .any(|name| name.contains(&query) || roots(&query).contains(name))
    }

    /// Which of three Irish words fits the picture and the English? `rivals` supply the wrong ones first.
    pub fn exercise(&'static self, rivals: &[String]) -> Step {
        let mut rng = fastrand::Rng::with_seed(self.id.bytes().map(u64::from).sum());
        let mut others: Vec<&Term> = rivals.iter().filter_map(|id| find(id)).collect();
        rng.shuffle(&mut others);
        others.extend(
            all()
                .iter()
                .skip_while(|term| term.id != self.id)
                .chain(all())
                .take(6),
        );
        let mut words = vec![self.word().ga];
        for word in others.into_iter().map(|term| term.word().ga) {
            if words.len() < 3 && !words.contains(&word) {
                words.push(word);
            }
        }
        let answer = rng.usize(..words.len());
        words.swap(0, answer);
        let choices = words
            .into_iter()
            .map(|word| Choice::Written(Text::same(word)))
            .collect();
        let goal = Goal::Question(Question {
            ask: Ask::Written,
            choices,
            answer,
        });
        let text = say!("word-question", english = self.word().en);
        let Diagram {
            marks,
            view,
            coordinates,
            ..
        } = self.diagram();
        let mut step = Step {
            view,
            coordinates,
            ..Step::new(&self.id, self.position(), goal, text)
        };
        (step.prompt.marks, step.prompt.hint, step.prompt.done) = (
            marks,
            self.part("meaning")
                .map(|meaning| say!("word-hint").then(&meaning)),
            self.part("example"),
        );
        step
    }
}

/// The word in lower case, and what it would be without each initial mutation that it seems to have.
pub fn roots(word: &str) -> Vec<String> {
    let word = word.to_lowercase().replace('’', "'");
    let mut roots = vec![word.clone()];
    let eclipsed = [
        ("mb", "b"),
        ("gc", "c"),
        ("nd", "d"),
        ("bhf", "f"),
        ("ng", "g"),
        ("bp", "p"),
        ("dt", "t"),
        ("ts", "s"),
    ];
    let lenited = [
        ("bh", "b"),
        ("ch", "c"),
        ("dh", "d"),
        ("fh", "f"),
        ("gh", "g"),
        ("mh", "m"),
        ("ph", "p"),
        ("sh", "s"),
        ("th", "t"),
    ];
    for (mutated, plain) in eclipsed.into_iter().chain(lenited).chain([("d'fh", "f")]) {
        roots.extend(
            word.strip_prefix(mutated)
                .map(|rest| format!("{plain}{rest}")),
        );
    }
    let before_vowel = ["t-", "n-", "d'", "m'", "h", "t", "n"]
        .into_iter()
        .filter_map(|prefix| word.strip_prefix(prefix));
    roots.extend(
        before_vowel
            .filter(|rest| rest.starts_with(|first| "aeiouáéíóú".contains(first)))
            .map(str::to_owned),
    );
    roots
}

/// Where each term first stands in `text`; the longest phrase wins.
pub fn spot(text: &str, lang: Lang) -> Vec<(Range<usize>, &'static Term)> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (at, letter) in text
        .char_indices()
        .filter(|(_, c)| c.is_alphanumeric() || "-'’".contains(*c))
    {
        match words.last_mut() {
            Some(word) if word.end == at => word.end += letter.len_utf8(),
            _ => words.push(at..at + letter.len_utf8()),
        }
    }
    let (mut found, mut index): (Vec<(Range<usize>, &Term)>, usize) = (Vec::new(), 0);
    while let Some(first) = words.get(index) {
        let word = &text[first.clone()];
        let heads = if lang == Lang::Ga {
            roots(word)
        } else {
            vec![word.to_lowercase()]
        };
        let phrase = (1..=5).rev().find_map(|length: usize| {
            let end = words.get(index + length - 1)?.end;
            let term = heads.iter().find_map(|head| {
                FORMS[lang as usize].get(&format!("{head}{}", text[first.end..end].to_lowercase()))
            })?;
            Some((length, first.start..end, *term))
        });
        index += phrase.as_ref().map_or(1, |(length, ..)| *length);
        // The players are Bán and Dubh; with a small letter those are only colours.
        let is_colour = |term: &Term| {
            matches!(term.id.as_str(), "white" | "black") && !word.contains(char::is_uppercase)
        };
        if let Some((_, range, term)) = phrase.filter(|(.., term)| {
            !is_colour(term) && found.iter().all(|(_, seen)| seen.id != term.id)
        }) {
            found.push((range, term));
        }
    }
    found
}
