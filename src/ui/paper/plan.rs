//! One week of the plan, with a button for everything that the hour needs.

use eframe::egui::{Align, Layout, Ui, vec2};

use super::job::{Job, Kind};
use super::{PrintScreen, week_buttons};
use crate::diagram::{Diagram, art};
use crate::lesson::Lesson;
use crate::text::Text;
use crate::ui::kit::{self, Button, Style};
use crate::ui::{Cx, Look, Route, Screen};
use crate::words::plan::{self, Point, Week};
use crate::words::say;

pub struct PlanScreen {
    week: &'static Week,
}

impl PlanScreen {
    pub fn new() -> Option<Self> {
        plan::week(1).map(|week| Self { week })
    }

    fn print(&self, job: Job, cx: &mut Cx) {
        cx.push(PrintScreen::of(Job { week: Some(self.week), ..job }, cx));
    }

    fn opening(&self, ui: &mut Ui, cx: &mut Cx) {
        kit::text(
            ui,
            &say!("paper-titled", kind = self.week.name(), title = self.week.title()),
            Style::Heading,
        );
        kit::text(ui, &self.week.aim(), Style::Body);
        kit::row(ui, |ui| {
            if Button::new(say!("plan-print")).icon("print").show(ui).clicked() {
                self.print(Job::of(Kind::Plan), cx);
            }
            if Button::new(say!("teacher-demo")).icon("board").show(ui).clicked() {
                cx.go(Route::Demo(None));
            }
        });
    }

    fn lesson(&self, ui: &mut Ui, lesson: &Lesson, cx: &mut Cx) {
        ui.horizontal(|ui| {
            kit::art(ui, art::picture(&lesson.picture), 40.0);
            ui.vertical(|ui| {
                ui.add_space(if lesson.title.shown(cx.view).1.is_some() { 0.0 } else { 8.0 });
                kit::text(ui, &lesson.title, Style::Strong);
            });
        });
        let button = |id: &str| {
            Button::new(say!(id)).named(say!("paper-titled", kind = say!(id), title = &lesson.title))
        };
        kit::row(ui, |ui| {
            if button("plan-present").icon("projector").primary().show(ui).clicked() {
                cx.go(Route::projector(&lesson.id));
            }
            if button("plan-open").show(ui).clicked() {
                cx.go(Route::lesson(&lesson.id));
            }
            if button("paper-worksheet").show(ui).clicked() {
                self.print(Job { lesson: lesson.id.clone(), ..Job::of(Kind::Worksheet) }, cx);
            }
        });
    }

    fn words(&self, ui: &mut Ui, cx: &mut Cx) {
        kit::section(ui, &say!("plan-words"));
        kit::row(ui, |ui| {
            for term in self.week.words() {
                if Button::new(term.word()).show(ui).clicked() {
                    kit::show_term(ui, Some(term));
                }
            }
            if Button::new(say!("paper-poster")).icon("print").show(ui).clicked() {
                self.print(Job::of(Kind::Poster), cx);
            }
        });
    }

    fn game(&self, ui: &mut Ui, cx: &mut Cx) {
        let found = self.week.game(&cx.course).map(|(lesson, game)| (lesson.id.clone(), game.clone()));
        let Some((lesson, game)) = found else {
            if Button::new(say!("home-play")).icon("play").show(ui).clicked() {
                cx.go(Route::Play);
            }
            return;
        };
        kit::row(ui, |ui| {
            kit::diagram(ui, &Diagram::of(&game.start), 240.0);
            if Button::new(say!("paper-titled", kind = say!("home-play"), title = &game.title))
                .primary()
                .show(ui)
                .clicked()
            {
                cx.go(Route::MiniGame { lesson, game: game.id });
            }
        });
    }
}

/// The minutes stand to the left of the text, or above it on a narrow screen.
fn point(ui: &mut Ui, point: &Point) {
    let look = Look::of(ui);
    let Some(minutes) = point.minutes else {
        kit::linked(ui, &point.text, Style::Body);
        return;
    };
    let time = Text::same(say!("plan-minutes", n = minutes).get(look.view.first()));
    if ui.available_width() < 560.0 {
        kit::text(ui, &time, Style::Strong);
        kit::linked(ui, &point.text, Style::Body);
        return;
    }
    ui.horizontal_top(|ui| {
        let margin = 84.0 * look.scale;
        ui.allocate_ui_with_layout(vec2(margin, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_min_width(margin);
            kit::text(ui, &time, Style::Strong);
        });
        ui.vertical(|ui| kit::linked(ui, &point.text, Style::Body));
    });
}

impl Screen for PlanScreen {
    fn title(&self, _: &Cx) -> Text {
        say!("plan-title")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Plan)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::page(ui, 1000.0, |ui| {
            self.week = kit::row(ui, |ui| week_buttons(ui, Some(self.week))).unwrap_or(self.week);
            kit::card(ui, |ui| self.opening(ui, cx));
            let course = cx.course.clone();
            let lessons: Vec<&Lesson> = self.week.lessons(&course).collect();
            kit::grid(ui, 400.0, lessons.len(), |ui, index| {
                kit::card(ui, |ui| self.lesson(ui, lessons[index], cx))
            });
            self.words(ui, cx);
            for part in plan::PARTS {
                kit::section(ui, &say!(&format!("plan-{part}")));
                kit::card(ui, |ui| {
                    for (index, each) in self.week.points(part).iter().enumerate() {
                        if index > 0 {
                            ui.separator();
                        }
                        point(ui, each);
                    }
                    if part == "game" {
                        self.game(ui, cx);
                    }
                });
            }
        });
    }
}
