//! The first screen: carry on, the other things to do, and the course by chapters.

use std::sync::Arc;

use eframe::egui::{Align, Color32, Frame, Layout, Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use super::kit::{self, Button, Style, Tile};
use super::look::{Colors, size};
use super::navigator::Navigator;
use super::{Cx, Look, Route, Screen};
use crate::curriculum::Curriculum;
use crate::diagram::art;
use crate::i18n::{Text, say};
use crate::lesson::Lesson;
use crate::progress::Record;
use crate::rules::{Color, Role};
use crate::study::{NextUp, next_up};
use crate::words::feedback::Mood;

/// The least width of a tile in the row of other things to do.
const PLACE_WIDTH: f32 = 172.0;
const HERO_BUTTON: Vec2 = vec2(220.0, 56.0);

/// The screen under all the others.
pub struct Home;

impl Screen for Home {
    fn title(&self, _: &Cx) -> Text {
        say!("app-name")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::page(ui, size::PAGE, |ui| {
            super::class::badge(ui, cx);
            let next = next_up(&cx.library.curriculum().lessons, cx.learner.record.get());
            hero(ui, &next, &mut cx.nav);
            ui.add_space(size::GAP_SMALL);
            super::practice::reminder(ui, cx);
            let places = [
                ("play", say!("home-play"), Route::Play),
                ("practice", say!("home-practice"), Route::Practice),
                ("glossary", say!("glossary-title"), Route::Glossary),
                ("phrases", say!("phrases-title"), Route::Phrases),
                ("teacher", say!("teacher-title"), Route::Teacher),
            ];
            let fit = (ui.available_width() / (PLACE_WIDTH * Look::of(ui).scale)) as usize;
            kit::columns(ui, fit.clamp(1, places.len()), places.len(), |ui, index| {
                let (picture, title, route) = &places[index];
                if Tile::new(art::picture(picture), title)
                    .small()
                    .show(ui)
                    .clicked()
                {
                    cx.nav.go(route.clone());
                }
            });
            super::waiting::progress(ui, &cx.library);
            if !cx.library.curriculum().problems.is_empty() {
                kit::banner(ui, Mood::Wrong, &say!("home-faulty-lessons"));
                if Button::new(say!("teacher-own-lessons"))
                    .icon("next")
                    .show(ui)
                    .clicked()
                {
                    cx.nav.go(Route::OwnLessons);
                }
            }
            if let Some(id) = chapters(
                ui,
                cx.library.curriculum(),
                &cx.library.curriculum().lessons,
                Some(cx.learner.record.get()),
            ) {
                cx.nav.go(Route::lesson(&id));
            }
        });
    }
}

fn hero(ui: &mut Ui, next: &NextUp, nav: &mut Navigator) {
    let look = Look::of(ui);
    let (heading, line, label, route) = match *next {
        NextUp::Start(lesson) => (
            say!("home-welcome"),
            say!("home-tagline"),
            say!("home-start"),
            Route::lesson(&lesson.id),
        ),
        NextUp::CarryOn { lesson, stars } => (
            lesson.title.clone(),
            say!("home-stars", n = stars),
            say!("home-carry-on"),
            Route::lesson(&lesson.id),
        ),
        NextUp::AllDone { stars } => (
            say!("home-all-done"),
            say!("home-stars", n = stars),
            say!("home-play"),
            Route::Play,
        ),
    };
    let wide = !size::is_narrow(ui.available_width());
    let frame = Frame::new()
        .fill(Colors::HERO.paper)
        .corner_radius(20)
        .inner_margin(if wide {
            size::GAP_SECTION
        } else {
            size::GAP_LARGE
        });
    let band = frame.show(ui, |ui| {
        ui.take_available_width();
        let words = ui.available_rect_before_wrap();
        let words = if wide {
            words.with_max_x(words.left() + words.width() * 0.56)
        } else {
            words
        };
        ui.scope_builder(
            UiBuilder::new()
                .max_rect(words)
                .layout(Layout::top_down(Align::Min)),
            |ui| {
                Look {
                    colors: &Colors::HERO,
                    ..look
                }
                .install(ui);
                kit::text(ui, &heading, Style::Title);
                kit::text(ui, &line, Style::Body);
                ui.add_space(6.0);
                let pressed = Button::new(label)
                    .icon("next")
                    .primary()
                    .at_least(HERO_BUTTON)
                    .show(ui)
                    .clicked();
                look.install(ui);
                pressed
            },
        )
    });
    if wide {
        court(ui, band.response.rect);
    }
    if band.inner.inner {
        nav.go(route);
    }
}

/// The six pieces, standing on a strip of board at the foot of the band.
fn court(ui: &Ui, band: Rect) {
    let side = (band.width() * 0.4 / 4.6).min(band.height() * 0.62);
    let palette = &crate::diagram::Palette::WARM;
    let (right, floor, pitch) = (band.right() - 28.0, band.bottom() - 40.0, side * 0.74);
    let line_up = [
        Role::Rook,
        Role::Knight,
        Role::Queen,
        Role::King,
        Role::Bishop,
        Role::Pawn,
    ];
    let knot = Rect::from_center_size(
        pos2(right - 3.0 * pitch, band.center().y - 6.0),
        Vec2::splat(band.height().min(230.0) * 0.92),
    );
    kit::paint_art(
        ui,
        art::picture("knot"),
        knot,
        Color32::WHITE.gamma_multiply(0.16),
    );
    for (index, role) in line_up.into_iter().enumerate() {
        let left = right - (6 - index) as f32 * pitch;
        let square = Rect::from_min_size(pos2(left, floor), vec2(pitch, 14.0));
        ui.painter().rect_filled(
            square,
            0,
            kit::color(if index % 2 == 0 {
                palette.dark
            } else {
                palette.light
            }),
        );
        let spot = Rect::from_min_size(
            pos2(left + (pitch - side) / 2.0, floor - side * 0.92),
            Vec2::splat(side),
        );
        kit::paint_art(ui, art::piece(role.of(Color::White)), spot, Color32::WHITE);
    }
}

/// The lessons under their chapters, with progress where there is a record. Returns the id of the one chosen.
pub fn chapters(
    ui: &mut Ui,
    curriculum: &Curriculum,
    lessons: &[Arc<Lesson>],
    record: Option<&Record>,
) -> Option<String> {
    let (mut chosen, mut last_course) = (None, None);
    let chapter_id = |lesson: &Lesson| {
        curriculum
            .chapter_of(lesson)
            .map(|(_, chapter)| &chapter.id)
    };
    for chapter in lessons.chunk_by(|one, next| chapter_id(one) == chapter_id(next)) {
        let place = chapter
            .first()
            .and_then(|lesson| curriculum.chapter_of(lesson));
        if let Some((course, _)) = place.filter(|_| curriculum.courses.len() > 1)
            && last_course.replace(&course.id) != Some(&course.id)
        {
            kit::text(ui, &course.title, Style::Title);
        }
        kit::section(
            ui,
            &place.map_or_else(
                || say!("home-own-lessons"),
                |(_, chapter)| chapter.title.clone(),
            ),
        );
        kit::grid(ui, size::TILE, chapter.len(), |ui, index| {
            let lesson = &chapter[index];
            let mut tile = Tile::new(art::picture(&lesson.picture), &lesson.title).detail(
                lesson
                    .summary
                    .as_ref()
                    .filter(|_| Look::of(ui).view != crate::i18n::View::Both),
            );
            if let Some(standing) = record
                .map(|record| record.standing(lesson))
                .filter(|standing| standing.exercises > 0)
            {
                let caption = match standing.is_complete() {
                    true => format!("★ {} / {}", standing.stars, 3 * standing.exercises),
                    false => format!("{} / {}", standing.solved, standing.exercises),
                };
                tile = tile.progress(
                    standing.solved as f32 / standing.exercises as f32,
                    Text::same(caption),
                );
            }
            if tile.show(ui).clicked() {
                chosen = Some(lesson.id.clone());
            }
        });
    }
    chosen
}
