//! The typefaces, shared by the screen and by print: Noto Sans for text, DejaVu for headings and symbols.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

macro_rules! subset {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".ttf"))
    };
}

pub const REGULAR: &[u8] = subset!("regular");

/// One of the fonts that are compiled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    /// The commoner Latin letters alone.
    Heading,
    /// The few letters and marks of punctuation that Noto Sans lacks.
    Rare,
    /// Figurines, stars, ticks and arrows.
    Symbols,
}

static CHARMAPS: LazyLock<[Option<Charmap<'static>>; Face::ALL.len()]> =
    LazyLock::new(|| Face::ALL.map(|face| Some(FontRef::new(face.bytes()).ok()?.charmap())));

impl Face {
    pub const ALL: [Self; 5] = [
        Self::Regular,
        Self::Bold,
        Self::Heading,
        Self::Rare,
        Self::Symbols,
    ];

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Regular => REGULAR,
            Self::Bold => subset!("bold"),
            Self::Heading => subset!("heading"),
            Self::Rare => subset!("rare"),
            Self::Symbols => subset!("symbols"),
        }
    }

    /// A font with this face's line spacing and no letters: only the box that stands for a missing one.
    pub fn box_bytes(self) -> &'static [u8] {
        if self == Self::Heading {
            subset!("heading-box")
        } else {
            subset!("text-box")
        }
    }

    pub fn glyph_id(self, letter: char) -> Option<GlyphId> {
        CHARMAPS[self as usize].as_ref()?.map(letter)
    }

    pub fn has(self, letter: char) -> bool {
        self.glyph_id(letter).is_some()
    }

    /// The faces in which to look for a letter, in order.
    pub fn with_fallbacks(self) -> [Self; 4] {
        [self, Self::Regular, Self::Rare, Self::Symbols]
    }

    /// A heading turns bold as a whole, so that no name is set in two typefaces.
    #[must_use]
    pub fn for_text(self, text: &str) -> Self {
        let is_lacking =
            |letter: char| !letter.is_ascii() && !self.has(letter) && Self::Regular.has(letter);
        if self == Self::Heading && text.chars().any(is_lacking) {
            Self::Bold
        } else {
            self
        }
    }
}

/// Accents composed, single spaces, and nothing that is invisible.
pub fn visible(text: &str) -> String {
    let invisible = |letter: &char| {
        let formats = matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
        let selectors = matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        formats || selectors || (letter.is_control() && !letter.is_whitespace())
    };
    let visible: String = text
        .chars()
        .filter(|letter| !invisible(letter))
        .nfc()
        .collect();
    visible.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// Whether the fonts have every character of the text.
pub fn can_draw(text: &str) -> bool {
    visible(text)
        .chars()
        .all(|letter| Face::ALL.iter().any(|face| face.has(letter)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lacking(blocks: &[(char, char)], has: impl Fn(char) -> bool) -> String {
        let all = blocks.iter().flat_map(|(first, last)| *first..=*last);
        let is_written =
            |c: &char| c.is_alphabetic() || unicode_normalization::char::is_combining_mark(*c);
        all.filter(is_written)
            .filter(|letter| !has(*letter))
            .collect()
    }

    #[test]
    fn latin_greek_and_cyrillic_are_covered() {
        // From Basic Latin to the Cyrillic Supplement, the extended blocks, and the phonetic ones.
        let blocks = [
            (' ', '\u{52f}'),
            ('\u{1e00}', '\u{1fff}'),
            ('\u{2c60}', '\u{2c7f}'),
            ('ᴀ', 'ᶿ'),
        ];
        // Neither family has these.
        assert_eq!(
            lacking(&blocks, |letter| can_draw(&letter.to_string())),
            "ԨԩԪԫԬԭԮԯỼỽỾỿⱸ"
        );
    }

    #[test]
    fn bold_has_the_letters_of_living_alphabets_and_the_marks() {
        let blocks = [
            (' ', 'ʔ'),
            ('ʹ', 'ʿ'),
            ('\u{300}', 'ώ'),
            ('Ѐ', 'џ'),
            ('Ҋ', 'ӿ'),
            ('Ԑ', 'ԯ'),
            ('\u{1dc0}', 'Ɀ'),
        ];
        assert_eq!(
            lacking(&blocks, |letter| Face::Bold.has(letter)
                || !Face::Regular.has(letter)),
            ""
        );
    }

    #[test]
    fn a_heading_keeps_its_face_unless_a_letter_would_be_in_another() {
        for (text, face) in [
            ("Ó Sé ♔ Łukasz", Face::Heading),
            ("Məmmədov", Face::Bold),
            ("明", Face::Heading),
        ] {
            assert_eq!(Face::Heading.for_text(text), face, "{text}");
        }
    }

    #[test]
    fn other_scripts_cannot_be_drawn_and_invisible_characters_do_not_count() {
        assert!(
            ["محمد", "Li 明", "שרה", "अनु", "Úna 🙂"]
                .iter()
                .all(|name| !can_draw(name))
        );
        assert!(can_draw(
            "\u{feff}Anne\u{2011}Marie\u{200d}\tKaʻiulani ⁊ Ꞌa"
        ));
    }
}
