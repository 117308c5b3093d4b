//! Text to glyphs and lines. Lengths are in points.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_normalization::char::is_combining_mark;

use crate::diagram::{Point, Rgba};
pub use crate::fonts::Face;
use crate::fonts::visible;

/// The face, size and colour of printed words.
#[derive(Clone, Copy, Debug)]
pub struct TypeStyle {
    pub face: Face,
    pub size: f32,
    pub color: Rgba,
}

/// A letter as a typeface draws it.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub letter: char,
    pub face: Face,
    /// `GlyphId::NOTDEF` where no face has the letter, which leaves a gap.
    pub id: GlyphId,
    /// As a fraction of the font size.
    pub advance: f32,
    /// Moves a mark to its place on a letter: rightwards and upwards, as fractions of the font size.
    pub offset: Point,
}

struct Tables {
    shaper: harfrust::Font,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
    em: f32,
}

static TABLES: LazyLock<[Option<Tables>; Face::ALL.len()]> = LazyLock::new(|| {
    Face::ALL.map(|face| {
        let font = FontRef::new(face.bytes()).ok()?;
        Some(Tables {
            shaper: harfrust::Font::new(harfrust::font::Blob::from(face.bytes()), 0)?,
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            outlines: font.outline_glyphs(),
            em: font
                .metrics(Size::unscaled(), LocationRef::default())
                .units_per_em
                .into(),
        })
    })
});

impl Face {
    /// Figurines are small for their font size, so they are set larger than the text around them.
    pub fn scale(self) -> f32 {
        if self == Self::Symbols { 1.35 } else { 1.0 }
    }

    pub fn glyph(self, letter: char) -> Glyph {
        let found = self.with_fallbacks().into_iter().find_map(|face| {
            let (tables, id) = (TABLES[face as usize].as_ref()?, face.glyph_id(letter)?);
            let advance = tables.metrics.advance_width(id)? / tables.em;
            Some(Glyph {
                letter,
                face,
                id,
                advance,
                offset: [0.0; 2],
            })
        });
        found.unwrap_or(Glyph {
            letter,
            face: self,
            id: GlyphId::NOTDEF,
            advance: 0.6,
            offset: [0.0; 2],
        })
    }

    /// A letter and the marks on it, each where the font puts it.
    fn marked(self, cluster: &[char]) -> Option<Vec<Glyph>> {
        let face = self
            .with_fallbacks()
            .into_iter()
            .find(|face| cluster.iter().all(|c| face.has(*c)))?;
        let (tables, mut buffer) = (TABLES[face as usize].as_ref()?, harfrust::Buffer::new());
        buffer.push_str(&cluster.iter().collect::<String>());
        buffer.guess_segment_properties();
        let font = harfrust::ShaperFont::new(&tables.shaper);
        harfrust::shape(&font, &mut buffer, harfrust::ShapeOptions::new()).ok()?;
        let shaped = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = shaped.zip(cluster).map(|((info, place), letter)| Glyph {
            letter: *letter,
            face,
            id: GlyphId::new(info.glyph_id),
            advance: place.x_advance as f32 / tables.em,
            offset: [place.x_offset, place.y_offset].map(|units| units as f32 / tables.em),
        });
        Some(glyphs.collect())
    }
}

impl Glyph {
    pub fn is_gap(&self) -> bool {
        self.id == GlyphId::NOTDEF
    }

    pub fn width(&self, size: f32) -> f32 {
        self.advance * self.face.scale() * size
    }

    /// At size 1, from the left end of its baseline.
    pub fn outline(&self) -> Option<Path> {
        let (tables, mut pen) = (
            TABLES[self.face as usize].as_ref()?,
            PathPen(PathBuilder::new()),
        );
        tables
            .outlines
            .get(self.id)?
            .draw(Size::unscaled(), &mut pen)
            .ok()?;
        let scale = self.face.scale() / tables.em;
        pen.0
            .finish()?
            .transform(Transform::from_scale(scale, -scale))
    }
}

impl TypeStyle {
    pub fn glyphs(self, text: &str) -> Vec<Glyph> {
        let text = visible(text);
        let (face, letters) = (
            self.face.for_text(&text),
            text.chars().collect::<Vec<char>>(),
        );
        let mut glyphs = Vec::with_capacity(letters.len());
        for cluster in letters.chunk_by(|_, next| is_combining_mark(*next)) {
            match (cluster.len() > 1).then(|| face.marked(cluster)).flatten() {
                Some(marked) => glyphs.extend(marked),
                None => glyphs.extend(cluster.iter().map(|letter| face.glyph(*letter))),
            }
        }
        glyphs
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
        Self {
            size: self.size * (0.999 * width / self.width(text).max(1.0)).min(1.0),
            ..self
        }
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
                    Some(over) => rest[..=over]
                        .iter()
                        .rposition(|glyph| glyph.letter == ' ')
                        .unwrap_or(over)
                        .max(1),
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

struct PathPen(PathBuilder);

impl OutlinePen for PathPen {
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
