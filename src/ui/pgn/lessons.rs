//! Games into lessons of the teacher's own, and the dialog that says how it went.

use eframe::egui::Ui;

use super::File;
use crate::lesson::Problem;
use crate::lesson::import::{Imported, Refused, import, import_game, numbered_id};
use crate::text::Text;
use crate::ui::kit::{self, Button};
use crate::ui::{Cx, Route};
use crate::words::feedback::Mood;
use crate::words::{problem, say};

/// Each whole game is a lesson, and more than this would bury the course.
pub const MOST_GAMES: usize = 64;

#[derive(Default)]
pub struct Made {
    ids: Vec<String>,
    failures: Vec<Text>,
}

impl Made {
    /// From one game, or else from them all.
    pub fn of(file: &File, game: Option<usize>, cx: &mut Cx) -> Self {
        let stem = file.name.rsplit_once('.').map_or(file.name.as_str(), |(stem, _)| stem);
        let results: Vec<Result<Imported, Refused>> = match game {
            Some(index) => import_game(&file.pgn, stem, index),
            None if file.pgn.games.len() <= MOST_GAMES => import(&file.pgn, stem).collect(),
            None => {
                return Self {
                    failures: vec![say!("viewer-too-many", most = MOST_GAMES)],
                    ..Self::default()
                };
            }
        };
        let (mut shelf, storage, mut made) = (cx.shelf(), cx.host.storage(), Self::default());
        for result in results {
            match result {
                Ok(Imported { lesson, games }) => {
                    match shelf.add(storage.as_ref(), lesson, &numbered_id(&file.pgn, stem, &games)) {
                        Ok(id) => made.ids.push(id),
                        Err(why) => {
                            made.failures.push(why);
                            break;
                        }
                    }
                }
                Err(Refused { line, why, .. }) => {
                    made.failures.push(problem::located(&Problem {
                        file: file.name.clone(),
                        line,
                        message: why,
                    }));
                }
            }
        }
        cx.reload_lessons();
        made
    }

    /// Returns whether the dialog has closed.
    pub fn show(&self, ui: &Ui, cx: &mut Cx) -> bool {
        let mut left = false;
        let closed = kit::dialog(ui, &say!("teacher-own-lessons"), 520.0, |ui| {
            if !self.ids.is_empty() {
                kit::banner(ui, Mood::Good, &say!("viewer-lessons-made", total = self.ids.len()));
                let (label, route) = match self.ids.as_slice() {
                    [id] => (say!("viewer-open-lesson"), Route::lesson(id)),
                    _ => (say!("teacher-own-lessons"), Route::OwnLessons),
                };
                left = Button::new(label).icon("next").primary().wide().show(ui).clicked();
                if left {
                    cx.go(route);
                }
            }
            self.failures.iter().for_each(|why| _ = kit::banner(ui, Mood::Wrong, why));
        });
        closed || left
    }
}
