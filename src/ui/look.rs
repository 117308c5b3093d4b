//! The theme: colours, type, sizes and motion, kept where every widget can read them.

pub mod size;

use std::sync::Arc;

use eframe::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id, Stroke,
    TextStyle, Ui, Vec2, vec2,
};

use crate::diagram::Palette;
use crate::fonts::Face;
use crate::i18n::View;
use crate::progress::{Settings, Theme};
use crate::words::feedback::Mood;

/// How everything is drawn just now: in which languages, colours and size of type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub view: View,
    pub colors: &'static Colors,
    pub palette: &'static Palette,
    /// Multiplies every size of type.
    pub scale: f32,
    /// No type is smaller than this, whatever its style.
    pub least_type: f32,
    pub motion: bool,
}

/// The colours of one theme, named for their use.
#[derive(Debug, PartialEq)]
pub struct Colors {
    pub paper: Color32,
    pub card: Color32,
    /// A hovered or chosen surface.
    pub tint: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub muted: Color32,
    /// English, where it stands beside the Irish.
    pub second: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub gold: Color32,
    pub focus: Color32,
    /// Ground and emblem of a note, for `Mood::Good`, `Wrong` and `Hint`.
    moods: [(Color32, Color32); 3],
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Colors {
    pub const LIGHT: Self = Self {
        paper: rgb(0xF8F0E0),
        card: rgb(0xFFFCF5),
        tint: rgb(0xF1E6CE),
        line: rgb(0xDDCDAE),
        ink: rgb(0x2B2320),
        muted: rgb(0x675A4E),
        second: rgb(0x3A5873),
        accent: rgb(0x1F5C4D),
        on_accent: rgb(0xFFFBF0),
        gold: rgb(0xF0B232),
        focus: rgb(0x1456B8),
        moods: [
            (rgb(0xE0EFD9), rgb(0x24693A)),
            (rgb(0xFBE3D3), rgb(0xA83C1C)),
            (rgb(0xECE4F6), rgb(0x5E2F8F)),
        ],
    };

    pub const DARK: Self = Self {
        paper: rgb(0x18211F),
        card: rgb(0x25312E),
        tint: rgb(0x35453F),
        line: rgb(0x485A53),
        ink: rgb(0xF5EDDC),
        muted: rgb(0xC4BCA9),
        second: rgb(0xA9C8E4),
        accent: rgb(0x93D1B6),
        on_accent: rgb(0x10211B),
        gold: rgb(0xF0B232),
        focus: rgb(0x8FC1FF),
        moods: [
            (rgb(0x213F2C), rgb(0x8FD49F)),
            (rgb(0x4A2A20), rgb(0xF5A486)),
            (rgb(0x372C4C), rgb(0xCDB2F2)),
        ],
    };

    pub const STRONG: Self = Self {
        paper: rgb(0xFFFFFF),
        card: rgb(0xFFFFFF),
        tint: rgb(0xEBEBEB),
        line: rgb(0x000000),
        ink: rgb(0x000000),
        muted: rgb(0x222222),
        second: rgb(0x002F80),
        accent: rgb(0x003D2E),
        on_accent: rgb(0xFFFFFF),
        gold: rgb(0xFFC81F),
        focus: rgb(0x0040D0),
        moods: [
            (rgb(0xE2F7E0), rgb(0x00501A)),
            (rgb(0xFFE9E0), rgb(0x8A0F00)),
            (rgb(0xF1E9FF), rgb(0x4F1585)),
        ],
    };

    /// The green band of the home screen, in every theme.
    pub const HERO: Self = Self {
        paper: rgb(0x1B5044),
        card: rgb(0x1B5044),
        tint: rgb(0x275D50),
        ink: rgb(0xFFF8E8),
        muted: rgb(0xE3DCC6),
        second: rgb(0xC9E3DA),
        accent: rgb(0xF6C659),
        on_accent: rgb(0x2B2320),
        ..Self::DARK
    };

    pub fn mood(&self, mood: Mood) -> (Color32, Color32) {
        match mood {
            Mood::Plain => (self.tint, self.second),
            Mood::Good => self.moods[0],
            Mood::Wrong => self.moods[1],
            Mood::Hint => self.moods[2],
        }
    }
}

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn heading() -> FontFamily {
    FontFamily::Name("heading".into())
}

/// The font in which to set these words, where `font` is the one asked for.
pub fn font_for(words: &str, font: FontId) -> FontId {
    let turns_bold = Face::Heading.for_text(words) == Face::Bold && font.family == heading();
    if turns_bold {
        FontId::new(font.size, bold())
    } else {
        font
    }
}

pub fn install_fonts(ctx: &egui::Context) {
    let mut definitions = FontDefinitions::empty();
    for (family, face) in [
        (FontFamily::Proportional, Face::Regular),
        (FontFamily::Monospace, Face::Regular),
        (bold(), Face::Bold),
        (heading(), Face::Heading),
    ] {
        // egui gives a letter that no font has to the first font, and shapes all that one font draws in one
        // direction. Were the text's own font first, an Arabic name would turn its whole sentence round.
        let first = (format!("{face:?} box"), face.box_bytes());
        let others = face
            .with_fallbacks()
            .map(|face| (format!("{face:?}"), face.bytes()));
        for (name, bytes) in std::iter::once(first).chain(others) {
            definitions
                .font_data
                .insert(name.clone(), Arc::new(FontData::from_static(bytes)));
            definitions
                .families
                .entry(family.clone())
                .or_default()
                .push(name);
        }
    }
    ctx.set_fonts(definitions);
}

impl Look {
    pub fn new(settings: &Settings, view: View) -> Self {
        let (colors, palette) = match settings.theme {
            Theme::Light => (&Colors::LIGHT, &Palette::WARM),
            Theme::Dark => (&Colors::DARK, &Palette::WARM),
            Theme::HighContrast => (&Colors::STRONG, &Palette::STRONG),
        };
        Self {
            view,
            colors,
            palette,
            scale: settings.text_scale(),
            least_type: 0.0,
            motion: !settings.reduced_motion,
        }
    }

