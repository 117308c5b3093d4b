//! The buttons at the foot of the panel, and the dialogs behind them.

use chrono::NaiveDate;
use eframe::egui::{Align, Key, Layout, Ui, vec2};
use shakmaty::ByColor;

use super::game::GameScreen;
use super::setup::{Setup, coach_choice};
use crate::platform;
use crate::play::{Kind, Table, pgn};
use crate::ui::Cx;
use crate::ui::kit::{self, Button};
use crate::words::say;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    More,
    Resign,
    /// Two people: the other must agree.
    Draw,
}

impl GameScreen {
    pub(super) fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (table, held, room) = (&self.session.table, self.session.held, ui.available_width());
        let is_over = table.outcome().is_some();
        let (main, keys): (Button, &[Key]) = match () {
            () if is_over => (Button::new(say!("play-again")).icon("restart").primary(), &[Key::N]),
            () if held => (Button::new(say!("play-on")).icon("next"), &[Key::N]),
            () => (Button::new(say!("exercise-hint")).icon("hint").enabled(table.awaits_person()), &[Key::H]),
        };
        let can_undo = is_over || table.can_take_back();
        let undo = || {
            Button::new(say!("exercise-take-back")).icon("undo").compact().primary_if(held).enabled(can_undo)
        };
        let main = main.compact();
        let (main_size, undo_size) = (main.size(ui, room), undo().size(ui, room));
        // While the coach waits there are just two things to do.
        let tools = if held { 0.0 } else { 2.0 * 52.0 };
        let labelled = main_size.x + undo_size.x + tools + 8.0 <= room;
        let tall = vec2(44.0, main_size.y.max(if room > 360.0 { 50.0 } else { 44.0 }));
        let mut acted = false;
        let mut pressed = |ui: &mut Ui, button: Button, keys: &[Key]| {
            let pressed = button.at_least(tall).show(ui).clicked() || kit::shortcut(ui, keys);
            acted |= pressed;
            pressed
        };
        ui.allocate_ui_with_layout(vec2(room, 0.0), Layout::left_to_right(Align::Min), |ui| {
            if pressed(ui, undo().labelled(labelled), &[Key::U]) && can_undo {
                self.session.change(cx, Table::take_back);
            }
            let slot = vec2(ui.available_width() - tools, tall.y);
            if ui.allocate_ui(slot, |ui| pressed(ui, main.wide(), keys)).inner {
                match () {
                    () if is_over => {
                        *self = Self::fresh(self.session.table.kind().clone(), self.session.table.options)
                    }
                    () if held => self.session.play_on(),
                    () => self.session.ask_hint(),
                }
            }
            if !held && pressed(ui, Button::new(say!("board-flip")).icon("flip").icon_only(), &[Key::F]) {
                self.view = !self.view;
            }
            if !held && pressed(ui, Button::new(say!("play-more")).icon("list").icon_only(), &[Key::M]) {
                self.dialog = Some(Dialog::More);
            }
        });
        if acted {
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(dialog) = self.dialog else { return };
        let side = self.session.table.speaker();
        let answer = match dialog {
            Dialog::More => {
                kit::dialog(ui, &say!("play-more"), 400.0, |ui| self.more(ui, cx)).then_some(false)
            }
            Dialog::Resign => kit::confirm(
                ui,
                &say!("play-resign-ask"),
                &say!("play-resign-ask.detail", side = side),
                say!("play-resign"),
            ),
            Dialog::Draw => kit::confirm(
                ui,
                &say!("play-draw-ask"),
                &say!("play-draw-ask.detail", side = side),
                say!("play-draw-accept"),
            ),
        };
        match answer {
            Some(true) if dialog == Dialog::Resign => self.session.change(cx, Table::resign),
            Some(true) => self.session.offer_draw(cx),
            _ => {}
        }
        self.dialog.take_if(|_| answer.is_some());
        if self.dialog != Some(dialog) {
            ui.ctx().request_repaint();
        }
    }

    fn more(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let table = &self.session.table;
        let (is_on, is_whole) = (table.outcome().is_none(), *table.kind() == Kind::Chess);
        let (may_claim, two_people) = (table.game().claim().is_some(), table.options.computer.is_none());
        let mut pressed = |button: Button| button.wide().show(ui).clicked();
        if is_on && may_claim && pressed(Button::new(say!("exercise-claim"))) {
            self.session.change(cx, Table::claim_draw);
            self.dialog = None;
        }
        if is_on && is_whole && !may_claim && pressed(Button::new(say!("play-offer-draw"))) {
            self.dialog = two_people.then_some(Dialog::Draw);
            if !two_people {
                self.session.offer_draw(cx);
            }
        }
        if is_on && pressed(Button::new(say!("play-resign")).icon("flag")) {
            self.dialog = Some(Dialog::Resign);
        }
        let table = &self.session.table;
        if is_whole && pressed(Button::new(say!("play-save")).icon("save")) {
            save_pgn(table, cx);
            self.dialog = None;
        }
        if pressed(Button::new(say!("play-new-game")).icon("plus")) {
            cx.back();
            cx.push(Setup::new(cx, table.kind().clone(), table.options));
        }
        ui.add_space(4.0);
        self.session.table.options.coach = coach_choice(ui, table.options.coach);
        self.session.store(cx);
    }
}

pub(super) fn save_pgn(table: &Table, cx: &Cx) {
    let names = ByColor::new_with(|side| {
        let name = match table.options.computer {
            Some(level) if !table.is_person(side) => say!("play-pgn-computer", number = level.number()),
            Some(_) => say!("play-pgn-player"),
            None => say!("play-side", side = side),
        };
        name.get(cx.view.first()).to_owned()
    });
    let date = NaiveDate::from_num_days_from_ce_opt(platform::today()).unwrap_or_default();
    cx.host.save_file(&format!("ficheall-{date}.pgn"), pgn::write(table, &names, date).into_bytes());
}
