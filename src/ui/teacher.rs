//! The teacher's page and the choice of a lesson to present.

use eframe::egui::Ui;

use super::kit::{self, Style, Tile};
use super::{Cx, Route, Screen, home};
use crate::diagram::art;
use crate::i18n::{Text, say};
use crate::ui::look::size;

/// The teacher's menu.
pub struct Teacher;

impl Screen for Teacher {
    fn title(&self, _: &Cx) -> Text {
        say!("teacher-title")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Teacher)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let places = [
            (
                "plan",
                say!("teacher-plan"),
                say!("teacher-plan.detail"),
                Route::Plan,
            ),
            (
                "teacher",
                say!("teacher-projector"),
                say!("teacher-projector.detail"),
                Route::Presenter,
            ),
            (
                "demo",
                say!("teacher-demo"),
                say!("teacher-demo.detail"),
                Route::Demo(None),
            ),
            (
                "print",
                say!("teacher-print"),
                say!("teacher-print.detail"),
                Route::Print,
            ),
            (
                "class",
                say!("teacher-class"),
                say!("teacher-class.detail"),
                Route::Class,
            ),
            (
                "glossary",
                say!("teacher-own-lessons"),
                say!("teacher-own-lessons.detail"),
                Route::OwnLessons,
            ),
        ];
        kit::page(ui, size::PAGE_CARDS, |ui| {
            kit::text(ui, &say!("teacher-intro"), Style::Lead);
            ui.add_space(size::GAP);
            kit::grid(ui, size::TILE_WIDE, places.len(), |ui, index| {
                let (picture, title, detail, route) = &places[index];
                if Tile::new(art::picture(picture), title)
                    .detail(detail)
                    .show(ui)
                    .clicked()
                {
                    cx.nav.go(route.clone());
                }
            });
        });
    }
}

/// The choice of a lesson for the projector.
pub struct Presenter;

impl Screen for Presenter {
    fn title(&self, _: &Cx) -> Text {
        say!("teacher-projector")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Presenter)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::page(ui, size::PAGE, |ui| {
            kit::card(ui, |ui| {
                kit::text(ui, &say!("projector-intro"), Style::Body);
                super::projector::legend(ui);
            });
            let lessons: Vec<_> = cx
                .library
                .curriculum()
                .lessons
                .iter()
                .filter(|lesson| !lesson.steps.is_empty())
                .cloned()
                .collect();
            if let Some(id) = home::chapters(ui, cx.library.curriculum(), &lessons, None) {
                cx.nav.go(Route::projector(&id));
            }
        });
    }
}
