//! The teacher's own lessons: their faults, and their files, which in a browser can be reached only here.

use eframe::egui::Ui;

use super::kit::{self, Button, Style};
use super::{Cx, FileKind, Route, Screen, home};
use crate::demo::{Added, Clash, StoredFile};
use crate::lesson::{self, Chapter, Reading, built_in_texts};
use crate::solver;
use crate::text::Text;
use crate::words::feedback::Mood;
use crate::words::{problem, say};

/// A file with more faults than this is not read to its end by anyone.
const MOST_PROBLEMS: usize = 100;

/// A lesson file that was picked or dropped.
pub struct Arrived {
    reading: Reading,
    bytes: Vec<u8>,
    /// The title of the lesson that has its id, while the teacher is asked about that.
    clash: Option<Text>,
}

impl Arrived {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        let reading = solver::audit(lesson::read_bytes(name, &bytes, &built_in_texts)).reading;
        Self { reading, bytes, clash: None }
    }

    pub fn is_asking(&self) -> bool {
        self.clash.is_some()
    }

    /// Keeps the lesson and goes to it, or to its problems. Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        let Some(lesson) = self.reading.lesson.clone().filter(|_| self.reading.problems.is_empty()) else {
            cx.hold_lesson(&self.reading.file, Some(self.reading.clone()));
            cx.go(Route::OwnLessons);
            return true;
        };
        let clash = match self.clash.as_ref().map(|title| ask_clash(ui, title)) {
            None => Clash::Ask,
            Some(Some(Some(clash))) => clash,
            Some(answer) => return answer.is_some(),
        };
        let wanted = lesson.id.clone();
        let (id, held) = match cx.shelf().shelve_file(cx.host.storage().as_ref(), lesson, &self.bytes, clash)
        {
            Ok(Added::Taken(title)) => {
                self.clash = Some(title);
                return false;
            }
            Ok(Added::New(id) | Added::Repeat(id) | Added::Replaced(id)) => (Some(id), None),
            Err(why) => {
                cx.notify(Mood::Wrong, why);
                let is_free = cx.course.find(&wanted).is_none();
                (is_free.then_some(wanted), is_free.then(|| self.reading.clone()))
            }
        };
        cx.hold_lesson(&self.reading.file, held);
        // With a class, it is the teacher who brings a lesson in.
        let open = |id| {
            if cx.class.exists() { Route::Trial { id, step: None } } else { Route::Lesson { id, step: None } }
        };
        id.map(open).into_iter().for_each(|route| cx.go(route));
        true
    }
}

/// Asks what to do about a lesson whose id the lesson of this title has. Gives `Some(None)` if cancelled.
pub fn ask_clash(ui: &Ui, title: &Text) -> Option<Option<Clash>> {
    let mut answer = None;
    let closed = kit::dialog(ui, &say!("teacher-own-lessons"), 520.0, |ui| {
        kit::text(ui, &say!("own-clash", title = title), Style::Body);
        ui.add_space(8.0);
        kit::row(ui, |ui| {
            for (clash, label) in
                [(Clash::KeepBoth, say!("own-keep-both")), (Clash::Replace, say!("own-replace"))]
            {
                if Button::new(label).primary_if(clash == Clash::KeepBoth).show(ui).clicked() {
                    answer = Some(clash);
                }
            }
        });
    });
    (closed || answer.is_some()).then_some(answer)
}

#[derive(Default)]
pub struct OwnLessons {
    /// The stored files, while they are on show.
    files: Option<Vec<StoredFile>>,
    deleting: Option<StoredFile>,
}

impl OwnLessons {
    fn show_files(&mut self, ui: &Ui, cx: &mut Cx) {
        if let Some(file) = &self.deleting {
            let question = say!("own-delete-ask", path = file.file_name());
            let Some(yes) = kit::confirm(ui, &question, &say!("own-delete-detail"), say!("class-delete-yes"))
            else {
                return;
            };
            if yes {
                file.delete(cx.host.storage().as_ref()).unwrap_or_else(|why| cx.notify(Mood::Wrong, why));
                cx.reload_lessons();
                self.files = None;
            }
            self.deleting = None;
        }
        let Some(files) = &self.files else { return };
        let closed = kit::dialog(ui, &say!("own-files"), 520.0, |ui| {
            kit::text(
                ui,
                &if files.is_empty() { say!("own-no-files") } else { say!("own-files-help") },
                Style::Body,
            );
            for file in files {
                if ui.push_id(&file.name, |ui| file_card(ui, file, cx)).inner {
                    self.deleting = Some(file.clone());
                }
            }
        });
        self.files.take_if(|_| closed);
    }
}

/// Returns whether the file is to be deleted.
fn file_card(ui: &mut Ui, file: &StoredFile, cx: &mut Cx) -> bool {
    kit::card(ui, |ui| {
        kit::text(ui, &Text::same(file.file_name()), Style::Strong);
        kit::row(ui, |ui| {
            if Button::new(say!("class-export")).icon("save").show(ui).clicked() {
                match file.bytes(cx.host.storage().as_ref()) {
                    Ok(bytes) => cx.host.save_file(file.file_name(), bytes),
                    Err(why) => cx.notify(Mood::Wrong, why),
                }
            }
            Button::new(say!("class-delete-yes")).icon("bin").show(ui).clicked()
        })
    })
}

impl Screen for OwnLessons {
    fn title(&self, _: &Cx) -> Text {
        say!("teacher-own-lessons")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::OwnLessons)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::page(ui, 1060.0, |ui| {
            for fault in cx.course.problems.iter().take(MOST_PROBLEMS) {
                kit::banner(ui, Mood::Wrong, &problem::located(fault));
            }
            kit::card(ui, |ui| {
                kit::text(ui, &cx.host.own_lessons_intro(), Style::Body);
                kit::row(ui, |ui| {
                    if Button::new(say!("teacher-demo")).icon("board").primary().show(ui).clicked() {
                        cx.go(Route::Demo(None));
                    }
                    if Button::new(say!("teacher-open-lesson")).icon("open").show(ui).clicked() {
                        cx.host.pick_file(FileKind::Lesson);
                    }
                    if Button::new(say!("own-files")).icon("list").show(ui).clicked() {
                        self.files = Some(cx.shelf().files);
                    }
                });
            });
            let own: Vec<_> =
                cx.course.lessons.iter().filter(|lesson| lesson.chapter == Chapter::Own).cloned().collect();
            if let Some(id) = home::chapters(ui, &own, None) {
                cx.go(Route::lesson(&id));
            }
        });
        self.show_files(ui, cx);
    }
}
