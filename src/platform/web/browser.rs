//! The browser as the interface's host.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::ErrorKind;
use std::rc::Rc;

use eframe::egui;

use super::page;
use super::storage::Local;
use crate::lesson::{self, Course, Reading, built_in_texts};
use crate::platform::{files, safe_file_name, sound};
use crate::progress::{Storage, Trouble};
use crate::solver::audit;
use crate::text::Text;
use crate::ui::{Arrival, FileKind, Host, Sound};
use crate::words::{problem, say};

pub const LESSONS: &str = "lessons/";

pub struct Browser {
    ctx: egui::Context,
    arrivals: RefCell<VecDeque<Arrival>>,
}

impl Browser {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { ctx: ctx.clone(), arrivals: RefCell::default() }
    }

    /// A file that was picked or dropped. With no folder to put it in, a sound new lesson is kept at once.
    pub fn open(&self, name: String, bytes: Vec<u8>, course: &Course) {
        let reading = files::has_extension(name.as_ref(), "toml")
            .then(|| audit(lesson::read_bytes(&name, &bytes, &built_in_texts)).reading);
        let sound = reading.filter(|reading| reading.problems.is_empty()).and_then(|reading| reading.lesson);
        if let Some(lesson) = sound.filter(|lesson| course.find(&lesson.id).is_none()) {
            let entry = format!("{LESSONS}{}.toml", lesson.id);
            if let Err(error) = Local.update(&entry, &mut |stored| stored.is_none().then(|| bytes.clone())) {
                self.post(Arrival::Failed(self.explain(&Trouble::CannotSave(error), &name)));
            }
        }
        self.post(Arrival::File { name, bytes });
    }

    pub fn post(&self, arrival: Arrival) {
        self.arrivals.borrow_mut().push_back(arrival);
        self.ctx.request_repaint();
    }
}

impl Host for Browser {
    fn storage(&self) -> Rc<dyn Storage> {
        Rc::new(Local)
    }

    fn explain(&self, trouble: &Trouble, place: &str) -> Text {
        match trouble {
            Trouble::CannotRead(error) | Trouble::CannotSave(error) => match error.kind() {
                ErrorKind::StorageFull => say!("web-storage-full"),
                ErrorKind::PermissionDenied => say!("web-storage-blocked"),
                _ => problem::storage(trouble, place),
            },
            _ => problem::storage(trouble, place),
        }
    }

    fn own_lessons(&self) -> Vec<Reading> {
        let read = |name: String| {
            let bytes = Local.read(&name).ok()??;
            Some(lesson::read_bytes(&Local.describe(&name), &bytes, &built_in_texts))
        };
        Local::names_in(LESSONS).into_iter().filter_map(read).collect()
    }

    fn own_lessons_intro(&self) -> Text {
        say!("web-own-intro")
    }

    fn pick_file(&self, kind: FileKind) {
        page::pick_file(kind.extension());
    }

    fn save_file(&self, name: &str, bytes: Vec<u8>) {
        let place = safe_file_name(name);
        page::download(&place, &bytes);
        self.post(Arrival::Saved { place });
    }

    fn poll(&self) -> Option<Arrival> {
        self.arrivals.borrow_mut().pop_front()
    }

    fn play(&self, sound: Sound) {
        page::play_sound(&sound::wav(sound));
    }
}
