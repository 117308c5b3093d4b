//! Pasting a class list, with a view of what will be made of it.

use eframe::egui::{ScrollArea, Ui};

use super::{MOST_NAMES, note_on_names};
use crate::decode::decode;
use crate::fonts::can_draw;
use crate::i18n::{Text, say};
use crate::progress::class_list::{self, ClassList, TooLong};
use crate::progress::{LONGEST_NAME, MAX_LEARNERS};
use crate::ui::Cx;
use crate::ui::kit::{self, Button, Style};
use crate::words::class;
use crate::words::feedback::Mood;

const LEAST_FIELD: f32 = 120.0;

/// A list of names that is being typed or pasted, before it joins the class.
#[derive(Default)]
pub struct Paste {
    typed: String,
    list: ClassList,
    is_too_long: bool,
    /// Whether names that the class has already are other children.
    are_others: bool,
    has_had_focus: bool,
    /// Why the names were not added.
    refusal: Option<Text>,
}

impl Paste {
    /// Returns whether the names have been added.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        kit::text(ui, &say!("class-list-help"), Style::Body);
        let tallest = (ui.ctx().content_rect().height() * 0.3).max(LEAST_FIELD);
        let scrolled = ScrollArea::vertical()
            .id_salt("list")
            .max_height(tallest)
            .min_scrolled_height(tallest);
        let field = scrolled
            .show(ui, |ui| {
                kit::field(ui, &say!("class-list"), &mut self.typed, 5)
            })
            .inner;
        if !std::mem::replace(&mut self.has_had_focus, true) {
            field.request_focus();
        }
        if field.changed() {
            self.read();
        }
        let (fresh, known) = cx.learner.roster().split_known(&self.list.names);
        let names = if self.are_others {
            self.list.names.clone()
        } else {
            fresh
        };
        let has_room = names.len() <= cx.learner.roster().room();
        if self.is_too_long || !has_room {
            kit::banner(
                ui,
                Mood::Wrong,
                &say!("class-list-too-long").then(&say!("class-too-many", most = MAX_LEARNERS)),
            );
        }
        let undrawn: Vec<String> = names
            .iter()
            .filter(|name| !can_draw(name))
            .cloned()
            .collect();
        if !undrawn.is_empty() {
            note_on_names(ui, &say!("name-not-drawn"), &undrawn);
        }
        let add = Button::new(say!("class-list-add")).icon("plus").primary();
        let is_pressed = add
            .enabled(has_room && !names.is_empty())
            .show(ui)
            .clicked();
        if let Some(why) = &self.refusal {
            kit::banner(ui, Mood::Wrong, why);
        }
        self.preview(ui, &names, &known);
        is_pressed && self.add(cx)
    }

    /// Returns whether the names were saved. If not, the list stays as it was typed.
    fn add(&mut self, cx: &mut Cx) -> bool {
        let (seed, are_others, all) = (
            cx.host.fresh_seed(),
            self.are_others,
            self.list.names.clone(),
        );
        // Another window may have added the same list meanwhile.
        let saved = cx.learner.change_roster(move |roster| {
            roster.add(
                &if are_others {
                    all.clone()
                } else {
                    roster.split_known(&all).0
                },
                seed,
            );
        });
        match &saved {
            Ok(()) => {
                *self = Self::default();
                cx.notices.post(Mood::Good, say!("class-added"));
            }
            Err(fault) => self.refusal = Some(class::fault(fault)),
        }
        saved.is_ok()
    }

    /// Takes a list saved from a spreadsheet or an editor, as though it had been pasted.
    pub fn take_file(&mut self, bytes: &[u8]) -> Result<(), Text> {
        // UTF-16 takes two bytes for a letter.
        if bytes.len() > 2 * class_list::LONGEST_LIST {
            return Err(say!("class-list-too-long"));
        }
        self.typed = decode(bytes).map_err(|_| say!("class-file-damaged"))?;
        self.read();
        Ok(())
    }

    fn read(&mut self) {
        let read = class_list::read(&self.typed);
        self.is_too_long = read == Err(TooLong);
        self.list = read.unwrap_or_default();
        if self.typed.len() > class_list::LONGEST_LIST {
            self.typed.clear();
        }
    }

    fn preview(&mut self, ui: &mut Ui, names: &[String], known: &[String]) {
        if !known.is_empty() {
            note_on_names(ui, &say!("class-list-known"), known);
            let again = Button::new(say!("class-list-again")).selected(self.are_others);
            self.are_others ^= again.show(ui).clicked();
        }
        for (line, value) in self.list.skipped.iter().take(MOST_NAMES) {
            let said = match value.char_indices().nth(LONGEST_NAME) {
                Some((end, _)) => say!(
                    "class-list-skipped",
                    line = *line,
                    value = format!("{}…", &value[..end])
                )
                .then(&say!("class-name-length", most = LONGEST_NAME)),
                None => say!("class-list-skipped", line = *line, value = value),
            };
            kit::text(ui, &said, Style::Small);
        }
        if self.list.skipped.len() > MOST_NAMES {
            kit::text(
                ui,
                &say!("class-more", n = self.list.skipped.len() - MOST_NAMES),
                Style::Small,
            );
        }
        if !names.is_empty() {
            kit::text(ui, &say!("class-list-new", n = names.len()), Style::Strong);
            // Lines break only between names, so that each can be seen whole.
            let whole: Vec<String> = names
                .iter()
                .map(|name| name.replace(' ', "\u{a0}"))
                .collect();
            kit::text(ui, &Text::same(whole.join("\u{a0}· ")), Style::Body);
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Event, MissingGlyphPolicy};

    use super::*;
    use crate::progress::Roster;
    use crate::ui::Route;
    use crate::ui::tests::Rig;

    fn pasted(data: &tempfile::TempDir, list: &str) -> Rig {
        let mut rig = Rig::open(data.path());
        rig.harness
            .ctx
            .set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
        rig.go(Route::Class);
        rig.harness.event(Event::Paste(list.to_owned()));
        rig.wait(0.3);
        rig
    }

    #[test]
    fn a_name_that_cannot_be_drawn_is_pointed_out_and_kept() {
        let data = tempfile::tempdir().unwrap();
        assert!(!pasted(&data, "Ɔsɛi\nӘлия").shows(&say!("name-not-drawn")));
        let mut rig = pasted(&data, "Úna\nمحمد");
        assert!(rig.shows(&say!("name-not-drawn")));
        rig.press(&say!("class-list-add"));
        assert!(
            rig.cx()
                .learner
                .roster()
                .learners
                .iter()
                .any(|learner| learner.name == "محمد")
        );
    }

    #[test]
    fn names_that_cannot_be_saved_stay_in_the_form_until_they_can() {
        let data = tempfile::tempdir().unwrap();
        let (mut rig, file) = (pasted(&data, "Úna\nTom"), data.path().join(Roster::FILE));
        std::fs::write(&file, "{ damaged").unwrap();
        rig.press(&say!("class-list-add"));
        assert!(!rig.shows(&say!("class-added")) && rig.shows(&Text::same(Roster::FILE)));
        assert!(rig.shows(&say!("class-list-new", n = 2)));
        std::fs::remove_file(&file).unwrap();
        rig.press(&say!("class-list-add"));
        assert!(rig.shows(&say!("class-added")));
        assert_eq!(rig.cx().learner.roster().learners.len(), 2);
    }
}
