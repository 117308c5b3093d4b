//! Laid-out pages, and a picture of one for the screen.

use std::collections::HashMap;

use skrifa::GlyphId;
use tiny_skia::{FillRule, PathBuilder, Pixmap, Transform};

use super::figure::Figure;
use super::image::paint;
use super::layout::{Block, Item};
use super::style::BLACK;
use crate::diagram::{Diagram, Palette, Point, Rgba, art};
use crate::rules::{Board, Square};
use crate::text::{Text, View};
use crate::words::say;

/// How a document is to be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Colour,
    /// Greys alone, and hatched dark squares, since a photocopier may lose an even grey.
    Photocopy,
}

#[derive(Clone, Debug)]
pub struct Document {
    pub(super) title: Text,
    pub(super) view: View,
    pub(super) ink: Ink,
    /// Of every page, in points.
    pub size: Point,
    pub(super) pages: Vec<Block>,
}

impl Ink {
    fn palette(self) -> Palette {
        match self {
            Self::Colour => Palette::WARM,
            Self::Photocopy => Palette { dark: [0xE2, 0xE2, 0xE2, 255], frame: [0; 4], ..Palette::PAPER },
        }
    }

    /// In a photocopy, what is nearly white or nearly black becomes quite so.
    pub fn of(self, color: Rgba) -> Rgba {
        let [red, green, blue, alpha] = color.map(u32::from);
        let grey = match (30 * red + 59 * green + 11 * blue) / 100 {
            0..=68 => 0,
            232.. => 255,
            grey => grey as u8,
        };
        if self == Self::Colour { color } else { [grey, grey, grey, alpha as u8] }
    }

    /// The board without pieces or marks, in squares.
    pub fn empty_board(self, diagram: &Diagram) -> Vec<Figure> {
        let mut figures: Vec<Figure> =
            bare(diagram).shapes(&self.palette()).iter().filter_map(Figure::of).collect();
        if self == Self::Photocopy {
            let mut hatching = PathBuilder::new();
            for square in Square::ALL.into_iter().filter(|square| square.is_dark()) {
                let [x, y] = diagram.geometry().corner(square);
                for along in (0..10_u8).map(|line| 0.1 + 0.2 * f32::from(line)) {
                    hatching.move_to(x + (along - 1.0).max(0.0), y + along.min(1.0));
                    hatching.line_to(x + along.min(1.0), y + (along - 1.0).max(0.0));
                }
            }
            figures.extend(Figure::new(hatching.finish(), None, Some((BLACK, 0.014))));
        }
        figures
    }

    /// What stands on the empty board.
    pub fn on_board(self, diagram: &Diagram) -> Vec<Figure> {
        let below = bare(diagram).shapes(&self.palette()).len();
        diagram.shapes(&self.palette()).iter().skip(below).filter_map(Figure::of).collect()
    }
}

pub(super) fn bare(diagram: &Diagram) -> Diagram {
    Diagram { view: diagram.view, coordinates: diagram.coordinates, ..Diagram::of_board(Board::empty()) }
}

impl Document {
    /// Refuses text that the fonts cannot show, rather than print an empty box in a child's name.
    pub(super) fn checked(self) -> Result<Self, Text> {
        for (_, item) in self.pages.iter().flat_map(|page| &page.items) {
            let Item::Line { glyphs, .. } = item else { continue };
            if let Some(lacking) = glyphs.iter().find(|glyph| glyph.id == GlyphId::NOTDEF) {
                let line: String = glyphs.iter().take(80).map(|glyph| glyph.letter).collect();
                let letter = format!("{} (U+{:04X})", lacking.letter, u32::from(lacking.letter));
                return Err(say!("paper-no-letter", letter = letter, value = line));
            }
        }
        Ok(self)
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// A page on white, `width` pixels wide.
    pub fn preview(&self, page: usize, width: u32) -> Option<Pixmap> {
        let scale = width as f32 / self.size[0];
        let mut pixmap = Pixmap::new(width, (self.size[1] * scale) as u32)?;
        pixmap.fill(tiny_skia::Color::WHITE);
        let mut outlines = HashMap::new();
        for ([x, y], item) in &self.pages.get(page)?.items {
            let mut place = Transform::from_scale(scale, scale).pre_translate(*x, *y);
            match item {
                Item::Figure(figure) => paint(&mut pixmap, figure, place, self.ink),
                Item::Scaled { figures, scale } => {
                    figures.iter().for_each(|figure| {
                        paint(&mut pixmap, figure, place.pre_scale(*scale, *scale), self.ink)
                    });
                }
                Item::Board { diagram, side } => {
                    let square = side / diagram.geometry().side();
                    for figure in self.ink.empty_board(diagram).iter().chain(&self.ink.on_board(diagram)) {
                        paint(&mut pixmap, figure, place.pre_scale(square, square), self.ink);
                    }
                }
                Item::Line { glyphs, style } => {
                    let ink = art::solid(self.ink.of(style.color));
                    for glyph in glyphs {
                        if let Some(path) =
                            outlines.entry((glyph.face, glyph.id)).or_insert_with(|| glyph.outline())
                        {
                            let sized = place.pre_scale(style.size, style.size);
                            pixmap.fill_path(path, &ink, FillRule::Winding, sized, None);
                        }
                        place = place.pre_translate(glyph.width(style.size), 0.0);
                    }
                }
            }
        }
        Some(pixmap)
    }
}
