//! The games on offer, and those left unfinished.

use eframe::egui::Ui;

use super::game::GameScreen;
use super::{Setup, standing, title, unfinished};
use crate::diagram::art::{self, Art};
use crate::play::{Kind, Level, Saved, Table};
use crate::text::Text;
use crate::ui::kit::{self, Style, Tile};
use crate::ui::{Cx, Route, Screen};
use crate::words::say;

/// Replaying the stored games is too much work for every frame, so they are kept until the record changes.
#[derive(Default)]
pub struct Menu {
    stored: Vec<Saved>,
    waiting: Vec<Table>,
}

fn picture(kind: &Kind, cx: &Cx) -> &'static Art {
    let lesson = if let Kind::Mini { lesson, .. } = kind { cx.course.find(lesson) } else { None };
    art::picture(lesson.map_or("play", |lesson| &lesson.picture))
}

impl Screen for Menu {
    fn title(&self, _: &Cx) -> Text {
        say!("home-play")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Play)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let minis: Vec<Kind> = Kind::minis(&cx.course).collect();
        if !cx.record.get().games.values().eq(&self.stored) {
            self.stored = cx.record.get().games.values().cloned().collect();
            self.waiting =
                [Kind::Chess].iter().chain(&minis).filter_map(|kind| unfinished(cx, kind)).collect();
        }
        kit::page(ui, 1060.0, |ui| {
            if !self.waiting.is_empty() {
                kit::section(ui, &say!("play-unfinished"));
                kit::grid(ui, 300.0, self.waiting.len(), |ui, index| {
                    let table = &self.waiting[index];
                    let name = say!("play-resume", title = title(table.kind()));
                    if Tile::new(picture(table.kind(), cx), &name)
                        .detail(&standing(table))
                        .small()
                        .show(ui)
                        .clicked()
                    {
                        cx.push(GameScreen::new(table.clone()));
                    }
                });
            }
            kit::section(ui, &say!("play-whole-game"));
            let whole = [
                (
                    "computer",
                    say!("play-against-computer"),
                    say!("play-against-computer.detail"),
                    Some(Level::One),
                ),
                ("play", say!("play-two-people"), say!("play-two-people.detail"), None),
            ];
            kit::grid(ui, 360.0, whole.len(), |ui, index| {
                let (picture, name, detail, computer) = &whole[index];
                if Tile::new(art::picture(picture), name).detail(detail).show(ui).clicked() {
                    cx.push(Setup::whole_game(cx, *computer));
                }
            });
            kit::section(ui, &say!("play-mini-games"));
            kit::text(ui, &say!("play-mini-games.detail"), Style::Body);
            kit::grid(ui, 300.0, minis.len(), |ui, index| {
                let kind = &minis[index];
                if Tile::new(picture(kind, cx), &title(kind)).show(ui).clicked() {
                    cx.go(super::route(kind));
                }
            });
        });
    }
}
