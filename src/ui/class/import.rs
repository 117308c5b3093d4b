//! Importing. A merge cannot be taken back, so it always says first what it will do.

use eframe::egui::Ui;

use super::note_on_names;
use super::who::Faces;
use crate::progress::{Export, MAX_LEARNERS, Match, Record};
use crate::text::Text;
use crate::ui::Cx;
use crate::ui::kit::{self, Button, Style};
use crate::words::feedback::Mood;
use crate::words::{class, say};

pub enum Import {
    /// Progress with no name on it.
    Whose(Record, Faces),
    One {
        record: Record,
        from: Option<String>,
        into: String,
    },
    Class(Export, Vec<Match>),
}

impl Import {
    /// `into` is the learner whose page is open. A file that is refused is reported.
    pub fn of_file(name: &str, bytes: &[u8], into: Option<&str>, cx: &mut Cx) -> Option<Self> {
        let refuse = |why| cx.notify(Mood::Wrong, class::refused(why, name));
        let export = Export::read(bytes).map_err(refuse).ok()?;
        cx.class.roster.refresh();
        let from = export.learners.first().map(|theirs| theirs.learner.label());
        Some(match (export.only_record().cloned(), into) {
            (Some(record), Some(into)) => Self::One { record, from, into: into.to_owned() },
            (Some(record), None) if from.is_none() => {
                Self::Whose(record, Faces::new(cx.class.roster.get(), true))
            }
            _ => {
                let matches = export.matches(cx.class.roster.get());
                Self::Class(export, matches)
            }
        })
    }

    /// Returns whether it is finished, done or not.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        match self {
            Self::Whose(record, faces) => {
                let mut chosen = None;
                let closed = kit::dialog(ui, &say!("class-whose"), 900.0, |ui| chosen = faces.show(ui));
                if let Some(into) = chosen {
                    *self = Self::One { record: std::mem::take(record), from: None, into };
                }
                closed
            }
            Self::One { record, from, into } => {
                let ours = cx.listed(into);
                let stranger = from.as_ref().filter(|from| ours.is_none_or(|ours| ours.label() != **from));
                let mut detail =
                    stranger.map(|name| say!("class-import-from", name = name)).unwrap_or_default();
                if cx.class.exists() {
                    detail = detail.then(&say!("class-import-into", name = class::name(ours)));
                }
                let detail = detail.then(&say!("class-import-better"));
                let answer = kit::confirm(ui, &say!("class-import-title"), &detail, say!("class-import"));
                if answer == Some(true) {
                    let merged = cx.with_class(|class| class.merge(into, record));
                    cx.conclude(say!("class-imported"), merged.err());
                }
                answer.is_some()
            }
            Self::Class(export, matches) => {
                let mut answer = None;
                let room = cx.class.roster.get().room();
                let closed = kit::dialog(ui, &say!("class-import-title"), 560.0, |ui| {
                    answer = ask_about_class(ui, export, matches, room);
                });
                if let Some(matches) = &answer {
                    let faults = cx.with_class(|class| class.import(export, matches));
                    cx.conclude(say!("class-imported"), faults);
                }
                closed || answer.is_some()
            }
        }
    }
}

/// Returns the matches that the teacher has agreed to.
fn ask_about_class(ui: &mut Ui, export: &Export, matches: &[Match], room: usize) -> Option<Vec<Match>> {
    let newcomers = |matches: &[Match]| matches.iter().filter(|found| **found == Match::New).count();
    let counts = say!("class-import-counts", total = matches.len(), n = newcomers(matches));
    let guest = export.guest.as_ref().map(|_| say!("class-import-guest")).unwrap_or_default();
    kit::text(ui, &counts.then(&guest).then(&say!("class-import-better")), Style::Body);
    let namesakes =
        export.learners.iter().zip(matches).filter(|(_, found)| matches!(found, Match::Namesake(_)));
    let namesakes: Vec<String> = namesakes.map(|(theirs, _)| theirs.learner.label()).collect();
    let choices: Vec<(Text, Vec<Match>)> = if namesakes.is_empty() {
        vec![(say!("class-import"), matches.to_vec())]
    } else {
        note_on_names(ui, &say!("class-import-namesakes"), &namesakes);
        let apart =
            |found: &Match| if matches!(found, Match::Namesake(_)) { Match::New } else { found.clone() };
        vec![
            (say!("class-import-same"), matches.to_vec()),
            (say!("class-list-again"), matches.iter().map(apart).collect()),
        ]
    };
    if choices.iter().any(|(_, matches)| newcomers(matches) > room) {
        kit::banner(ui, Mood::Wrong, &say!("class-too-many", most = MAX_LEARNERS));
    }
    kit::row(ui, |ui| {
        let mut agreed = None;
        for (index, (label, matches)) in choices.into_iter().enumerate() {
            if Button::new(label)
                .primary_if(index == 0)
                .enabled(newcomers(&matches) <= room)
                .show(ui)
                .clicked()
            {
                agreed = Some(matches);
            }
        }
        agreed
    })
}
