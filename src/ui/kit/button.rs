//! Buttons, never smaller than a fingertip.

use eframe::egui::{
    Align, Color32, CursorIcon, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::{Style, galley, icon, paint_art, row};
use crate::diagram::art::Art;
use crate::i18n::Text;
use crate::ui::Look;
use crate::ui::look::Colors;

pub const TARGET: f32 = 44.0;

#[must_use]
pub struct Button {
    text: Text,
    name: Option<Text>,
    icon: Option<&'static str>,
    art: Option<&'static Art>,
    swatch: Option<Color32>,
    labelled: bool,
    primary: bool,
    selected: Option<bool>,
    enabled: bool,
    wide: bool,
    compact: bool,
    upright: bool,
    least: Vec2,
    tall: f32,
    sense: Sense,
}

impl Button {
    pub fn new(text: Text) -> Self {
        Self {
            text,
            name: None,
            icon: None,
            art: None,
            swatch: None,
            labelled: true,
            primary: false,
            selected: None,
            enabled: true,
            wide: false,
            compact: false,
            upright: false,
            least: Vec2::splat(TARGET),
            tall: 0.0,
            sense: Sense::click(),
        }
    }

    /// The name of a file in `assets/icons`. `next` follows the label; any other goes before it.
    pub fn icon(self, name: &'static str) -> Self {
        Self {
            icon: Some(name),
            ..self
        }
    }

    /// A piece or a picture before the label.
    pub fn art(self, art: &'static Art) -> Self {
        Self {
            art: Some(art),
            ..self
        }
    }

    /// A disc of colour in the icon's place.
    pub fn swatch(self, color: Color32) -> Self {
        Self {
            swatch: Some(color),
            icon: Some("ring"),
            ..self
        }
    }

    /// The text becomes the tooltip and the accessible name.
    pub fn icon_only(self) -> Self {
        self.labelled(false)
    }

    pub fn labelled(self, labelled: bool) -> Self {
        Self { labelled, ..self }
    }

    /// An accessible name that says more than the label.
    pub fn named(self, name: Text) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }

    /// The one thing to do next.
    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// Makes it a toggle or one of a set. When chosen it is filled and underlined.
    pub fn selected(self, selected: bool) -> Self {
        Self {
            selected: Some(selected),
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Takes all the width that is left.
    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    /// Smaller type that ignores the text size, for bars of fixed height.
    pub fn compact(self) -> Self {
        Self {
            compact: true,
            ..self
        }
    }

    /// The icon stands above a small label, so that several labelled buttons share a narrow row.
    pub fn upright(self) -> Self {
        Self {
            upright: true,
            compact: true,
            wide: true,
            ..self
        }
    }

    pub fn at_least(self, size: Vec2) -> Self {
        Self {
            least: size.max(Vec2::splat(TARGET)),
            ..self
        }
    }

    /// As high as its neighbours. Unlike `at_least`, this leaves its picture as it is.
    pub fn tall(self, tall: f32) -> Self {
        Self { tall, ..self }
    }

    pub fn draggable(self) -> Self {
        Self {
            sense: Sense::click_and_drag(),
            ..self
        }
    }

    /// The size that it would take within `room`.
    pub fn size(&self, ui: &Ui, room: f32) -> Vec2 {
        self.lay_out(ui, room, Color32::PLACEHOLDER, Color32::PLACEHOLDER)
            .size
    }

    fn lay_out(&self, ui: &Ui, room: f32, ink: Color32, second_ink: Color32) -> Content {
        let look = if self.compact {
            Look {
                scale: 0.89,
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
            13.0
        } else {
            0.0
        };
        let gap = if picture > 0.0 && self.labelled {
            7.0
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
                words.y + if self.upright { picture + 12.0 } else { 8.0 },
            )
            .max(self.least)
            .max(vec2(0.0, self.tall)),
            lines,
            words,
            picture,
            gap,
        }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let look = Look::of(ui);
        let colors = look.colors;
        let filled = self.enabled && (self.primary || self.selected == Some(true));
        let (ink, second_ink) = match (filled, self.enabled) {
            (true, _) => (colors.on_accent, colors.on_accent),
            (_, true) => (colors.ink, colors.second),
            _ => (
                colors.muted.gamma_multiply(0.55),
                colors.muted.gamma_multiply(0.55),
            ),
        };
        // In a wrapping row, a button that does not fit goes to the next line whole.
        let room = if ui.layout().main_wrap && !self.wide {
            ui.max_rect().width()
        } else {
            ui.available_size_before_wrap().x
        };
        let content = self.lay_out(ui, room, ink, second_ink);
        let (rect, response) = ui.allocate_exact_size(
            content.size,
            if self.enabled {
                self.sense
            } else {
                Sense::hover()
            },
        );
        let name = self
            .name
            .as_ref()
            .unwrap_or(&self.text)
            .joined(look.view, " / ")
            .replace('`', "");
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::Button, self.enabled, selected, &name),
            None => WidgetInfo::labeled(Role::Button, self.enabled, &name),
        });
        let hovered = self.enabled && response.hovered();
        let (fill, edge) = match (filled, self.enabled) {
            (true, _) => (
                if hovered {
                    colors.accent.lerp_to_gamma(colors.ink, 0.3)
                } else {
                    colors.accent
                },
                colors.accent,
            ),
            (_, true) => (if hovered { colors.tint } else { colors.card }, colors.line),
            _ => (Color32::TRANSPARENT, colors.line.gamma_multiply(0.6)),
        };
        ui.painter()
            .rect(rect, 12, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        if self.selected == Some(true) {
            ui.painter().hline(
                rect.shrink(14.0).x_range(),
                rect.bottom() - 3.5,
                Stroke::new(3.0, colors.gold),
            );
        }
        self.paint_content(ui, rect, content, ink, filled != (*colors == Colors::DARK));
        focus_ring(ui, &response, 12.0);
        let response = if self.enabled {
            response.on_hover_cursor(CursorIcon::PointingHand)
        } else {
            response
        };
        if self.labelled {
            response
        } else {
            response.on_hover_text(name)
        }
    }

    fn paint_content(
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

struct Content {
    size: Vec2,
    lines: Vec<std::sync::Arc<eframe::egui::Galley>>,
    words: Vec2,
    picture: f32,
    gap: f32,
}

/// Shows where the keyboard is, and scrolls there when it arrives.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let colors = Look::of(ui).colors;
        ui.painter().rect_stroke(
            response.rect,
            radius,
            Stroke::new(5.0, colors.paper),
            StrokeKind::Inside,
        );
        ui.painter().rect_stroke(
            response.rect,
            radius,
            Stroke::new(3.0, colors.focus),
            StrokeKind::Inside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// A row of choices of which `current` is one. Returns a newly chosen one.
pub fn options<T: PartialEq>(
    ui: &mut Ui,
    current: &T,
    choices: impl IntoIterator<Item = (T, Text)>,
) -> Option<T> {
    row(ui, |ui| {
        let mut chosen = None;
        for (value, name) in choices {
            if Button::new(name)
                .selected(value == *current)
                .show(ui)
                .clicked()
                && value != *current
            {
                chosen = Some(value);
            }
        }
        chosen
    })
}
