//! A class on shared computers, and the export, import and reset that a learner alone has too.

mod import;
mod learner;
mod overview;
mod paste;
mod table;
mod who;

pub use import::{Import, open_file};
pub use learner::LearnerPage;
pub use overview::Overview;
use who::Who;
pub use who::badge;

use eframe::egui::Ui;

use super::kit::{self, Style};
use super::{Cx, Look, Route};
use crate::classroom::backup;
use crate::diagram::art::{self, Art};
use crate::progress::{Class, Document, Export, FIRST_LEARNER, Fault, Learner, MAX_BYTES, Roster};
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
        let was_trying = self.is_trying;
        self.set_trying(true);
        let result = work(&mut self.class);
        self.learner = self.class.roster.get().find(next).map_or(FIRST_LEARNER, |_| next).to_owned();
        self.set_trying(was_trying);
        result
    }

    /// While the teacher tries things out, the learner's record is put away and results go nowhere.
    pub(super) fn set_trying(&mut self, is_trying: bool) {
        match (std::mem::replace(&mut self.is_trying, is_trying), is_trying) {
            (false, true) => {
                let record = std::mem::replace(&mut self.record, Document::scratch());
                self.class.put_back(self.learner.clone(), record);
            }
            (true, false) => self.record = self.class.take(&self.learner),
            _ => {}
        }
    }

    /// Takes in what other windows have saved. A learner whom one of them deleted gives way to the guest.
    pub(super) fn refresh_learner(&mut self) {
        self.class.roster.refresh();
        if self.learner != FIRST_LEARNER && self.listed(&self.learner).is_none() {
            let gone = self.learner.clone();
            self.with_class_then(FIRST_LEARNER, |class| class.forget(&gone));
        }
        self.record.refresh();
    }

    /// After a change that any screen may be showing: an import, or the return of the data folder.
    pub(super) fn refresh_everything(&mut self) {
        let language = self.settings.get().language;
        self.settings.refresh();
        if self.settings.get().language != language {
            self.view = self.settings.get().language;
        }
        self.refresh_learner();
        self.revision += 1;
    }

    /// The learner of this id; none for the guest or someone learning alone.
    pub fn listed(&self, id: &str) -> Option<&Learner> {
        self.class.roster.get().find(id)
    }

    /// Changes the class list now, or says why not.
    fn change_roster(&mut self, change: impl Fn(&mut Roster) + 'static) {
        if let Err(fault) = self.class.roster.change_if_saved(change) {
            self.notify(Mood::Wrong, words::class::fault(&fault));
        }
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

    /// Everyone's export is a whole backup, and so is that of someone learning alone.
    fn export(&mut self, ids: &[String], kind: &Text) {
        let (mut export, mut faults) = self.with_class(|class| class.export(ids));
        let is_whole = ids.len() > self.class.roster.get().learners.len();
        let (storage, own) = (self.host.storage(), self.host.own_lessons());
        faults.extend(backup::pack(&mut export, is_whole, &storage, &own, &self.own_lessons_in_use()));
        for fault in faults.iter().take(MOST_NAMES) {
            self.notify(Mood::Wrong, words::class::fault(fault));
        }
        match export.bytes() {
            _ if (Export { settings: None, ..export }) == Export::default() => {
                self.notify(Mood::Plain, say!("class-nothing-done"))
            }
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

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// A lesson or a game opens as it does on every other screen.
fn is_for_another_screen(name: &str) -> bool {
    has_extension(name, &["toml", "pgn", "epd", "fen"])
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
