//! The task of an exercise while the teacher writes it.

use unicode_normalization::UnicodeNormalization;

use crate::i18n::{Lang, Text};

/// The goal's usual words, until the teacher has her own. Those of one language never stand beside hers in the other,
/// since they may no longer ask the same thing.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    pub usual: Text,
    ga: Option<String>,
    en: Option<String>,
}

impl Wording {
    /// What the field for `lang` holds.
    pub fn field(&self, lang: Lang) -> &str {
        let (typed, other) = match lang {
            Lang::Ga => (&self.ga, &self.en),
            Lang::En => (&self.en, &self.ga),
        };
        match (typed, other) {
            (Some(typed), _) => typed,
            (None, Some(other)) if !other.trim().is_empty() && !self.is_usual(other) => "",
            (None, _) => self.usual.get(lang),
        }
    }

    fn is_usual(&self, typed: &str) -> bool {
        Lang::ALL
            .into_iter()
            .any(|lang| typed.trim() == self.usual.get(lang))
    }

    pub fn write(&mut self, lang: Lang, typed: String) {
        *self.typed(lang) = None;
        // Words that the field would hold anyway are not hers, and so they follow the goal.
        if self.field(lang) != typed {
            *self.typed(lang) = Some(typed);
        }
    }

    fn typed(&mut self, lang: Lang) -> &mut Option<String> {
        match lang {
            Lang::Ga => &mut self.ga,
            Lang::En => &mut self.en,
        }
    }

    /// None while both fields are empty.
    pub fn text(&self) -> Option<Text> {
        let filled = |lang| {
            Some(self.field(lang).trim().nfc().collect::<String>()).filter(|text| !text.is_empty())
        };
        Text::either(filled(Lang::Ga), filled(Lang::En))
    }
}
