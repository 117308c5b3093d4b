//! Laid-out pages, and a picture of one for the screen.

use std::collections::HashMap;

use tiny_skia::{FillRule, PathBuilder, Pixmap, Transform};

use super::figure::Figure;
use super::image::paint;
use super::layout::{Block, LayoutItem};
use super::style::BLACK;
use crate::diagram::{Diagram, Palette, Point, Rgba, art};
use crate::i18n::{Text, View, say};
use crate::rules::{Board, Square};

/// No more than this of a line is quoted in a note.
const LONGEST_QUOTE: usize = 60;

/// How a document is to be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Colour,
    /// Greys alone, and hatched dark squares, since a photocopier may lose an even grey.
    Photocopy,
}

/// Pages that have been laid out, to be previewed or written as a PDF.
#[derive(Clone, Debug)]
pub struct Printout {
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
            Self::Photocopy => Palette {
                dark: [0xE2, 0xE2, 0xE2, 255],
                frame: [0; 4],
                ..Palette::PAPER
            },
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
        if self == Self::Colour {
            color
        } else {
            [grey, grey, grey, alpha as u8]
        }
    }

    /// The board without pieces or marks, in squares.
    pub fn empty_board(self, diagram: &Diagram) -> Vec<Figure> {
        let mut figures: Vec<Figure> = bare(diagram)
            .shapes(&self.palette())
            .iter()
            .filter_map(Figure::of)
            .collect();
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
        diagram
            .shapes(&self.palette())
            .iter()
            .skip(below)
            .filter_map(Figure::of)
            .collect()
    }
}

pub(super) fn bare(diagram: &Diagram) -> Diagram {
    Diagram {
        view: diagram.view,
        coordinates: diagram.coordinates,
        ..Diagram::of_board(Board::empty())
    }
}

fn quote(mut letters: impl Iterator<Item = char>) -> String {
    let start: String = letters.by_ref().take(LONGEST_QUOTE).collect();
    if letters.next().is_some() {
        start + "…"
    } else {
        start
    }
}

impl Printout {
    /// A note for each page on which something could not be printed and is left to the pen.
    pub fn gaps(&self) -> Vec<Text> {
        let note = |page: usize, item: &LayoutItem| match item {
            LayoutItem::ByHand(name) => Some(say!(
                "certificate-by-hand",
                page = page,
                value = quote(name.chars())
            )),
            LayoutItem::Line { glyphs, .. } => {
                let lacking = glyphs.iter().find(|glyph| glyph.is_gap())?.letter;
                let letter = format!("{lacking} (U+{:04X})", u32::from(lacking));
                let line = quote(glyphs.iter().map(|glyph| glyph.letter));
                Some(say!(
                    "paper-no-letter",
                    page = page,
                    letter = letter,
                    value = line
                ))
            }
            LayoutItem::Figure(_) | LayoutItem::Scaled { .. } | LayoutItem::Board { .. } => None,
        };
        let pages = self.pages.iter().zip(1..);
        pages
            .filter_map(|(block, page)| block.items.iter().find_map(|(_, item)| note(page, item)))
            .collect()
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
                LayoutItem::ByHand(_) => {}
                LayoutItem::Figure(figure) => paint(&mut pixmap, figure, place, self.ink),
                LayoutItem::Scaled { figures, scale } => {
                    figures.iter().for_each(|figure| {
                        paint(
                            &mut pixmap,
                            figure,
                            place.pre_scale(*scale, *scale),
                            self.ink,
                        )
                    });
                }
                LayoutItem::Board { diagram, side } => {
                    let square = side / diagram.geometry().side();
                    for figure in self
                        .ink
                        .empty_board(diagram)
                        .iter()
                        .chain(&self.ink.on_board(diagram))
                    {
                        paint(
                            &mut pixmap,
                            figure,
                            place.pre_scale(square, square),
                            self.ink,
                        );
                    }
                }
                LayoutItem::Line { glyphs, style } => {
                    let ink = art::solid(self.ink.of(style.color));
                    for glyph in glyphs {
                        if let Some(path) = outlines
                            .entry((glyph.face, glyph.id))
                            .or_insert_with(|| glyph.outline().filter(|_| !glyph.is_gap()))
                        {
                            let [right, up] = glyph.offset;
                            let sized = place
                                .pre_scale(style.size, style.size)
                                .pre_translate(right, -up);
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
