//! The games on offer, those left unfinished, and the last to be finished.

use eframe::egui::Ui;

use super::game::GameScreen;
use super::{Setup, resumed, standing, title};
use crate::diagram::art::{self, Art};
use crate::i18n::{Text, say};
use crate::play::{GameKind, GameState, Level, SavedGame};
use crate::ui::kit::{self, Style, Tile};
use crate::ui::{Cx, Route, Screen};
use crate::words;

/// Replaying the stored games is too much work for every frame, so they are kept until the record changes.
#[derive(Default)]
pub struct Menu {
    stored: Vec<SavedGame>,
    waiting: Vec<GameState>,
    finished: Vec<GameState>,
}

fn picture(kind: &GameKind, cx: &Cx) -> &'static Art {
    let lesson = if let GameKind::Mini { lesson, .. } = kind {
        cx.library.find(lesson)
    } else {
        None
    };
    art::picture(lesson.map_or("play", |lesson| &lesson.picture))
}

/// A tile for each stored game, under a heading.
fn stored_games(ui: &mut Ui, cx: &mut Cx, heading: &Text, tables: &[GameState]) {
    if tables.is_empty() {
        return;
    }
    kit::section(ui, heading);
    kit::grid(ui, 300.0, tables.len(), |ui, index| {
        let (state, title) = (&tables[index], title(tables[index].kind()));
        let (name, detail) = match state.outcome() {
            Some(outcome) => (
                say!("play-review", title = title),
                words::play::result(state, outcome),
            ),
            None => (say!("play-resume", title = title), standing(state)),
        };
        if Tile::new(picture(state.kind(), cx), &name)
            .detail(&detail)
            .small()
            .show(ui)
            .clicked()
        {
            cx.nav.push(GameScreen::new(state.clone(), cx));
        }
    });
}

impl Screen for Menu {
    fn title(&self, _: &Cx) -> Text {
        say!("home-play")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Play)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let minis: Vec<GameKind> = GameKind::minis(cx.library.curriculum()).collect();
        let record = cx.learner.record.get();
        let stored = record.games.values().chain(record.finished.values());
        if !stored.clone().eq(&self.stored) {
            self.stored = stored.cloned().collect();
            (self.waiting, self.finished) = (
                resumed(&record.games, &minis),
                resumed(&record.finished, &minis),
            );
        }
        kit::page(ui, 1060.0, |ui| {
            stored_games(ui, cx, &say!("play-unfinished"), &self.waiting);
            stored_games(ui, cx, &say!("play-finished"), &self.finished);
            kit::section(ui, &say!("play-whole-game"));
            let whole = [
                (
                    "computer",
                    say!("play-against-computer"),
                    say!("play-against-computer.detail"),
                    Some(Level::One),
                ),
                (
                    "play",
                    say!("play-two-people"),
                    say!("play-two-people.detail"),
                    None,
                ),
            ];
            kit::grid(ui, 360.0, whole.len(), |ui, index| {
                let (picture, name, detail, computer) = &whole[index];
                if Tile::new(art::picture(picture), name)
                    .detail(detail)
                    .show(ui)
                    .clicked()
                {
                    cx.nav.push(Setup::whole_game(cx, *computer));
                }
            });
            kit::section(ui, &say!("play-mini-games"));
            kit::text(ui, &say!("play-mini-games.detail"), Style::Body);
            kit::grid(ui, 300.0, minis.len(), |ui, index| {
                let kind = &minis[index];
                if Tile::new(picture(kind, cx), &title(kind))
                    .show(ui)
                    .clicked()
                {
                    cx.nav.go(super::route(kind));
                }
            });
        });
    }
}
