//! A file of games or positions on screen: the choice of a game, the game itself, and lessons made from them.

mod file;
mod games;
mod lessons;
mod opening;
mod viewer;

use std::cell::Cell;
use std::rc::Rc;

use eframe::egui::Ui;

use super::kit::{self, Button};
use super::look::size;
use super::navigator::Request;
use super::{Cx, FileKind, Screen};
use crate::i18n::{Text, say};
use crate::lesson::Problem;
use crate::task::Task;
use crate::words::feedback::Mood;
use file::PgnFile;

/// Work of no more slices than this is done at once, so that a small file never shows a wait.
const SLICES_AT_ONCE: usize = 24;

fn at_once<T>(task: &mut Task<T>) -> Option<T> {
    (0..SLICES_AT_ONCE).find_map(|_| task.step())
}

pub(super) fn open(path: &str, bytes: &Rc<Vec<u8>>) -> Box<dyn Screen> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned();
    let done = Rc::default();
    let mut task = Task::new(first_screen(name.clone(), bytes.clone(), Rc::clone(&done)));
    at_once(&mut task).unwrap_or_else(|| Box::new(Reading { name, task, done }))
}

/// A file of one sound game opens at that game.
async fn first_screen(name: String, bytes: Rc<Vec<u8>>, done: Rc<Cell<f32>>) -> Box<dyn Screen> {
    let file = match PgnFile::read(name, &bytes, |fraction| done.set(fraction)).await {
        Ok(file) => Rc::new(file),
        Err(problem) => return Box::new(Unreadable(problem)),
    };
    if file.pgn.games.len() == 1
        && let Some(viewer) = viewer::Viewer::open(file.clone(), 0).await
    {
        return Box::new(viewer);
    }
    Box::new(games::Games::new(file))
}

/// Stands in for a large file until it has been read.
struct Reading {
    name: String,
    task: Task<Box<dyn Screen>>,
    done: Rc<Cell<f32>>,
}

impl Screen for Reading {
    fn title(&self, _: &Cx) -> Text {
        Text::same(&self.name)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let screen = kit::in_this_frame(ui, || self.task.step());
        if kit::working(ui, &Text::same(&self.name), Some(self.done.get())) {
            cx.nav.back();
        } else if let Some(screen) = screen {
            cx.nav.back();
            cx.nav.requests.push(Request::Push(screen));
        }
    }
}

struct Unreadable(Problem);

impl Screen for Unreadable {
    fn title(&self, _: &Cx) -> Text {
        Text::same(&self.0.file)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::page(ui, size::PAGE_TEXT, |ui| {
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
