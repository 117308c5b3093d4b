//! What every screen shares.

use std::rc::Rc;

use super::demo::Desk;
use super::{Host, Route, Screen, Sound};
use crate::demo::Shelf;
use crate::lesson::{Course, Problem, Reading};
use crate::progress::{Class, Document, FIRST_LEARNER, Record, Settings, record_name};
use crate::solver;
use crate::text::{Text, View};
use crate::words::feedback::Mood;
use crate::words::problem;

pub(super) enum Request {
    Go(Route),
    Push(Box<dyn Screen>),
    Back,
    Home,
}

pub struct Cx {
    pub host: Rc<dyn Host>,
    pub course: Course,
    pub settings: Document<Settings>,
    pub(super) class: Class,
    /// The id of the learner at the keyboard, whose results `record` holds.
    pub learner: String,
    pub record: Document<Record>,
    /// The languages on show. `--lang` or a link sets it without changing the setting.
    pub view: View,
    /// Whether this screen, or one under it, is being shown to a class.
    pub presenting: bool,
    pub(super) desk: Desk,
    pub(super) requests: Vec<Request>,
    pub(super) notices: Vec<(Mood, Text)>,
    built_in: Course,
    /// Whether the teacher's lessons have been read yet.
    has_own_lessons: bool,
    /// Lessons that were dropped on the window or picked, which last until it closes.
    opened: Vec<Reading>,
}

impl Cx {
    pub(super) fn new(host: Rc<dyn Host>, built_in: Course, view: Option<View>) -> Self {
        let settings: Document<Settings> = Document::open(host.storage(), Settings::FILE);
        Self {
            course: built_in.clone(),
            view: view.unwrap_or(settings.get().language),
            settings,
            class: Class::open(host.storage()),
            learner: FIRST_LEARNER.to_owned(),
            record: Document::open(host.storage(), &record_name(FIRST_LEARNER)),
            presenting: false,
            desk: Desk::default(),
            requests: Vec::new(),
            notices: Vec::new(),
            built_in,
            has_own_lessons: false,
            opened: Vec::new(),
            host,
        }
    }

    /// Opens a screen above this one, which keeps its state for the way back.
    pub fn go(&mut self, route: Route) {
        self.requests.push(Request::Go(route));
    }

    /// As `go`, for a screen that no route names.
    pub(super) fn push(&mut self, screen: impl Screen + 'static) {
        self.requests.push(Request::Push(Box::new(screen)));
    }

    /// Closes this screen. Followed by `go` or `push`, it replaces it.
    pub fn back(&mut self) {
        self.requests.push(Request::Back);
    }

    pub fn home(&mut self) {
        self.requests.push(Request::Home);
    }

    /// A banner below the top bar, until it is dismissed.
    pub fn notify(&mut self, mood: Mood, text: Text) {
        self.notices.retain(|(old, said)| *old == Mood::Wrong && *said != text);
        self.notices.push((mood, text));
    }

    pub fn sound(&self, sound: Sound) {
        if !self.settings.get().muted {
            self.host.play(sound);
        }
    }

    pub fn set_view(&mut self, view: View) {
        self.view = view;
        self.settings.change(move |settings| settings.language = view);
    }

    pub fn shelf(&self) -> Shelf {
        Shelf::new(self.host.storage().as_ref(), &self.course, &self.host.own_lessons())
    }

    pub fn reload_lessons(&mut self) {
        self.set_lessons(solver::audited(self.host.own_lessons()));
    }

    pub(super) fn set_lessons(&mut self, mut audited: Vec<Reading>) {
        audited.extend(self.opened.iter().cloned());
        let course = self.built_in.clone().with(audited);
        // Faults that were there at the start are for the home screen to mention.
        let is_reload = std::mem::replace(&mut self.has_own_lessons, true);
        // A teacher who has just saved a fault hears of it on whatever screen is open.
        let is_new = |fault: &&Problem| is_reload && !self.course.problems.contains(fault);
        let news = course.problems.iter().find(is_new).map(problem::located);
        let mended: Vec<Text> = self
            .course
            .problems
            .iter()
            .filter(|old| !course.problems.contains(old))
            .map(problem::located)
            .collect();
        self.notices.retain(|(_, said)| !mended.contains(said));
        self.notices.extend(news.map(|text| (Mood::Wrong, text)));
        self.course = course;
    }

    /// Adds a lesson file to the course, and goes to it or to its problems.
    pub(super) fn open_lesson(&mut self, reading: Reading) {
        let reading = solver::audit(reading).reading;
        let (file, lesson) = (reading.file.clone(), reading.lesson.clone());
        self.opened.retain(|earlier| earlier.file != file);
        let own = solver::audited(self.host.own_lessons());
        self.set_lessons(own.clone());
        if !lesson.as_ref().is_some_and(|lesson| self.course.holds(lesson)) {
            self.opened.push(reading);
            self.set_lessons(own);
        }
        match lesson.filter(|_| self.course.problems.iter().all(|problem| problem.file != file)) {
            Some(lesson) => self.go(Route::lesson(&lesson.id)),
            None => self.go(Route::OwnLessons),
        }
    }
}
