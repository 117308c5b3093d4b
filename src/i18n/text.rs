//! A text in both languages, and the choice of which to show.

use serde::{Deserialize, Serialize};

/// Irish or English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lang {
    Ga,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Ga, Self::En];

    pub fn code(self) -> &'static str {
        match self {
            Self::Ga => "ga",
            Self::En => "en",
        }
    }
}

/// The languages on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Ga,
    En,
    Both,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Ga, Self::En, Self::Both];

    pub fn code(self) -> &'static str {
        match self {
            Self::Ga => "ga",
            Self::En => "en",
            Self::Both => "both",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|view| view.code().eq_ignore_ascii_case(code.trim()))
    }

    /// The language that leads.
    pub fn first(self) -> Lang {
        if self == Self::En { Lang::En } else { Lang::Ga }
    }

    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::Ga => Self::En,
            Self::En => Self::Both,
            Self::Both => Self::Ga,
        }
    }
}

/// Both languages travel together, so a change of language loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text {
    pub ga: String,
    pub en: String,
}

impl Text {
    /// A name, a number or a user's own words: the same in both languages.
    pub fn same(text: impl Into<String>) -> Self {
        let text = text.into();
        Self {
            ga: text.clone(),
            en: text,
        }
    }

    /// Where one language is missing the other stands in.
    pub fn either(ga: Option<String>, en: Option<String>) -> Option<Self> {
        match (ga, en) {
            (Some(ga), Some(en)) => Some(Self { ga, en }),
            (one, other) => one.or(other).map(Self::same),
        }
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::Ga => &self.ga,
            Lang::En => &self.en,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.ga.is_empty() && self.en.is_empty()
    }

    /// The leading language, and English as well where both are on show and they differ.
    /// Whole lines that are the same in both, such as an author's untranslated comment, are shown once.
    pub fn shown(&self, view: View) -> (&str, Option<&str>) {
        let english = (view == View::Both).then(|| self.own_english());
        (
            self.get(view.first()),
            english.filter(|english| !english.is_empty()),
        )
    }

    fn own_english(&self) -> &str {
        let same = |(ga, en): (&str, &str)| (ga == en).then_some(en.len() + 1);
        let (ga, en) = (self.ga.split('\n'), self.en.split('\n'));
        let head: usize = ga.clone().zip(en.clone()).map_while(same).sum();
        let tail: usize = ga.rev().zip(en.rev()).map_while(same).sum();
        self.en
            .get(head..self.en.len().saturating_sub(tail))
            .unwrap_or_default()
    }

    pub fn joined(&self, view: View, separator: &str) -> String {
        match view {
            View::Both if self.ga != self.en => format!("{}{separator}{}", self.ga, self.en),
            _ => self.get(view.first()).to_owned(),
        }
    }

    /// This text and then another sentence.
    #[must_use]
    pub fn then(mut self, next: &Self) -> Self {
        for (ours, theirs) in [(&mut self.ga, &next.ga), (&mut self.en, &next.en)] {
            if !ours.is_empty() && !theirs.is_empty() {
                ours.push(' ');
            }
            ours.push_str(theirs);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_were_not_translated_are_shown_once() {
        for (ga, en, second) in [
            ("Note\nÉ\nBog", "Note\nÉ\nMove", Some("Move")),
            ("Féach\nNote", "Look\nNote", Some("Look")),
            (
                "Bog\nNote\nArís",
                "Move\nNote\nAgain",
                Some("Move\nNote\nAgain"),
            ),
            ("Note\nNote", "Note\nNote", None),
        ] {
            let text = Text {
                ga: ga.into(),
                en: en.into(),
            };
            assert_eq!(text.shown(View::Both), (ga, second));
        }
    }
}
