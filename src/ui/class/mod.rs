//! A class on shared computers, and the export, import and reset that a learner alone has too.

mod import;
mod learner;
mod overview;
mod paste;
mod table;
mod who;

pub use learner::LearnerPage;
pub use overview::Overview;
use who::Who;
pub use who::badge;

use eframe::egui::Ui;

use super::kit::{self, Style};
use super::{Cx, Look, Route, Screen};
use crate::diagram::art::{self, Art};
use crate::progress::{Class, Document, Export, FIRST_LEARNER, Fault, Learner, MAX_BYTES, record_name};
use crate::text::{Text, View};
use crate::words::feedback::Mood;
use crate::words::{self, problem, say};

/// A longer list of names is not read to its end by anyone.
const MOST_NAMES: usize = 12;

impl Cx {
    /// Hands the window to another learner.
    fn choose(&mut self, id: &str) {
        self.with_class_then(id, Class::retry);
    }

    /// Works on the whole class, the learner at the keyboard included.
    fn with_class<R>(&mut self, work: impl FnOnce(&mut Class) -> R) -> R {
        self.with_class_then(&self.learner.clone(), work)
    }

    fn with_class_then<R>(&mut self, next: &str, work: impl FnOnce(&mut Class) -> R) -> R {
        let stand_in = Document::open(self.host.storage(), &record_name(next));
        self.class.put_back(self.learner.clone(), std::mem::replace(&mut self.record, stand_in));
        let result = work(&mut self.class);
        self.learner = self.class.roster.get().find(next).map_or(FIRST_LEARNER, |_| next).to_owned();
        self.record = self.class.take(&self.learner);
        result
    }

    /// Takes in what other windows have saved. A learner whom one of them deleted gives way to the guest.
    pub(super) fn refresh_learner(&mut self) {
        self.class.roster.refresh();
        self.record.refresh();
        if self.learner != FIRST_LEARNER && self.listed(&self.learner).is_none() {
            self.choose(FIRST_LEARNER);
        }
    }

    /// The learner of this id; none for the guest or someone learning alone.
    pub fn listed(&self, id: &str) -> Option<&Learner> {
        self.class.roster.get().find(id)
    }

    /// Says that a thing is done, or else the first reason why not.
    fn conclude(&mut self, done: Text, faults: impl IntoIterator<Item = Fault>) {
        match faults.into_iter().next() {
            Some(fault) => self.notify(Mood::Wrong, words::class::fault(&fault)),
            None => self.notify(Mood::Good, done),
        }
    }

    /// A name for a file to save: its kind, whose it is, and the date.
    fn file_name(&self, kind: &Text, extension: &str) -> String {
        format!("ficheall-{}-{}.{extension}", kind.get(self.view.first()), crate::platform::date())
    }

    fn export(&mut self, ids: &[String], kind: &Text) {
        let (export, faults) = self.with_class(|class| class.export(ids));
        for fault in faults.iter().take(MOST_NAMES) {
            self.notify(Mood::Wrong, words::class::fault(fault));
        }
        match export.bytes() {
            _ if export == Default::default() => self.notify(Mood::Plain, say!("class-nothing-done")),
            Some(bytes) => self.host.save_file(&self.file_name(kind, "json"), bytes),
            None => self.notify(Mood::Wrong, problem::too_large(MAX_BYTES)),
        }
    }
}

/// Where there is a class, asks who is there before going anywhere that keeps results.
pub fn start(cx: &mut Cx, route: Option<Route>) {
    let is_for_a_learner = matches!(
        route,
        None | Some(Route::Lesson { .. } | Route::Play | Route::MiniGame { .. } | Route::Practice)
    );
    if cx.class.exists() && is_for_a_learner {
        let who = Who::new(cx, route);
        cx.push(who);
    } else {
        route.into_iter().for_each(|route| cx.go(route));
    }
}

/// Opens a file of progress that was dropped on some other screen.
pub fn open_file(name: &str, bytes: &[u8], cx: &mut Cx) {
    fn offer(mut screen: impl Screen + 'static, name: &str, bytes: &[u8], cx: &mut Cx) {
        screen.take_file(name, bytes, cx);
        cx.push(screen);
    }
    if cx.class.exists() || Export::read(bytes).is_ok_and(|export| export.only_record().is_none()) {
        offer(Overview::default(), name, bytes, cx);
    } else {
        offer(LearnerPage::own(cx), name, bytes, cx);
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// A lesson or a game opens as it does on every other screen.
fn is_for_another_screen(name: &str) -> bool {
    has_extension(name, &["toml", "pgn"])
}

fn avatar(learner: Option<&Learner>) -> &'static Art {
    picture(learner.map_or("guest", |learner| &learner.picture))
}

fn picture(name: &str) -> &'static Art {
    let find = |name: &str| art::find(&format!("avatars/{name}"));
    find(name).or_else(|| find("guest")).unwrap_or_else(|| art::picture("pawn"))
}

/// "Aoife, Fionn and 20 more": once, even where both languages are on show.
fn some_names(names: &[String], view: View) -> Text {
    let more = names.len().checked_sub(MOST_NAMES).filter(|more| *more > 0);
    let listed = names.iter().take(MOST_NAMES).map(Text::same).chain(more.map(|n| say!("class-more", n = n)));
    Text::same(words::list(listed).get(view.first()))
}

/// Says a thing about some learners, and names them below it.
fn note_on_names(ui: &mut Ui, said: &Text, names: &[String]) {
    kit::note_with(ui, Mood::Plain, said, |ui| {
        kit::text(ui, said, Style::Body);
        kit::text(ui, &some_names(names, Look::of(ui).view), Style::Small);
    });
}
