//! The look that every printed page shares.

use super::layout::{Block, Flow};
use super::typeset::{Face, TypeStyle};
use crate::diagram::art::{self, Art};
use crate::diagram::{Palette, Point, Rgba};
use crate::i18n::{Text, View};

pub const A4: Point = [595.28, 841.89];
/// Clear of the strip that a school's printer cannot reach.
pub const MARGIN: f32 = 38.0;
pub const WIDTH: f32 = A4[0] - 2.0 * MARGIN;
/// The height of a page without its margins and its foot.
pub const ROOM: f32 = A4[1] - 2.0 * MARGIN - 12.0;

pub const WHITE: Rgba = [255; 4];
pub const BLACK: Rgba = [0, 0, 0, 255];
pub const GREEN: Rgba = Palette::WARM.frame;
pub const GOLD: Rgba = [0xE3, 0xA7, 0x2F, 255];
pub const CREAM: Rgba = [0xFB, 0xF5, 0xE4, 255];
/// English beside Irish: quieter, yet dark enough to copy.
pub const SECOND: Rgba = [0x40, 0x48, 0x44, 255];

pub const fn regular(size: f32) -> TypeStyle {
    TypeStyle {
        face: Face::Regular,
        size,
        color: BLACK,
    }
}

pub const fn bold(size: f32) -> TypeStyle {
    TypeStyle {
        face: Face::Bold,
        size,
        color: BLACK,
    }
}

pub const fn heading(size: f32) -> TypeStyle {
    TypeStyle {
        face: Face::Heading,
        size,
        color: GREEN,
    }
}

/// The style of the English that follows Irish in `style`.
pub fn second(style: TypeStyle) -> TypeStyle {
    TypeStyle {
        face: Face::Regular,
        size: style.size * if style.size > 13.0 { 0.6 } else { 0.88 },
        color: SECOND,
    }
}

/// The languages on show, one under the other, with a block for each line.
pub fn paragraph(text: &Text, view: View, style: TypeStyle, width: f32) -> Vec<Block> {
    in_view(text, view, style, |text, style| {
        Block::lines(text, style, width)
    })
}

pub fn centred(text: &Text, view: View, style: TypeStyle, width: f32) -> Vec<Block> {
    in_view(text, view, style, |text, style| {
        Block::centred_lines(text, style, width)
    })
}

pub fn in_view(
    text: &Text,
    view: View,
    style: TypeStyle,
    set: impl Fn(&str, TypeStyle) -> Vec<Block>,
) -> Vec<Block> {
    let (first, english) = text.shown(view);
    let english = english.into_iter().flat_map(|english| {
        [Block::gap(1.0)]
            .into_iter()
            .chain(set(english, second(style)))
    });
    set(first, style).into_iter().chain(english).collect()
}

/// Paragraph lines that hang from `marker`, which stands to the left of the first.
pub fn hanging(marker: Block, indent: f32, lines: Vec<Block>) -> Vec<Block> {
    let mut marker = Some(Block {
        height: 0.0,
        ..marker
    });
    lines
        .into_iter()
        .map(|line| marker.take().unwrap_or_default().with([indent, 0.0], line))
        .collect()
}

/// A white number on a disc.
pub fn badge(number: usize, side: f32, fill: Rgba) -> Block {
    let (text, width) = (number.to_string(), side * 0.84);
    let style = TypeStyle {
        color: WHITE,
        ..bold(side * 0.6)
    }
    .fitted(&text, width);
    Block::disc(side, fill, fill).with(
        [side * 0.08, side / 2.0 - style.size * 0.64],
        Block::centred_line(&text, style, width),
    )
}

/// A label, and a line to write on.
pub fn blank(label: &str, style: TypeStyle, width: f32) -> Block {
    let used = style.width(label).min(width * 0.8) + 4.0;
    Block::line(label, style, width * 0.8).with(
        [used, style.size * 1.15],
        Block::rule(width - used, 0.6, BLACK),
    )
}

/// Two rows of small squares.
pub fn band() -> Block {
    const COUNT: u16 = 144;
    Block::chequers(
        (0..COUNT).map(|column| [column, column % 2]),
        [WIDTH / f32::from(COUNT); 2],
        GREEN,
    )
}

/// A picture, a small line, the title and a chequered band.
pub fn masthead(picture: &'static Art, over: &Text, title: &Text, view: View) -> Block {
    let (left, width) = (58.0, WIDTH - 58.0);
    let (first, english) = title.shown(view);
    let style = heading(23.0);
    let mut words = Block::line(&over.joined(view, " · "), bold(9.5), width)
        .above(Block::line(first, style, width));
    if let Some(english) = english {
        let (used, small) = (style.width(first) + 10.0, second(style));
        words = match used + small.width(english) < width {
            true => {
                let top = words.height - style.line_height() + style.size - small.size;
                words.with([used, top], Block::line(english, small, width))
            }
            false => words.above(Block::line(english, small, width)),
        };
    }
    Block::art(picture, 48.0)
        .with([left, 3.0], words)
        .above(Block::gap(4.0))
        .above(band())
}

/// Each page of a flow inside its margins, with a foot that says what it belongs to.
pub fn with_feet(flow: Flow, name: &Text, view: View) -> Vec<Block> {
    let pages = flow.pages();
    let (total, style) = (
        pages.len(),
        TypeStyle {
            color: SECOND,
            ..regular(8.0)
        },
    );
    let framed = |(index, page): (usize, Block)| {
        let number = if total > 1 {
            format!("{} / {total}", index + 1)
        } else {
            String::new()
        };
        let foot = Block::art(art::picture("knot"), 12.0)
            .with(
                [16.0, 1.0],
                Block::line(
                    &format!("Ficheall · {}", name.joined(view, " · ")),
                    style,
                    WIDTH - 70.0,
                ),
            )
            .with(
                [WIDTH - style.width(&number), 1.0],
                Block::line(&number, style, 50.0),
            );
        Block::default()
            .with([MARGIN; 2], page)
            .with([MARGIN, A4[1] - MARGIN - 4.0], foot)
    };
    pages.into_iter().enumerate().map(framed).collect()
}
