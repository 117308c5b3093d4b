//! The teacher's own lessons: their faults, and their files, which in a browser can be reached only here.

use eframe::egui::Ui;

use super::kit::{self, Button, Style};
use super::{Cx, FileKind, Route, Screen, home};
use crate::demo::StoredFile;
use crate::lesson::Chapter;
use crate::text::Text;
use crate::words::feedback::Mood;
use crate::words::{problem, say};

/// A file with more faults than this is not read to its end by anyone.
const MOST_PROBLEMS: usize = 100;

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
