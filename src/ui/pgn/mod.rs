//! A file of games or positions on screen: the choice of a game, the game itself, and lessons made from them.

mod games;
mod lessons;
mod viewer;

use std::rc::Rc;

use eframe::egui::Ui;

use super::kit::{self, Button};
use super::{Cx, FileKind, Screen};
use crate::authoring::import::shared_name;
use crate::explain;
use crate::i18n::{Text, say};
use crate::lesson::Problem;
use crate::rules::pgn::Pgn;
use crate::words::feedback::Mood;

struct PgnFile {
    /// Without its folder.
    name: String,
    pgn: Pgn,
    /// The study or the event that all its games belong to.
    shared: Option<String>,
}

/// A file of one sound game opens at that game.
pub(super) fn open(path: &str, bytes: &[u8]) -> Box<dyn Screen> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned();
    let file = match Pgn::read(bytes).map_err(explain::pgn::file_error) {
        Ok(pgn) => Rc::new(PgnFile {
            name,
            shared: shared_name(pgn.games.iter()).map(str::to_owned),
            pgn,
        }),
        Err((line, message)) => {
            return Box::new(Unreadable(Problem {
                file: name,
                line,
                message,
            }));
        }
    };
    match (file.pgn.games.len() == 1)
        .then(|| viewer::Viewer::new(&file, 0))
        .flatten()
    {
        Some(viewer) => Box::new(viewer),
        None => Box::new(games::Games::new(file)),
    }
}

struct Unreadable(Problem);

impl Screen for Unreadable {
    fn title(&self, _: &Cx) -> Text {
        Text::same(&self.0.file)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::page(ui, 760.0, |ui| {
            kit::banner(ui, Mood::Wrong, &self.0.located());
            if Button::new(say!("viewer-other-file"))
                .icon("open")
                .primary()
                .show(ui)
                .clicked()
            {
                cx.host.pick_file(FileKind::Pgn);
            }
        });
    }

    /// The next file takes this one's place.
    fn take_file(&mut self, _: &str, _: &[u8], cx: &mut Cx) -> bool {
        cx.nav.back();
        false
    }
}
