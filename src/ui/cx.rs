//! What every screen shares.

use std::collections::VecDeque;
use std::rc::Rc;

use super::class::Import;
use super::demo::Desk;
use super::own_lessons::Arrived;
use super::{Host, Route, Screen, Sound};
use crate::demo::Shelf;
use crate::lesson::{Course, Lesson, Problem, Reading};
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
    /// Whether the teacher is trying something out, so that `record` belongs to nobody.
    pub is_trying: bool,
    /// Rises when a screen has to read again what it has kept of the class.
    pub(super) revision: u64,
    pub(super) import: Option<Import>,
    /// Lesson files that are waiting to be kept.
    pub(super) arrived: VecDeque<Arrived>,
    pub(super) desk: Desk,
    pub(super) requests: Vec<Request>,
    pub(super) notices: Vec<(Mood, Text)>,
    built_in: Course,
    /// Whether the teacher's lessons have been read yet.
    has_own_lessons: bool,
    /// Lessons that were dropped or picked and are faulty or could not be saved. They last until the window closes.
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
            is_trying: false,
            revision: 0,
            import: None,
            arrived: VecDeque::new(),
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

    /// The teacher's lessons that are in the course now.
    pub(super) fn own_lessons_in_use(&self) -> Vec<&Lesson> {
        let own = self.course.lessons.iter().filter(|lesson| self.built_in.find(&lesson.id).is_none());
        own.map(AsRef::as_ref).collect()
    }

    /// While the storage is away, the lessons stay as they were.
    pub fn reload_lessons(&mut self) {
        let readings = self.host.own_lessons();
        if !self.host.storage().is_away() {
            self.set_lessons(solver::audited(readings));
        }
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

    /// Puts a lesson file in the course until the window closes, in place of what that file gave before.
    pub(super) fn hold_lesson(&mut self, file: &str, reading: Option<Reading>) {
        self.opened.retain(|earlier| earlier.file != file);
        self.opened.extend(reading);
        self.reload_lessons();
    }
}
