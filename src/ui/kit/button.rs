//! Buttons, never smaller than a fingertip.

mod content;

use eframe::egui::{
    Color32, CursorIcon, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};

use super::focus_ring;
use crate::diagram::art::Art;
use crate::i18n::{Text, without_backticks};
use crate::ui::Look;
use crate::ui::look::Colors;
use crate::ui::look::size;

/// A label, a picture or both, to be tapped. Its methods set it up, and `show` draws it.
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
            least: Vec2::splat(size::TARGET),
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
            least: size.max(Vec2::splat(size::TARGET)),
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
        let name = self.name.as_ref().unwrap_or(&self.text);
        let name = without_backticks(&name.joined(look.view, " / "));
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
        ui.painter().rect(
            rect,
            size::RADIUS,
            fill,
            Stroke::new(size::STROKE, edge),
            StrokeKind::Inside,
        );
        if self.selected == Some(true) {
            ui.painter().hline(
                rect.shrink(14.0).x_range(),
                rect.bottom() - 3.5,
                Stroke::new(3.0, colors.gold),
            );
        }
        self.paint_content(ui, rect, content, ink, filled != (*colors == Colors::DARK));
        focus_ring(ui, &response, size::RADIUS);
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
}
