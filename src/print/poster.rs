//! The vocabulary poster, on one page that can be enlarged for the wall.

use super::document::{Ink, Printout};
use super::figure::Figure;
use super::layout::{Block, LayoutItem};
use super::style::{A4, CREAM, GOLD, MARGIN, SECOND, WIDTH, band, centred, heading, regular};
use super::typeset::TypeStyle;
use crate::curriculum::glossary;
use crate::curriculum::glossary::Term;
use crate::curriculum::plan::Week;
use crate::diagram::{Diagram, Mark, Palette, Shape, art};
use crate::i18n::{Text, View, say};
use crate::rules::{Bitboard, Color, Role, Square, role_name};

const KEY_TERMS: [&str; 12] = [
    "file",
    "rank",
    "diagonal",
    "capture",
    "check",
    "checkmate",
    "stalemate",
    "castling",
    "promotion",
    "en-passant",
    "fork",
    "pin",
];
const GUTTER: f32 = 12.0;

/// The pieces and the key terms; or one week's new words, with their meanings.
pub fn poster(week: Option<&Week>, view: View) -> Result<Printout, Text> {
    let title = say!("poster-title");
    let mut top = Block::stack(centred(&title, view, heading(36.0), WIDTH));
    let knot = || Block::art(art::picture("knot"), 46.0);
    top = top
        .with([0.0, 2.0], knot())
        .with([WIDTH - 46.0, 2.0], knot());
    if let Some(week) = week {
        let name = say!("paper-titled", kind = week.name(), title = &week.title);
        top = top.above(Block::stack(centred(&name, view, regular(12.0), WIDTH)));
    }
    top = top
        .above(Block::gap(8.0))
        .above(band())
        .above(Block::gap(14.0));
    let terms: Vec<&Term> = match week {
        Some(week) => week.words().collect(),
        None => {
            top = top.above(pieces(view)).above(Block::gap(14.0));
            KEY_TERMS.into_iter().filter_map(glossary::find).collect()
        }
    };
    let room = A4[1] - 2.0 * MARGIN - top.height;
    let page = Block::default().with(
        [MARGIN; 2],
        top.above(grid(&terms, room, week.is_some(), view)),
    );
    Ok(Printout {
        title,
        view,
        ink: Ink::Colour,
        size: A4,
        pages: vec![page],
    })
}

fn word(term: &Term, view: View, size: f32, width: f32) -> Block {
    let word = term.word();
    let (first, english) = word.shown(view);
    let small = TypeStyle {
        color: SECOND,
        ..regular(size * 0.66)
    };
    let english = english.map(|english| Block::centred_line(english, small, width));
    let line = Block::centred_line(first, heading(size), width);
    // A word that had to shrink keeps the baseline of its neighbours.
    let drop = size - heading(size).fitted(first, width).size;
    let second = Block::gap(if view == View::Both {
        small.line_height()
    } else {
        0.0
    });
    Block::gap(heading(size).line_height())
        .with([0.0, drop], line)
        .above(second.with([0.0; 2], english.unwrap_or_default()))
}

fn pieces(view: View) -> Block {
    let step = (WIDTH - 16.0) / 6.0;
    let cards = Role::ALL.into_iter().rev().filter_map(|role| {
        let picture =
            Block::art(art::piece(role.of(Color::White)), 76.0).indented((step - 76.0) / 2.0);
        Some(picture.above(word(glossary::find(role_name(role))?, view, 14.5, step)))
    });
    let row = Block::row(cards, step);
    Block::panel(
        [WIDTH, row.height + 18.0],
        12.0,
        Some(CREAM),
        Some((GOLD, 1.2)),
    )
    .with([8.0, 8.0], row)
}

