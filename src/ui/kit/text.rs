//! Text in the chosen languages: side by side where there is room, and otherwise English below the Irish.

use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::text::{CCursor, LayoutJob, TextFormat};
use eframe::egui::{
    Align, Color32, FontFamily, FontId, Galley, Id, Pos2, Rect, Response, Role, Sense, Shape,
    Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::focus_ring;
use crate::curriculum::glossary;
use crate::curriculum::glossary::Term;
use crate::i18n::{Lang, Text, say, without_backticks};
use crate::ui::look::size;
use crate::ui::{Look, look};

/// From this width, the two languages stand side by side.
const EMS_FOR_COLUMNS: f32 = 24.0;

/// What a text is for, which sets its size and its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Title,
    Heading,
    /// A task or an explanation: the thing to read.
    Lead,
    Body,
    Strong,
    Small,
}

impl Style {
    pub fn font(self, look: &Look) -> FontId {
        let (size, family) = match self {
            Self::Title => (32.0, look::heading()),
            Self::Heading => (23.0, look::heading()),
            Self::Lead => (21.0, FontFamily::Proportional),
            Self::Body => (18.0, FontFamily::Proportional),
            Self::Strong => (18.0, look::bold()),
            Self::Small => (15.0, FontFamily::Proportional),
        };
        FontId::new((size * look.scale).max(look.least_type), family)
    }

    /// The style of English that stands below Irish in this style.
    pub fn below(self) -> Self {
        match self {
            Self::Title | Self::Lead => Self::Body,
            Self::Heading | Self::Body | Self::Strong | Self::Small => Self::Small,
        }
    }

    fn color(self, look: &Look) -> Color32 {
        match self {
            Self::Title | Self::Heading => look.colors.accent,
            Self::Small => look.colors.muted,
            _ => look.colors.ink,
        }
    }
}

/// One language of a text, wrapped. A lesson's keywords lose their backticks.
pub fn galley(
    ui: &Ui,
    words: &str,
    font: FontId,
    color: Color32,
    width: f32,
    align: Align,
) -> Arc<Galley> {
    let line_height = Some((font.size * 1.32).round());
    let mut job = LayoutJob::single_section(
        without_backticks(words),
        TextFormat {
            font_id: look::font_for(words, font),
            color,
            line_height,
            ..TextFormat::default()
        },
    );
    (job.wrap.max_width, job.halign) = (width.max(1.0), align);
    ui.fonts_mut(|fonts| fonts.layout_job(job))
}

/// Paints a galley with its top left at `min`, and names it for screen readers.
fn place(ui: &Ui, id: Id, min: Pos2, galley: &Arc<Galley>, lang: Lang) {
    let rect = Rect::from_min_size(min, galley.size());
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
    ui.ctx()
        .accesskit_node_builder(id, |node| node.set_language(lang.code()));
    ui.painter().galley(
        min - galley.rect.min.to_vec2(),
        galley.clone(),
        Color32::PLACEHOLDER,
    );
}

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Plain,
    Linked,
    Stacked,
    Centred,
}

fn block(ui: &mut Ui, text: &Text, style: Style, manner: Manner) -> Response {
    let align = if manner == Manner::Centred {
        Align::Center
    } else {
        Align::Min
    };
    let look = Look::of(ui);
    let width = ui.available_width();
    // A phone has no room for the larger size.
    let style = if style == Style::Lead && size::is_phone(ui.ctx().content_rect().size()) {
        Style::Body
    } else {
        style
    };
    let (first, second) = text.shown(look.view);
    let font = style.font(&look);
    let columns = second.is_some()
        && matches!(manner, Manner::Plain | Manner::Linked)
        && matches!(style, Style::Lead | Style::Body)
        && width > font.size * EMS_FOR_COLUMNS;
    let column = if columns {
        (width - size::GAP_SECTION) / 2.0
    } else {
        width
    };
    let first = galley(ui, first, font.clone(), style.color(&look), column, align);
    let second_font = if columns {
        font
    } else {
        style.below().font(&look)
    };
    let second =
        second.map(|words| galley(ui, words, second_font, look.colors.second, column, align));
    let gap = if matches!(style, Style::Lead | Style::Body) {
        6.0
    } else {
        0.0
    };
    let offset = if columns {
        vec2(column + size::GAP_SECTION, 0.0)
    } else {
        vec2(0.0, first.size().y + gap)
    };
    let size = second.iter().fold(first.size(), |size, second| {
        size.max(offset + second.size())
    });
    let (rect, response) = ui.allocate_exact_size(
        vec2(if align == Align::Min { size.x } else { width }, size.y),
        Sense::hover(),
    );
    if columns {
        ui.painter().vline(
            rect.left() + column + size::GAP_SECTION / 2.0,
            rect.y_range(),
            Stroke::new(size::STROKE_THIN, look.colors.line),
        );
    }
    let parts = [
        (Some(first), vec2(0.0, 0.0), look.view.first()),
        (second, offset, Lang::En),
    ];
    for (index, (galley, offset, lang)) in parts.into_iter().enumerate() {
        let Some(galley) = galley else { continue };
        let indent = if align == Align::Min {
            0.0
        } else {
            (width - galley.size().x) / 2.0
        };
        let (id, min) = (
            response.id.with(index),
            rect.min + offset + vec2(indent, 0.0),
        );
        place(ui, id, min, &galley, lang);
        if manner == Manner::Linked && index == 0 {
            links(ui, id, min, &galley, lang);
        }
    }
    response
}

