//! Blocks of text and pictures, and their flow down pages. Lengths are in points, from the top left.

use tiny_skia::{PathBuilder, Rect};

use super::figure::{Figure, polyline, rounded};
use super::typeset::{Glyph, TypeStyle};
use crate::diagram::art::Art;
use crate::diagram::{Diagram, Point, Rgba};

/// One thing in a block of a page.
#[derive(Clone, Debug)]
pub enum LayoutItem {
    Figure(Figure),
    Scaled {
        figures: Vec<Figure>,
        scale: f32,
    },
    Board {
        diagram: Box<Diagram>,
        side: f32,
    },
    /// One line, placed by the left end of its baseline.
    Line {
        glyphs: Vec<Glyph>,
        style: TypeStyle,
    },
    /// A name that cannot be printed. Its line stays empty.
    ByHand(String),
}

/// Something that is never split between pages. A page is one too.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub height: f32,
    pub items: Vec<(Point, LayoutItem)>,
}

impl Block {
    pub fn gap(height: f32) -> Self {
        Self {
            height,
            items: Vec::new(),
        }
    }

    fn of(height: f32, figure: Option<Figure>) -> Self {
        Self {
            height,
            items: figure
                .map(|figure| ([0.0; 2], LayoutItem::Figure(figure)))
                .into_iter()
                .collect(),
        }
    }

    pub fn board(diagram: Diagram, side: f32) -> Self {
        Self {
            height: side,
            items: vec![(
                [0.0; 2],
                LayoutItem::Board {
                    diagram: Box::new(diagram),
                    side,
                },
            )],
        }
    }

    pub fn by_hand(name: &str) -> Self {
        Self {
            height: 0.0,
            items: vec![([0.0; 2], LayoutItem::ByHand(name.to_owned()))],
        }
    }

    pub fn art(art: &'static Art, side: f32) -> Self {
        Self::of(
            side,
            Some(Figure::Art {
                art,
                min: [0.0; 2],
                side,
            }),
        )
    }

    pub fn panel(size: Point, radius: f32, fill: Option<Rgba>, edge: Option<(Rgba, f32)>) -> Self {
        Self::of(
            size[1],
            Figure::new(rounded([0.0; 2], size, radius), fill, edge),
        )
    }

    /// Those cells of a grid, by column and row, that are dark on a chessboard.
    pub fn chequers(
        cells: impl Iterator<Item = [u16; 2]>,
        [width, tall]: Point,
        fill: Rgba,
    ) -> Self {
        let mut path = PathBuilder::new();
        let dark = cells
            .filter(|[column, row]| (column + row) % 2 == 0)
            .map(|cell| cell.map(f32::from));
        dark.filter_map(|[column, row]| Rect::from_xywh(column * width, row * tall, width, tall))
            .for_each(|cell| path.push_rect(cell));
        let path = path.finish();
        Self::of(
            path.as_ref().map_or(0.0, |path| path.bounds().bottom()),
            Figure::new(path, Some(fill), None),
        )
    }

    pub fn disc(side: f32, fill: Rgba, edge: Rgba) -> Self {
        let radius = side / 2.0;
        Self::of(
            side,
            Figure::new(
                PathBuilder::from_circle(radius, radius, radius),
                Some(fill),
                Some((edge, 0.8)),
            ),
        )
    }

    pub fn rule(width: f32, thickness: f32, color: Rgba) -> Self {
        Self::of(
            0.0,
            Figure::new(
                polyline(&[[0.0; 2], [width, 0.0]], false),
                None,
                Some((color, thickness)),
            ),
        )
    }

    fn of_glyphs(glyphs: Vec<Glyph>, style: TypeStyle, left: f32) -> Self {
        Self {
            height: style.line_height(),
            items: vec![([left, style.size], LayoutItem::Line { glyphs, style })],
        }
    }

    /// One line, made smaller if it would be wider than `width`.
    pub fn line(text: &str, style: TypeStyle, width: f32) -> Self {
        Self::of_glyphs(style.glyphs(text), style.fitted(text, width), 0.0)
    }

    pub fn centred_line(text: &str, style: TypeStyle, width: f32) -> Self {
        let style = style.fitted(text, width);
        Self::of_glyphs(style.glyphs(text), style, (width - style.width(text)) / 2.0)
    }

    /// A block for each line.
    pub fn lines(text: &str, style: TypeStyle, width: f32) -> Vec<Self> {
        style
            .lines(text, width)
            .into_iter()
            .map(|line| Self::of_glyphs(line, style, 0.0))
            .collect()
    }

    pub fn centred_lines(text: &str, style: TypeStyle, width: f32) -> Vec<Self> {
        let centred = |line: Vec<Glyph>| {
            let left = (width - style.measure(&line)) / 2.0;
            Self::of_glyphs(line, style, left)
        };
        style.lines(text, width).into_iter().map(centred).collect()
    }

    pub fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        blocks.into_iter().fold(Self::default(), Self::above)
    }

    /// Side by side, each `step` to the right of the last.
    pub fn row(blocks: impl IntoIterator<Item = Self>, step: f32) -> Self {
        blocks
            .into_iter()
            .enumerate()
            .fold(Self::default(), |row, (index, block)| {
                row.with([index as f32 * step, 0.0], block)
            })
    }

    /// Lays another block over this one, which grows to hold it.
    #[must_use]
    pub fn with(mut self, [x, y]: Point, other: Self) -> Self {
        self.height = self.height.max(y + other.height);
        self.items.extend(
            other
                .items
                .into_iter()
                .map(|([left, top], item)| ([x + left, y + top], item)),
        );
        self
    }

    #[must_use]
    pub fn above(self, next: Self) -> Self {
        let top = self.height;
        self.with([0.0, top], next)
    }

    #[must_use]
    pub fn indented(self, left: f32) -> Self {
        Self::default().with([left, 0.0], self)
    }
}

pub fn height(blocks: &[Block]) -> f32 {
    blocks.iter().map(|block| block.height).sum()
}

/// Fills pages from the top, each to the same height.
pub struct Flow {
    full: Vec<Block>,
    page: Block,
    room: f32,
}

impl Flow {
    pub fn new(room: f32) -> Self {
        Self {
            full: Vec::new(),
            page: Block::default(),
            room,
        }
    }

    pub fn page_count(&self) -> usize {
        self.full.len() + 1
    }

    pub fn new_page(&mut self) {
        if !self.page.items.is_empty() {
            self.full.push(std::mem::take(&mut self.page));
        }
    }

    /// A gap that would open a page is dropped.
    pub fn add(&mut self, blocks: impl IntoIterator<Item = Block>) {
        for block in blocks {
            if block.height > self.room - self.page.height && !block.items.is_empty() {
                self.new_page();
            }
            if !(block.items.is_empty() && self.page.items.is_empty()) {
                self.page = std::mem::take(&mut self.page).above(block);
            }
        }
    }

    /// Cells side by side. Where one is taller than a page, they follow each other and break between lines.
    pub fn add_row(&mut self, cells: Vec<Vec<Block>>, step: f32) {
        if cells.iter().all(|cell| height(cell) <= self.room) {
            self.add([Block::row(cells.into_iter().map(Block::stack), step)]);
        } else {
            self.add(
                cells
                    .into_iter()
                    .flat_map(|cell| cell.into_iter().chain([Block::gap(12.0)])),
            );
        }
    }

    pub fn pages(mut self) -> Vec<Block> {
        self.new_page();
        self.full
    }
}
