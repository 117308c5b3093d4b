//! The wait for the teacher's lessons to be read and proved.

use eframe::egui::{Sense, Ui, vec2};

use super::kit::{self, Style};
use super::look::size;
use super::{Cx, Route, Screen};
use crate::authoring::Library;
use crate::i18n::{Text, say};
use crate::words::feedback::Mood;

/// Stands in for a lesson that is not ready yet, and gives way to it.
pub struct Waiting(Route);

impl Waiting {
    /// None if the route names no lesson, or there is nothing left to wait for.
    pub fn for_route(route: Route, library: &mut Library) -> Option<Self> {
        library.hurry(route.lesson_id()?);
        (!library.is_settled()).then_some(Self(route))
    }
}

/// How far the teacher's lessons have got. Nothing, once they are all in.
pub fn progress(ui: &mut Ui, library: &Library) {
    if let Some((done, total)) = library.progress().filter(|(done, total)| done < total) {
        kit::text(
            ui,
            &say!("own-checking", done = done, total = total),
            Style::Small,
        );
        let (bar, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), size::PROGRESS_BAR),
            Sense::hover(),
        );
        kit::progress_bar(ui, bar, done as f32 / total as f32);
    }
}

impl Screen for Waiting {
    fn title(&self, _: &Cx) -> Text {
        say!("teacher-own-lessons")
    }

    fn route(&self) -> Option<Route> {
        Some(self.0.clone())
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::page(ui, size::PAGE_NARROW, |ui| progress(ui, &cx.library));
        if self.0.clone().screen(cx).is_some() {
            cx.nav.back();
            cx.nav.go(self.0.clone());
        } else if cx.library.is_settled() {
            cx.nav.back();
            match cx.library.curriculum().problems.is_empty() {
                true => cx.notices.post(Mood::Wrong, say!("app-no-such-page")),
                false => cx.nav.go(Route::OwnLessons),
            }
        }
    }
}