/// The number of columns that gives the largest pictures.
fn grid(terms: &[&Term], room: f32, with_meanings: bool, view: View) -> Block {
    let layout = |columns: usize| {
        let width = (WIDTH + GUTTER) / columns as f32 - GUTTER;
        let caption = |term: &&Term| {
            let meaning = term.part("meaning").filter(|_| with_meanings);
            let lines = meaning
                .iter()
                .flat_map(|meaning| centred(meaning, view, regular(10.0), width));
            word(term, view, if with_meanings { 20.0 } else { 17.0 }, width)
                .above(Block::stack(lines))
        };
        let captions: Vec<Block> = terms.iter().map(caption).collect();
        let tallest = |row: &[Block]| row.iter().map(|caption| caption.height).fold(0.0, f32::max);
        let (rows, words) = (
            terms.len().div_ceil(columns) as f32,
            captions.chunks(columns).map(tallest).sum::<f32>(),
        );
        let side = ((room - words + GUTTER) / rows - GUTTER - 3.0).min(width);
        let spare = (room - words - rows * (side + 3.0)) / rows;
        let cards: Vec<Block> = terms
            .iter()
            .zip(captions)
            .map(|(term, caption)| {
                picture(term, side)
                    .indented((width - side) / 2.0)
                    .above(Block::gap(3.0))
                    .above(caption)
            })
            .collect();
        let row = |cards: &[Block]| {
            let indent = (columns - cards.len()) as f32 * (width + GUTTER) / 2.0;
            Block::row(cards.to_vec(), width + GUTTER)
                .indented(indent)
                .above(Block::gap(spare))
        };
        (side, Block::stack(cards.chunks(columns).map(row)))
    };
    (2..=4)
        .map(layout)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, grid)| grid)
        .unwrap_or_default()
}

fn picture(term: &Term, side: f32) -> Block {
    match term.piece() {
        Some(role) => Block::panel([side; 2], 10.0, Some(CREAM), Some((GOLD, 1.2))).with(
            [side * 0.08; 2],
            Block::art(art::piece(role.of(Color::White)), side * 0.84),
        ),
        None => {
            close_up(&term.diagram(), side).unwrap_or_else(|| Block::board(term.diagram(), side))
        }
    }
}

/// Only the part of the board where something happens, so that it can be seen from across a room.
fn close_up(diagram: &Diagram, side: f32) -> Option<Block> {
    let marked = diagram.marks.iter().flat_map(|mark| match *mark {
        Mark::Arrow(from, to, _) => vec![from, to],
        Mark::Ring(at, _) | Mark::Cross(at) => vec![at],
        _ => Square::ALL.to_vec(),
    });
    let used = diagram.board.occupied() | marked.collect::<Bitboard>();
    let span = |along: fn(Square) -> u8| {
        Some((
            used.into_iter().map(along).min()?,
            used.into_iter().map(along).max()?,
        ))
    };
    let spans = [span(|at| at.file() as u8)?, span(|at| at.rank() as u8)?];
    let count = spans
        .iter()
        .map(|(low, high)| high - low + 1)
        .fold(4, u8::max);
    // Without pieces the term is about the board itself.
    if count == 8 || diagram.board.is_empty() || diagram.coordinates {
        return None;
    }
    let [files, ranks] = spans.map(|(low, high)| {
        let first = (low + high + 1)
            .saturating_sub(count)
            .div_ceil(2)
            .min(8 - count);
        first..first + count
    });
    let seen = || {
        Square::ALL
            .into_iter()
            .filter(|at| files.contains(&(at.file() as u8)) && ranks.contains(&(at.rank() as u8)))
    };
    let (geometry, palette) = (diagram.geometry(), Palette::WARM);
    let [left, top] = seen()
        .map(|at| geometry.corner(at))
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])])?;
    let square = |at: Square| {
        let fill = if at.is_dark() {
            palette.dark
        } else {
            palette.light
        };
        Figure::of(&Shape::Rect {
            min: geometry.corner(at),
            side: 1.0,
            radius: 0.0,
            fill,
        })
    };
    let figures = seen()
        .filter_map(square)
        .chain(Ink::Colour.on_board(diagram))
        .collect();
    let edge = side * 0.012;
    let scale = (side - 2.0 * edge) / f32::from(count);
    let mut block = Block::panel([side; 2], edge / 2.0, Some(palette.frame), None);
    block.items.push((
        [edge - left * scale, edge - top * scale],
        LayoutItem::Scaled { figures, scale },
    ));
    Some(block)
}
