//! The teacher's page on the class: who needs help, which rules are broken, who has done what.

use eframe::egui::{Event, Ui, vec2};

use super::paste::Paste;
use super::{LearnerPage, has_extension, some_names, table};
use crate::explain::problem;
use crate::i18n::{Text, say};
use crate::print::report;
use crate::progress::{FIRST_LEARNER, Fault, Summary};
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size;
use crate::ui::navigator::Navigator;
use crate::ui::{Cx, FileKind, Host, Look, Route, Screen};
use crate::words::class;
use crate::words::feedback::Mood;

const CLASS_PAGE: f32 = 1160.0;
/// The least width of the two cards at the top, side by side.
const LEAST_HALF: f32 = 330.0;
/// A grid's cells widen with the type, and the two should still fit.
const ROOM_FOR_LARGE_TYPE: f32 = 110.0;

/// How many difficulties, rules or faulty files show before the teacher asks for all.
const FEW: usize = 3;

/// The screen of the whole class.
#[derive(Default)]
pub struct Overview {
    /// Read again whenever it may have changed.
    read: Option<(Summary, Vec<Fault>)>,
    paste: Paste,
    asking: Option<ClassDialog>,
    shows_all: bool,
    is_stale: bool,
    revision: u64,
}

enum ClassDialog {
    Names,
    DeleteAll,
}

impl Screen for Overview {
    fn title(&self, _: &Cx) -> Text {
        say!("class-title")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Class)
    }

    fn take_file(&mut self, name: &str, bytes: &[u8], cx: &mut Cx) -> bool {
        let is_list = has_extension(name, &["csv", "tsv", "txt"]);
        match is_list.then(|| self.paste.take_file(bytes)) {
            Some(Ok(())) => self.asking = cx.learner.has_class().then_some(ClassDialog::Names),
            Some(Err(why)) => cx.notices.post(
                Mood::Wrong,
                say!("class-file-fault", path = name, why = why),
            ),
            None => {}
        }
        is_list
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        // Coming back to the window takes in what the children have done in others.
        self.is_stale |= ui.input(|input| input.events.contains(&Event::WindowFocused(true)));
        self.is_stale |=
            std::mem::replace(&mut self.revision, cx.learner.revision()) != cx.learner.revision();
        let read = self
            .read
            .take()
            .filter(|_| !std::mem::take(&mut self.is_stale));
        let (summary, faults) = read.unwrap_or_else(|| summarise(cx));
        if cx.learner.has_class() {
            kit::page(ui, CLASS_PAGE, |ui| self.class(ui, &summary, &faults, cx));
        } else {
            kit::page(ui, size::PAGE_TEXT, |ui| self.first_visit(ui, cx));
        }
        self.read = Some((summary, faults));
        self.is_stale |= self
            .asking
            .take_if(|ask| show_ask(ui, ask, &mut self.paste, cx))
            .is_some();
        if self.is_stale {
            ui.ctx().request_repaint();
        }
    }
}

fn advice(ui: &mut Ui, host: &dyn Host) {
    host.storage_advice()
        .iter()
        .for_each(|advice| _ = kit::banner(ui, Mood::Hint, advice));
}

fn summarise(cx: &mut Cx) -> (Summary, Vec<Fault>) {
    let curriculum = cx.library.curriculum().clone();
    cx.learner.with_class(|class| class.summary(&curriculum))
}

/// Returns whether the question is finished with.
fn show_ask(ui: &Ui, ask: &mut ClassDialog, paste: &mut Paste, cx: &mut Cx) -> bool {
    match ask {
        ClassDialog::Names => {
            let mut is_added = false;
            kit::dialog(ui, &say!("class-add"), size::DIALOG_TEXT, |ui| {
                is_added = paste.show(ui, cx)
            }) || is_added
        }
        ClassDialog::DeleteAll => {
            let (title, detail) = (say!("class-delete-all"), say!("class-delete-all-ask"));
            let answer = kit::confirm(ui, &title, &detail, say!("class-delete-yes"));
            if answer == Some(true) {
                let ids = cx.learner.with_class(crate::progress::Class::ids);
                let deleted = cx.learner.with_class(|class| class.delete(&ids));
                super::conclude(&mut cx.notices, Some(say!("class-deleted")), deleted);
            }
            answer.is_some()
        }
    }
}

impl Overview {
    fn first_visit(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::text(ui, &say!("class-intro"), Style::Body);
        self.is_stale |= kit::card(ui, |ui| self.paste.show(ui, cx));
        ui.add_space(size::GAP);
        kit::text(ui, &say!("class-import-help"), Style::Body);
        if Button::new(say!("class-import"))
            .icon("open")
            .show(ui)
            .clicked()
        {
            cx.host.pick_file(FileKind::Progress);
        }
        advice(ui, &*cx.host);
    }

