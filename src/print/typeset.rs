//! Text to glyphs and lines. Lengths are in points.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_normalization::UnicodeNormalization;

use crate::diagram::Rgba;
use crate::fonts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Heading,
    Symbols,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub color: Rgba,
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub letter: char,
    pub face: Face,
    /// `GlyphId::NOTDEF` where no face has the letter.
    pub id: GlyphId,
    /// As a fraction of the font size.
    pub advance: f32,
}

struct Tables {
    charmap: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
    em: f32,
}

static TABLES: LazyLock<[Option<Tables>; 4]> = LazyLock::new(|| {
    Face::ALL.map(|face| {
        let font = FontRef::new(face.bytes()).ok()?;
        Some(Tables {
            charmap: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            outlines: font.outline_glyphs(),
            em: font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into(),
        })
    })
});

impl Face {
    pub const ALL: [Self; 4] = [Self::Regular, Self::Bold, Self::Heading, Self::Symbols];

    pub fn bytes(self) -> &'static [u8] {
        [fonts::REGULAR, fonts::BOLD, fonts::HEADING, fonts::SYMBOLS][self as usize]
    }

    /// Figurines are small for their font size, so they are set larger than the text around them.
    pub fn scale(self) -> f32 {
        if self == Self::Symbols { 1.35 } else { 1.0 }
    }

    pub fn glyph(self, letter: char) -> Glyph {
        let found = [self, Self::Bold, Self::Heading, Self::Symbols].into_iter().find_map(|face| {
            let tables = TABLES[face as usize].as_ref()?;
            let id = tables.charmap.map(letter)?;
            Some(Glyph { letter, face, id, advance: tables.metrics.advance_width(id)? / tables.em })
        });
        found.unwrap_or(Glyph { letter, face: self, id: GlyphId::NOTDEF, advance: 0.6 })
    }
}

impl Glyph {
    pub fn width(&self, size: f32) -> f32 {
        self.advance * self.face.scale() * size
    }

    /// At size 1, from the left end of its baseline.
    pub fn outline(&self) -> Option<Path> {
        let (tables, mut pen) = (TABLES[self.face as usize].as_ref()?, Pen(PathBuilder::new()));
        tables.outlines.get(self.id)?.draw(Size::unscaled(), &mut pen).ok()?;
        let scale = self.face.scale() / tables.em;
        pen.0.finish()?.transform(Transform::from_scale(scale, -scale))
    }
}

/// Accents composed, single spaces, and nothing that is invisible.
pub fn tidy(text: &str) -> String {
    let invisible = |letter: &char| {
        let formats = matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
        let selectors = matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        formats || selectors || (letter.is_control() && !letter.is_whitespace())
    };
    let visible: String = text.chars().filter(|letter| !invisible(letter)).nfc().collect();
    visible.split_whitespace().collect::<Vec<&str>>().join(" ")
}

impl Style {
    pub fn glyphs(self, text: &str) -> Vec<Glyph> {
        tidy(text).chars().map(|letter| self.face.glyph(letter)).collect()
    }

    pub fn measure(self, glyphs: &[Glyph]) -> f32 {
        glyphs.iter().map(|glyph| glyph.width(self.size)).sum()
    }

    pub fn width(self, text: &str) -> f32 {
        self.measure(&self.glyphs(text))
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.3
    }

    /// The size at which `text` fits on one line, where this one is too large.
    #[must_use]
    pub fn fitted(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (0.999 * width / self.width(text).max(1.0)).min(1.0), ..self }
    }

    /// Breaks at spaces, and inside a word only where it is longer than a line.
    pub fn lines(self, text: &str, width: f32) -> Vec<Vec<Glyph>> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let glyphs = self.glyphs(paragraph);
            let mut rest = glyphs.as_slice();
            while !rest.is_empty() {
                let mut used = 0.0;
                let overflows = |glyph: &Glyph| {
                    used += glyph.width(self.size);
                    used > width
                };
                let end = match rest.iter().position(overflows) {
                    Some(over) => {
                        rest[..=over].iter().rposition(|glyph| glyph.letter == ' ').unwrap_or(over).max(1)
                    }
                    None => rest.len(),
                };
                let (line, after) = rest.split_at(end);
                lines.push(line.to_vec());
                rest = after
                    .split_first()
                    .filter(|(first, _)| first.letter == ' ')
                    .map_or(after, |(_, rest)| rest);
            }
        }
        lines
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
