//! The picture and the words inside a button: measuring them, and painting them.

use eframe::egui::{Align, Color32, FontId, Rect, Ui, Vec2, pos2, vec2};

use super::Button;
use crate::ui::Look;
use crate::ui::kit::{Style, galley, icon, paint_art};
use crate::ui::look::Colors;
use crate::ui::look::size;

const COMPACT_SCALE: f32 = 0.89;
/// To each side of a label.
const PADDING: f32 = 13.0;
const PICTURE_GAP: f32 = 7.0;

/// A button's picture and lines of text, measured.
pub(super) struct Content {
    pub size: Vec2,
    lines: Vec<std::sync::Arc<eframe::egui::Galley>>,
    words: Vec2,
    picture: f32,
    gap: f32,
}

impl Button {
    pub(super) fn lay_out(&self, ui: &Ui, room: f32, ink: Color32, second_ink: Color32) -> Content {
        let look = if self.compact {
            Look {
                scale: COMPACT_SCALE,
                ..Look::of(ui)
            }
        } else {
            Look::of(ui)
        };
        let font = Style::Strong.font(&look);
        let picture = match (self.art, self.icon) {
            (Some(_), _) => self.least.y - 10.0,
            (_, Some(_)) => (font.size * 1.1)
                .max(self.least.y * 0.5)
                .min(self.least.y - 12.0),
            _ => 0.0,
        };
        let padding = if self.labelled && !self.upright {
            PADDING
        } else {
            0.0
        };
        let gap = if picture > 0.0 && self.labelled {
            PICTURE_GAP
        } else {
            0.0
        };
        let wrap = if self.upright {
            room - 6.0
        } else {
            room - 2.0 * padding - picture - gap
        };
        let (first, second) = self.text.shown(look.view);
        let lines = [
            (Some(first), font, ink),
            (second, Style::Small.font(&look), second_ink),
        ]
        .into_iter()
        .filter_map(|(words, font, ink)| {
            let words = words.filter(|_| self.labelled)?;
            let font = if self.compact {
                unbroken(ui, words, font, wrap)
            } else {
                font
            };
            Some(galley(ui, words, font, ink, wrap, Align::Center))
        });
        let lines: Vec<_> = lines.collect();
        let words = lines.iter().fold(Vec2::ZERO, |all, line| {
            vec2(all.x.max(line.size().x), all.y + line.size().y)
        });
        let width = if self.wide {
            room
        } else {
            words.x + picture + gap + 2.0 * padding
        };
        Content {
            size: vec2(
                width,
                words.y
                    + if self.upright {
                        picture + size::GAP_MEDIUM
                    } else {
                        size::GAP
                    },
            )
            .max(self.least)
            .max(vec2(0.0, self.tall)),
            lines,
            words,
            picture,
            gap,
        }
    }

    pub(super) fn paint_content(
        &self,
        ui: &Ui,
        rect: Rect,
        Content {
            lines,
            words,
            picture,
            gap,
            ..
        }: Content,
        ink: Color32,
        dark_ground: bool,
    ) {
        let left = rect.center().x - (words.x + picture + gap) / 2.0;
        let (picture_left, words_left) = if self.icon == Some("next") {
            (left + words.x + gap, left)
        } else {
            (left, left + picture + gap)
        };
        let (corner, words_middle, mut top) = if self.upright {
            let top = rect.center().y - (picture + words.y) / 2.0;
            (
                pos2(rect.center().x - picture / 2.0, top),
                rect.center().x,
                top + picture,
            )
        } else {
            let corner = pos2(picture_left, rect.center().y - picture / 2.0);
            (
                corner,
                words_left + words.x / 2.0,
                rect.center().y - words.y / 2.0,
            )
        };
        let spot = Rect::from_min_size(corner, Vec2::splat(picture));
        if let Some(color) = self.swatch {
            let color = color.gamma_multiply(if self.enabled { 1.0 } else { 0.35 });
            ui.painter()
                .circle_filled(spot.center(), picture / 3.0, color);
        }
        match (self.art, self.icon) {
            (Some(art), _) => {
                // The pictures are drawn for a light ground.
                if dark_ground {
                    ui.painter().rect_filled(
                        spot,
                        9,
                        Colors::LIGHT
                            .tint
                            .gamma_multiply(if self.enabled { 1.0 } else { 0.2 }),
                    );
                }
                paint_art(
                    ui,
                    art,
                    spot,
                    Color32::WHITE.gamma_multiply(if self.enabled { 1.0 } else { 0.35 }),
                )
            }
            (_, Some(name)) => icon(ui, name, spot, ink),
            _ => {}
        }
        for line in lines {
            let height = line.size().y;
            ui.painter().galley(pos2(words_middle, top), line, ink);
            top += height;
        }
    }
}

/// A little smaller, if the longest word would otherwise be broken.
fn unbroken(ui: &Ui, words: &str, font: FontId, room: f32) -> FontId {
    let width = |word: &str| {
        galley(
            ui,
            word,
            font.clone(),
            Color32::PLACEHOLDER,
            f32::INFINITY,
            Align::Min,
        )
        .size()
        .x
    };
    let longest = words.split_whitespace().map(width).fold(1.0, f32::max);
    let size = if longest <= room {
        font.size
    } else {
        (font.size * (room / longest).max(0.75)).floor()
    };
    FontId { size, ..font }
}
