//! Cuts text that is too long for the projector into pages, since it may never be shrunk.

use eframe::egui::{Align, Color32, Ui, Vec2};

use crate::i18n::{Text, View};
use crate::ui::Look;
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size::GAP;

/// A part of the projector's panel that is never split between pages.
pub enum PageBlock {
    Words(Text),
    Choice(usize, Box<Button>),
    Tray,
}

pub const TRAY_PIECE: f32 = 60.0;

fn height(ui: &Ui, text: &Text, width: f32) -> f32 {
    let look = Look::of(ui);
    let (first, second) = text.shown(look.view);
    let lines = |words: &str| {
        kit::galley(
            ui,
            words,
            Style::Lead.font(&look),
            Color32::BLACK,
            width,
            Align::Min,
        )
        .size()
        .y
    };
    lines(first) + second.map_or(0.0, |words| lines(words) + GAP)
}

fn sentences(text: &str) -> Vec<String> {
    let mut sentences: Vec<String> = Vec::new();
    for line in text.lines() {
        // A heading has no full stop, and still does not run on into the next line.
        let mut is_open = false;
        for word in line.split_whitespace() {
            match sentences.last_mut().filter(|_| is_open) {
                Some(sentence) => *sentence = format!("{sentence} {word}"),
                None => sentences.push(word.to_owned()),
            }
            is_open = !word.trim_end_matches('”').ends_with(['.', '!', '?']);
        }
    }
    sentences
}

fn halves(text: &str) -> [String; 2] {
    let spaces = text.match_indices(' ').map(|(at, _)| at);
    let middle = spaces
        .min_by_key(|at| at.abs_diff(text.len() / 2))
        .unwrap_or(text.floor_char_boundary(text.len() / 2));
    [
        text[..middle].to_owned(),
        text[middle..].trim_start().to_owned(),
    ]
}

/// Whole if it fits; else by sentences, each with its translation where they pair off; else by halves.
fn cut(ui: &Ui, text: Text, room: Vec2, pieces: &mut Vec<Text>) {
    let view = Look::of(ui).view;
    let text = if view == View::Both {
        text
    } else {
        Text::same(text.get(view.first()))
    };
    if height(ui, &text, room.x) <= room.y
        || text.ga.chars().count().max(text.en.chars().count()) < 4
    {
        return pieces.push(text);
    }
    let (ga, en) = (sentences(&text.ga), sentences(&text.en));
    let (ga, en) = if ga.len() == en.len() && ga.len() > 1 {
        (ga, en)
    } else if text.ga == text.en {
        (halves(&text.ga).to_vec(), halves(&text.en).to_vec())
    } else {
        (
            vec![text.ga.clone(), text.en.clone()],
            vec![text.ga, text.en],
        )
    };
    ga.into_iter()
        .zip(en)
        .for_each(|(ga, en)| cut(ui, Text { ga, en }, room, pieces));
}

/// The text and then the other blocks, in as few pages of size `room` as they need.
pub fn paginate(
    ui: &Ui,
    text: &Text,
    choices: Vec<Button>,
    tray_kinds: usize,
    room: Vec2,
) -> Vec<Vec<PageBlock>> {
    let mut pieces = Vec::new();
    cut(ui, text.clone(), room, &mut pieces);
    let words = pieces
        .into_iter()
        .map(|piece| (height(ui, &piece, room.x), PageBlock::Words(piece)));
    let choices: Vec<(f32, PageBlock)> = choices
        .into_iter()
        .enumerate()
        .map(|(index, button)| {
            (
                button.size(ui, room.x).y,
                PageBlock::Choice(index, Box::new(button)),
            )
        })
        .collect();
    let per_row = ((room.x / (2.0 * TRAY_PIECE + GAP)) as usize).max(1);
    let tray = (tray_kinds > 0).then(|| {
        (
            tray_kinds.div_ceil(per_row) as f32 * (TRAY_PIECE + GAP),
            PageBlock::Tray,
        )
    });
    // Choices that fit on one page are kept together.
    let all_choices: f32 = choices.iter().map(|(height, _)| height + GAP).sum::<f32>() - GAP;
    let (mut pages, mut used): (Vec<Vec<PageBlock>>, f32) = (Vec::new(), 0.0);
    for (height, block) in words.chain(choices).chain(tray) {
        let needed = if matches!(block, PageBlock::Choice(0, _)) && all_choices <= room.y {
            all_choices
        } else {
            height
        };
        match pages.last_mut().filter(|_| used + needed <= room.y) {
            Some(page) => page.push(block),
            None => {
                pages.push(vec![block]);
                used = 0.0;
            }
        }
        used += height + GAP;
    }
    pages
}