    fn class(&mut self, ui: &mut Ui, summary: &Summary, faults: &[Fault], cx: &mut Cx) {
        kit::row(ui, |ui| self.actions(ui, cx));
        let most = if self.shows_all { usize::MAX } else { FEW };
        for fault in faults.iter().take(most) {
            kit::banner(ui, Mood::Wrong, &class::fault(fault));
        }
        let mut longest = faults.len().max(summary.rules.len());
        let half = (ui.available_width() / 2.0 - ROOM_FOR_LARGE_TYPE).max(LEAST_HALF);
        kit::grid(ui, half, 2, |ui, index| match index {
            0 => {
                longest = longest.max(kit::card(ui, |ui| {
                    difficulties(ui, summary, most, &mut cx.nav)
                }))
            }
            _ => kit::card(ui, |ui| rules(ui, summary, most)),
        });
        if longest > FEW {
            self.shows_all ^= Button::new(say!("class-show-all"))
                .selected(self.shows_all)
                .show(ui)
                .clicked();
        }
        kit::section(ui, &say!("class-done-what"));
        table::key(ui);
        if let Some(row) = table::show(ui, summary) {
            let id = row
                .learner
                .as_ref()
                .map_or(FIRST_LEARNER, |learner| &learner.id);
            cx.nav.push(LearnerPage::managed(id.to_owned()));
            self.is_stale = true;
        }
        ui.add_space(size::GAP_LARGE);
        advice(ui, &*cx.host);
        if Button::new(say!("class-delete-all"))
            .icon("bin")
            .show(ui)
            .clicked()
        {
            self.asking = Some(ClassDialog::DeleteAll);
        }
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut button = |id: &str, icon| Button::new(say!(id)).icon(icon).show(ui).clicked();
        if button("class-add", "plus") {
            self.asking = Some(ClassDialog::Names);
        }
        if button("class-save-report", "list") {
            match report::csv(&summarise(cx).0, cx.settings.view) {
                Ok(bytes) => cx.host.save_file(
                    &super::file_name(&say!("class-file-name.report"), "csv", cx),
                    bytes,
                ),
                Err(error) => cx.notices.post(Mood::Wrong, problem::io(&error.into())),
            }
            self.is_stale = true;
        }
        if button("class-export", "save") {
            let ids = cx.learner.with_class(crate::progress::Class::ids);
            super::export(&ids, &say!("class-file-name.class"), cx);
        }
        if button("class-import", "open") {
            cx.host.pick_file(FileKind::Progress);
        }
    }
}

/// The exercises where learners are stuck, each a way to it on the projector. Returns how many there are.
fn difficulties(ui: &mut Ui, summary: &Summary, most: usize, nav: &mut Navigator) -> usize {
    let view = Look::of(ui).view;
    kit::text(ui, &say!("class-stuck"), Style::Heading);
    let places = summary.difficulties();
    if places.is_empty() {
        kit::text(ui, &say!("class-nobody-stuck"), Style::Body);
    } else {
        kit::text(ui, &say!("class-stuck-help"), Style::Small);
    }
    for (stuck, learners) in places.iter().take(most) {
        let title = say!(
            "class-exercise",
            lesson = &stuck.lesson.title,
            number = stuck.page()
        );
        let names = learners
            .iter()
            .map(|learner| class::name(*learner).joined(view, " / "));
        let names = some_names(&names.collect::<Vec<String>>(), view);
        let art = crate::diagram::art::picture(&stuck.lesson.picture);
        if kit::Tile::new(art, &title)
            .detail(&names)
            .small()
            .show(ui)
            .clicked()
        {
            let step = stuck
                .lesson
                .steps
                .get(stuck.step)
                .map(|step| step.id.clone());
            nav.go(Route::Projector {
                id: stuck.lesson.id.clone(),
                step,
            });
        }
    }
    places.len()
}

fn rules(ui: &mut Ui, summary: &Summary, most: usize) {
    kit::text(ui, &say!("class-rules"), Style::Heading);
    let Some(worst) = summary.rules.first() else {
        kit::text(ui, &say!("class-no-rules"), Style::Body);
        return;
    };
    for rule in summary.rules.iter().take(most) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = size::GAP_LINE;
            kit::stacked(ui, &class::rule(&rule.code), Style::Strong);
            kit::stacked(ui, &class::how_often(rule), Style::Small);
            let (_, bar) = ui.allocate_space(vec2(ui.available_width(), size::PROGRESS_BAR));
            kit::progress_bar(ui, bar, rule.times as f32 / worst.times as f32);
        });
        ui.add_space(size::GAP_SMALL);
    }
}
