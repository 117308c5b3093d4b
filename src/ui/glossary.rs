//! The glossary: a page to search, and one entry shown over any screen.

use eframe::egui::{
    Align, Color32, CursorIcon, Layout, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::kit::{self, Style};
use super::{Cx, Look, Route, Screen};
use crate::curriculum::glossary;
use crate::curriculum::glossary::Term;
use crate::diagram::art;
use crate::i18n::{Text, View, say};
use crate::rules::Color;
use crate::ui::look::size;

/// The least width of a term's card.
const TERM_CARD: f32 = 270.0;
/// The space to both sides of a card's picture.
const WORDS_INDENT: f32 = 22.0;
const ENTRY_PICTURE: f32 = 220.0;

/// The screen of all the terms, with a search.
pub struct Glossary {
    query: String,
    found: Vec<&'static Term>,
    is_new: bool,
}

impl Default for Glossary {
    fn default() -> Self {
        Self {
            query: String::new(),
            found: glossary::all().iter().collect(),
            is_new: true,
        }
    }
}

impl Screen for Glossary {
    fn title(&self, _: &Cx) -> Text {
        say!("glossary-title")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Glossary)
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Cx) {
        kit::page(ui, size::PAGE, |ui| {
            let field = kit::field(ui, &say!("glossary-search"), &mut self.query, 1);
            // On a touch screen the focus would bring up a keyboard over the pictures.
            if std::mem::take(&mut self.is_new) && !ui.input(|input| input.has_touch_screen()) {
                field.request_focus();
            }
            if field.changed() {
                self.found = glossary::all()
                    .iter()
                    .filter(|term| term.matches(&self.query))
                    .collect();
            }
            ui.add_space(size::GAP_SMALL);
            if self.found.is_empty() {
                kit::text(ui, &say!("glossary-nothing"), Style::Body);
            }
            cards(ui, &self.found);
        });
    }
}

fn picture(ui: &Ui, rect: Rect, term: &Term) {
    let palette = Look::of(ui).palette;
    match term.piece() {
        Some(role) => {
            ui.painter().rect_filled(rect, 8, kit::color(palette.dark));
            kit::paint_art(
                ui,
                art::piece(role.of(Color::White)),
                rect.shrink(rect.width() * 0.08),
                Color32::WHITE,
            );
        }
        None => {
            let (diagram, is_small) = (term.diagram(), rect.width() <= size::THUMBNAIL);
            let shapes = diagram
                .shapes(palette)
                .into_iter()
                .map(|shape| if is_small { shape.bold() } else { shape });
            kit::paint_shapes(
                ui,
                rect.min,
                rect.width() / diagram.geometry().side(),
                shapes,
            );
        }
    }
}

/// A card for each term, always in both languages, which opens its entry.
pub fn cards(ui: &mut Ui, terms: &[&'static Term]) {
    let look = Look::of(ui);
    kit::grid(ui, TERM_CARD, terms.len(), |ui, index| {
        let (term, width, side) = (terms[index], ui.available_width(), size::THUMBNAIL);
        let word = term.word();
        let line = |words: &str, style: Style, ink| {
            kit::galley(
                ui,
                words,
                style.font(&look),
                ink,
                width - side - WORDS_INDENT - size::GAP,
                Align::Min,
            )
        };
        let (irish, english) = (
            line(&word.ga, Style::Strong, look.colors.ink),
            line(&word.en, Style::Small, look.colors.second),
        );
        let words = irish.size().y + english.size().y;
        let (rect, response) = ui.allocate_exact_size(
            vec2(width, words.max(side) + 2.0 * size::GAP),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, word.joined(View::Both, " / "))
        });
        if ui.is_rect_visible(rect) {
            let edge = if response.hovered() {
                Stroke::new(size::STROKE_BOLD, look.colors.accent)
            } else {
                Stroke::new(size::STROKE_THIN, look.colors.line)
            };
            ui.painter().rect(
                rect,
                size::RADIUS_LARGE,
                look.colors.card,
                edge,
                StrokeKind::Inside,
            );
            picture(
                ui,
                Rect::from_center_size(
                    rect.left_center() + vec2(size::GAP + side / 2.0, 0.0),
                    Vec2::splat(side),
                ),
                term,
            );
            let top = rect.left_center() + vec2(side + WORDS_INDENT, -words / 2.0);
            ui.painter()
                .galley(top + vec2(0.0, irish.size().y), english, look.colors.second);
            ui.painter().galley(top, irish, look.colors.ink);
        }
        kit::focus_ring(ui, &response, size::RADIUS_LARGE);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            kit::show_term(ui, Some(term));
        }
    });
}

/// Shows the entry that a link or a card has asked for, if any.
pub fn show_entry_in_place(ui: &Ui) {
    let Some(term) = kit::asked_term(ui) else {
        return;
    };
    let closed = kit::dialog(ui, &Text::same(term.word().ga), size::DIALOG_TEXT, |ui| {
        let layout = if ui.available_width() > ENTRY_PICTURE + size::TILE {
            Layout::left_to_right(Align::Min)
        } else {
            Layout::top_down(Align::Min)
        };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(ENTRY_PICTURE), Sense::hover());
            picture(ui, rect, term);
            ui.add_space(size::GAP);
            ui.vertical(|ui| facts(ui, term));
        });
        if let Some(example) = term.part("example") {
            kit::card(ui, |ui| {
                kit::text(ui, &say!("glossary-example"), Style::Small);
                // An example of an Irish word is no use without its Irish.
                let look = Look::of(ui);
                Look {
                    view: if look.view == View::Ga {
                        View::Ga
                    } else {
                        View::Both
                    },
                    ..look
                }
                .install(ui);
                kit::text(ui, &example, Style::Body);
                look.install(ui);
            });
        }
    });
    if closed {
        kit::show_term(ui, None);
    }
}

fn facts(ui: &mut Ui, term: &Term) {
    term.part("meaning")
        .iter()
        .for_each(|meaning| _ = kit::text(ui, meaning, Style::Body));
    ui.spacing_mut().item_spacing.y = size::GAP_LINE;
    let lang = Look::of(ui).view.first();
    let gender = term
        .part("gender")
        .map(|gender| say!("glossary-gender", gender = gender.ga));
    let facts = [
        Some(say!("glossary-english", word = term.word().en)),
        gender,
        term.part("genitive")
            .map(|form| say!("glossary-genitive", word = form)),
        term.part("plural")
            .map(|form| say!("glossary-plural", word = form)),
        term.part("synonyms")
            .map(|forms| say!("glossary-synonyms", word = forms)),
    ];
    facts
        .iter()
        .flatten()
        .for_each(|fact| _ = kit::text(ui, &Text::same(fact.get(lang)), Style::Small));
}