    /// For the back of a bright room: high contrast, and no type under a 24th of the display's height.
    #[must_use]
    pub fn projected(self, height: f32) -> Self {
        Self {
            colors: &Colors::STRONG,
            palette: &Palette::STRONG,
            scale: 1.0,
            least_type: (height / 24.0).ceil(),
            ..self
        }
    }

    pub fn of(ui: &Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL))
            .unwrap_or_else(|| Self::new(&Settings::default(), View::Ga))
    }

    /// Makes this the look of everything drawn from now on, egui's own widgets included.
    pub fn install(self, ui: &mut Ui) {
        let style_id = Id::unique((
            self.colors.paper,
            self.scale.to_bits(),
            self.least_type.to_bits(),
            self.motion,
        ));
        let known: Option<Arc<egui::Style>> = ui.data(|data| data.get_temp(style_id));
        let style = known.unwrap_or_else(|| Arc::new(self.style()));
        ui.data_mut(|data| {
            data.insert_temp(Id::NULL, self);
            data.insert_temp(style_id, style.clone());
        });
        ui.ctx().set_global_style(style.clone());
        ui.set_style(style);
    }

    fn style(self) -> egui::Style {
        let colors = self.colors;
        let base = if *colors == Colors::DARK {
            egui::Visuals::dark()
        } else {
            egui::Visuals::light()
        };
        let mut style = egui::Style {
            visuals: base,
            ..egui::Style::default()
        };
        for text_style in [TextStyle::Body, TextStyle::Button, TextStyle::Monospace] {
            style.text_styles.insert(
                text_style,
                FontId::proportional((18.0 * self.scale).max(self.least_type)),
            );
        }
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = Vec2::splat(size::GAP);
        style.spacing.button_padding = vec2(size::GAP_MEDIUM, size::GAP);
        style.spacing.interact_size = Vec2::splat(size::TARGET);
        // A bar that is always there tells a child that there is more below.
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: 8.0,
            foreground_color: true,
            ..egui::style::ScrollStyle::solid()
        };
        if !self.motion {
            style.animation_time = 0.0;
            style.scroll_animation = egui::style::ScrollAnimation::none();
        }
        let visuals = &mut style.visuals;
        (
            visuals.panel_fill,
            visuals.window_fill,
            visuals.extreme_bg_color,
        ) = (colors.paper, colors.card, colors.tint);
        (visuals.text_edit_bg_color, visuals.weak_text_color) =
            (Some(colors.card), Some(colors.muted));
        visuals.override_text_color = Some(colors.ink);
        visuals.window_stroke = Stroke::new(size::STROKE_THIN, colors.line);
        visuals.selection.bg_fill = colors.gold.gamma_multiply(0.45);
        visuals.selection.stroke = Stroke::new(2.5, colors.focus);
        visuals.text_cursor.stroke = Stroke::new(size::STROKE_BOLD, colors.ink);
        // A blinking caret would repaint while idle.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for widget in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
            &mut widgets.open,
            &mut widgets.noninteractive,
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.expansion) =
                (colors.card, colors.card, 0.0);
            (widget.bg_stroke, widget.fg_stroke) = (
                Stroke::new(size::STROKE, colors.muted),
                Stroke::new(size::STROKE, colors.muted),
            );
            widget.corner_radius = CornerRadius::from(size::RADIUS_SMALL);
        }
        widgets.noninteractive.bg_stroke = Stroke::new(size::STROKE_THIN, colors.line);
        style
    }
}
