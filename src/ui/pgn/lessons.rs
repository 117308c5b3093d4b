//! Games into lessons of the teacher's own, a few in each frame, and the dialog that says what came of them.

use std::collections::VecDeque;

use eframe::egui::Ui;

use super::PgnFile;
use crate::authoring::import::{Importer, LeftOut, Yield};
use crate::authoring::{Added, Clash};
use crate::explain;
use crate::i18n::{Text, say};
use crate::lesson::{Lesson, Problem};
use crate::ui::kit::{self, Button, Style};
use crate::ui::own_lessons::ask_clash;
use crate::ui::{Cx, Route};
use crate::words::feedback::Mood;

/// Each whole game is a lesson, as are twenty positions, and more than these would bury the course.
pub const MOST_GAMES: usize = 64;
pub const MOST_POSITIONS: usize = 200;

/// The making of lessons, from the first game to the report.
pub struct Making {
    importer: Importer,
    total: usize,
    /// Made, and not yet on the shelf.
    waiting: VecDeque<Lesson>,
    /// "Keep both" holds for the rest of the file. Nothing is replaced without being named.
    clash: Clash,
    /// The title of the lesson that she is being asked about.
    asking: Option<Text>,
    is_done: bool,
    added: Vec<Added>,
    made: Yield,
    /// Why some of the list was not looked at, or could not be saved.
    trouble: Option<Text>,
    left_out: Vec<Text>,
}

impl Making {
    /// `games` are indices into the file's.
    pub fn new(file: &PgnFile, games: &[usize]) -> Self {
        let is_whole = |index: &&usize| {
            file.pgn
                .games
                .get(**index)
                .is_some_and(|entry| !entry.tags.set_up)
        };
        let (taken, trouble) = match games.split_at_checked(MOST_POSITIONS) {
            _ if games.iter().filter(is_whole).count() > MOST_GAMES => {
                (&[][..], Some(say!("viewer-too-many", most = MOST_GAMES)))
            }
            Some((first, rest @ [_, ..])) => {
                (first, Some(say!("viewer-only-first", total = rest.len())))
            }
            _ => (games, None),
        };
        let stem = file
            .name
            .rsplit_once('.')
            .map_or(file.name.as_str(), |(stem, _)| stem);
        Self {
            importer: Importer::new(&file.pgn, stem, taken.iter().copied()),
            total: taken.len(),
            waiting: VecDeque::new(),
            clash: Clash::Ask,
            asking: None,
            is_done: false,
            added: Vec::new(),
            made: Yield::default(),
            trouble,
            left_out: Vec::new(),
        }
    }

    /// Shelves a lesson or reads a game. Returns whether there is more to do without asking.
    fn work(&mut self, file: &PgnFile, cx: &mut Cx) -> bool {
        if let Some(lesson) = self.waiting.front() {
            match cx
                .library
                .shelf()
                .add(lesson.clone(), &lesson.id, self.clash)
            {
                Ok(Added::Taken(title)) => self.asking = Some(title),
                Ok(added) => {
                    self.made.count(lesson);
                    self.added.push(added);
                    self.waiting.pop_front();
                    if self.clash == Clash::Replace {
                        self.clash = Clash::Ask;
                    }
                }
                Err(why) => {
                    self.trouble = Some(why);
                    self.is_done = true;
                }
            }
        } else if let Some(results) = self.importer.advance(&file.pgn) {
            for result in results {
                match result {
                    Ok(imported) => self.waiting.push_back(imported.lesson),
                    Err(LeftOut {
                        line, why: message, ..
                    }) => {
                        self.left_out.push(
                            Problem {
                                file: file.name.clone(),
                                line,
                                message,
                            }
                            .located(),
                        );
                    }
                }
            }
        } else {
            self.is_done = true;
        }
        !self.is_done && self.asking.is_none()
    }

    /// Returns whether it is over. Whatever was saved before a stop is still reported.
    pub fn show(&mut self, ui: &Ui, file: &PgnFile, cx: &mut Cx) -> bool {
        if !self.is_done && self.asking.is_none() {
            kit::in_this_frame(ui, || (!self.work(file, cx)).then_some(()));
            ui.ctx().request_repaint();
        }
        let is_stopped = match &self.asking {
            _ if self.is_done => return self.report(ui, cx),
            Some(title) => {
                let Some(answer) = ask_clash(ui, title) else {
                    return false;
                };
                (self.asking, self.clash) = (None, answer.unwrap_or(Clash::Ask));
                answer.is_none()
            }
            None => {
                let left = self.importer.games_left() as f32 / self.total.max(1) as f32;
                kit::working(ui, &say!("teacher-own-lessons"), Some(1.0 - left))
            }
        };
        if is_stopped {
            self.is_done = true;
        }
        is_stopped && self.added.is_empty()
    }

    /// Returns whether the dialog has closed.
    fn report(&self, ui: &Ui, cx: &mut Cx) -> bool {
        let mut route = None;
        let closed = kit::dialog(ui, &say!("teacher-own-lessons"), 520.0, |ui| {
            if !self.added.is_empty() {
                let (mood, news) = self.news();
                kit::banner(ui, mood, &news);
                for line in explain::pgn::contents(
                    self.made.exercises,
                    self.made.play_outs,
                    self.made.pages,
                ) {
                    kit::text(ui, &line, Style::Body);
                }
                let (label, way) = match self
                    .added
                    .iter()
                    .filter_map(Added::id)
                    .collect::<Vec<&str>>()[..]
                {
                    [id] => (say!("viewer-open-lesson"), Route::lesson(id)),
                    _ => (say!("teacher-own-lessons"), Route::OwnLessons),
                };
                route = Button::new(label)
                    .icon("next")
                    .primary()
                    .wide()
                    .show(ui)
                    .clicked()
                    .then_some(way);
            }
            self.trouble
                .iter()
                .for_each(|why| _ = kit::banner(ui, Mood::Wrong, why));
            if !self.left_out.is_empty() {
                kit::text(
                    ui,
                    &say!("viewer-left-out", total = self.left_out.len()),
                    Style::Strong,
                );
            }
            self.left_out
                .iter()
                .for_each(|why| _ = kit::banner(ui, Mood::Wrong, why));
        });
        let has_left = route.is_some();
        route.into_iter().for_each(|route| cx.nav.go(route));
        closed || has_left
    }

    fn news(&self) -> (Mood, Text) {
        let count = |is_it: fn(&Added) -> bool| {
            Some(self.added.iter().filter(|it| is_it(it)).count()).filter(|n| *n > 0)
        };
        let new =
            count(|it| matches!(it, Added::New(_))).map(|n| say!("viewer-lessons-made", total = n));
        let replaced = count(|it| matches!(it, Added::Replaced(_)))
            .map(|n| say!("viewer-lessons-replaced", total = n));
        let repeats =
            count(|it| matches!(it, Added::Repeat(_))).map(|n| say!("import-repeats", total = n));
        match (&new, &replaced) {
            (None, None) => (Mood::Plain, say!("viewer-lessons-repeated")),
            _ => (
                Mood::Good,
                [new, replaced, repeats]
                    .iter()
                    .flatten()
                    .fold(Text::default(), Text::then),
            ),
        }
    }
}