pub fn text(ui: &mut Ui, text: &Text, style: Style) -> Response {
    block(ui, text, style, Manner::Plain)
}

/// English goes below the Irish, however wide the room.
pub fn stacked(ui: &mut Ui, text: &Text, style: Style) -> Response {
    block(ui, text, style, Manner::Stacked)
}

pub fn centred(ui: &mut Ui, text: &Text, style: Style) -> Response {
    block(ui, text, style, Manner::Centred)
}

/// Text whose chess terms are underlined and open their glossary entries.
pub fn linked(ui: &mut Ui, text: &Text, style: Style) -> Response {
    block(ui, text, style, Manner::Linked)
}

/// Has screen readers speak a text from this module whenever it changes.
pub fn announce(text: &Response) {
    text.ctx
        .accesskit_node_builder(text.id.with(0_usize), |node| node.set_live(Live::Polite));
}

/// A heading with room above it.
pub fn section(ui: &mut Ui, title: &Text) {
    ui.add_space(size::GAP_LARGE);
    text(ui, title, Style::Heading);
}

/// Fits a title into a bar: smaller if need be, and with the English below where both are on show.
pub fn one_line(ui: &Ui, space: Rect, text: &Text, style: Style) {
    let look = Look {
        scale: 1.0,
        ..Look::of(ui)
    };
    let (first, second) = text.shown(look.view);
    let fitted = |words: &str, mut font: FontId, color: Color32, rows: usize| {
        let natural = galley(ui, words, font.clone(), color, f32::INFINITY, Align::Min)
            .size()
            .x;
        font.size = (font.size * (space.width() / natural).min(1.0))
            .floor()
            .max(15.0);
        let mut job = LayoutJob::simple(
            words.to_owned(),
            look::font_for(words, font),
            color,
            space.width(),
        );
        job.wrap.max_rows = rows;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let first = fitted(
        first,
        style.font(&look),
        style.color(&look),
        if second.is_some() { 1 } else { 2 },
    );
    let second = second.map(|words| fitted(words, Style::Small.font(&look), look.colors.second, 1));
    let mut top = space.center().y
        - (first.size().y + second.as_ref().map_or(0.0, |second| second.size().y)) / 2.0;
    for (galley, lang) in [(Some(first), look.view.first()), (second, Lang::En)] {
        if let Some(galley) = galley.filter(|galley| !galley.is_empty()) {
            place(
                ui,
                ui.make_persistent_id(("line", galley.text(), top as i32)),
                pos2(space.left(), top),
                &galley,
                lang,
            );
            top += galley.size().y;
        }
    }
}

fn links(ui: &Ui, id: Id, min: Pos2, galley: &Galley, lang: Lang) {
    let (words, colors) = (galley.text(), Look::of(ui).colors);
    for (range, term) in glossary::spot(words, lang) {
        let first = words[..range.start].chars().count();
        let letters = first..first + words[range.clone()].chars().count();
        // A phrase may be broken across lines: one box for each.
        let mut boxes: Vec<Rect> = Vec::new();
        for index in letters {
            let start = galley.pos_from_cursor(CCursor {
                index: index.into(),
                prefer_next_row: true,
            });
            let letter = start.union(galley.pos_from_cursor(CCursor {
                index: (index + 1).into(),
                prefer_next_row: false,
            }));
            let letter = letter.translate(min.to_vec2());
            match boxes.last_mut() {
                Some(line) if (line.top() - letter.top()).abs() < 2.0 => *line = line.union(letter),
                _ => boxes.push(letter),
            }
        }
        for (part, line) in boxes.into_iter().enumerate() {
            let response = ui.interact(
                line,
                id.with((&term.id, part)),
                if part == 0 {
                    Sense::click()
                } else {
                    Sense::CLICK
                },
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Link,
                    true,
                    say!("glossary-link", word = &words[range.clone()]).get(lang),
                )
            });
            let ends = [
                line.left_bottom() - vec2(0.0, 1.5),
                line.right_bottom() - vec2(0.0, 1.5),
            ];
            if response.hovered() {
                ui.painter()
                    .line_segment(ends, Stroke::new(size::STROKE_BOLD, colors.accent));
            } else {
                ui.painter().extend(Shape::dotted_line(
                    &ends,
                    colors.accent.gamma_multiply(0.75),
                    4.5,
                    0.9,
                ));
            }
            focus_ring(ui, &response, 4.0);
            if response
                .on_hover_cursor(eframe::egui::CursorIcon::PointingHand)
                .clicked()
            {
                show_term(ui, Some(term));
            }
        }
    }
}

/// Opens a glossary entry over the present screen, or closes it.
pub fn show_term(ui: &Ui, term: Option<&'static Term>) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, term));
}

pub fn asked_term(ui: &Ui) -> Option<&'static Term> {
    ui.data(|data| data.get_temp::<Option<&'static Term>>(Id::NULL))
        .flatten()
}
