//! The buttons at the foot of the panel, and the dialogs behind them.

use eframe::egui::{Align, Key, Layout, Ui, vec2};
use shakmaty::ByColor;

use super::game::GameScreen;
use super::setup::{Setup, coach_choice};
use super::{emblem, play_again};
use crate::i18n::{Text, View, say};
use crate::play::{GameKind, GameState, pgn};
use crate::rules::Color;
use crate::ui::kit::{self, Button};
use crate::ui::look::size;
use crate::ui::{Cx, Host};

/// What is being asked over the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameDialog {
    More,
    Resign,
    /// Two people share the device, so it cannot know who has pressed the button.
    WhoResigns,
    WhoOffers,
    /// This side has offered a draw, and the other must agree.
    Draw(Color),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Hint,
    TakeBack,
    PlayOn,
    Again,
    More,
}

impl Action {
    fn key(self) -> Key {
        match self {
            Self::Hint => Key::H,
            Self::TakeBack => Key::U,
            Self::PlayOn | Self::Again => Key::N,
            Self::More => Key::M,
        }
    }

    fn is_open(self, state: &GameState) -> bool {
        match self {
            Self::Hint => state.awaits_person(),
            Self::TakeBack => state.outcome().is_some() || state.can_take_back(),
            _ => true,
        }
    }

    fn button(self, state: &GameState, held: bool) -> Button {
        let button = match self {
            Self::Hint => Button::new(say!("exercise-hint")).icon("hint"),
            Self::TakeBack => Button::new(say!("exercise-take-back"))
                .icon("undo")
                .primary_if(held),
            Self::PlayOn => Button::new(say!("play-on")),
            Self::Again => Button::new(say!("play-again")).icon("restart").primary(),
            Self::More => Button::new(say!("play-more")).icon("list"),
        };
        button.compact().enabled(self.is_open(state))
    }
}

impl GameScreen {
    pub(super) fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, cramped: bool) {
        let (state, held) = (self.session.state(), self.session.is_held());
        let actions: &[Action] = match () {
            // While the coach waits there are just two things to do.
            () if held => &[Action::TakeBack, Action::PlayOn],
            () if self.session.is_superseded() => &[Action::Again, Action::More],
            () if state.outcome().is_some() => &[Action::Again, Action::TakeBack, Action::More],
            () => &[Action::Hint, Action::TakeBack, Action::More],
        };
        let buttons = actions.iter().map(|action| action.button(state, held));
        let clicked = match () {
            () if !cramped => kit::choose(ui, buttons.map(Button::upright)),
            () if held => kit::choose(ui, buttons),
            () => low_row(ui, buttons.collect()),
        };
        let by_key = |action: &Action| kit::shortcut(ui, &[action.key()]) && action.is_open(state);
        let action = clicked
            .map(|index| actions[index])
            .or_else(|| actions.iter().copied().find(by_key));
        if kit::shortcut(ui, &[Key::F]) {
            self.view = !self.view;
            ui.ctx().request_repaint();
        }
        let Some(action) = action else { return };
        match action {
            Action::Hint => self.session.ask_hint(),
            Action::TakeBack => self
                .session
                .change(&mut cx.learner.record, GameState::take_back),
            Action::PlayOn => self.session.play_on(),
            Action::Again => play_again(cx, state.kind(), state.options),
            Action::More => self.dialog = Some(GameDialog::More),
        }
        ui.ctx().request_repaint();
    }

    pub(super) fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(dialog) = self.dialog else { return };
        let is_answered = match dialog {
            GameDialog::More => kit::dialog(ui, &say!("play-more"), size::DIALOG_SMALL, |ui| {
                self.more(ui, cx)
            }),
            GameDialog::Resign => {
                let side = self.session.state().options.side;
                let detail = say!("play-resign-ask.detail", side = side);
                let answer =
                    kit::confirm(ui, &say!("play-resign-ask"), &detail, say!("play-resign"));
                if answer == Some(true) {
                    self.session
                        .change(&mut cx.learner.record, |state| state.resign(side));
                }
                answer.is_some()
            }
            GameDialog::WhoResigns => {
                let answer = self.ask_side(ui, &say!("play-resign-who"));
                if let Some(Some(side)) = answer {
                    self.session
                        .change(&mut cx.learner.record, |state| state.resign(side));
                }
                answer.is_some()
            }
            GameDialog::WhoOffers => {
                if let Some(side) = self.ask_side(ui, &say!("play-draw-who")) {
                    self.dialog = side.map(GameDialog::Draw);
                }
                false
            }
            GameDialog::Draw(side) => {
                let detail = say!("play-draw-ask.detail", side = side);
                let answer = kit::confirm(
                    ui,
                    &say!("play-draw-ask"),
                    &detail,
                    say!("play-draw-accept"),
                );
                if answer == Some(true) {
                    self.session
                        .change(&mut cx.learner.record, GameState::agree_draw);
                }
                answer.is_some()
            }
        };
        self.dialog.take_if(|_| is_answered);
        if self.dialog != Some(dialog) {
            ui.ctx().request_repaint();
        }
    }

    fn more(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let state = self.session.state();
        let (is_on, is_whole) = (state.outcome().is_none(), *state.kind() == GameKind::Chess);
        let (may_claim, two_people) = (
            state.game().claim().is_some(),
            state.options.computer.is_none(),
        );
        let mut pressed = |button: Button| button.wide().show(ui).clicked();
        if is_on && may_claim && pressed(Button::new(say!("exercise-claim"))) {
            self.session
                .change(&mut cx.learner.record, GameState::claim_draw);
            self.dialog = None;
        }
        if is_on && is_whole && !may_claim && pressed(Button::new(say!("play-offer-draw"))) {
            self.dialog = two_people.then_some(GameDialog::WhoOffers);
            if !two_people {
                self.session.offer_draw(&mut cx.learner.record);
            }
        }
        if is_on && pressed(Button::new(say!("play-resign")).icon("flag")) {
            self.dialog = Some(if two_people {
                GameDialog::WhoResigns
            } else {
                GameDialog::Resign
            });
        }
        if pressed(Button::new(say!("board-flip")).icon("flip")) {
            (self.view, self.dialog) = (!self.view, None);
        }
        let state = self.session.state();
        if state.kind().mini().is_none() && pressed(Button::new(say!("play-save")).icon("save")) {
            save_pgn(state, &*cx.host, cx.settings.view);
            self.dialog = None;
        }
        if pressed(Button::new(say!("play-new-game")).icon("plus")) {
            cx.nav.back();
            cx.nav
                .push(Setup::new(cx, state.kind().clone(), state.options));
        }
        ui.add_space(size::GAP_SMALL);
        let coach = state.options.coach;
        if is_on && coach_choice(ui, coach) != coach {
            self.session.set_coach(!coach, &mut cx.learner.record);
        }
    }

    /// Asks which of two people is meant. Returns the answer once there is one: none if it was closed.
    fn ask_side(&self, ui: &Ui, question: &Text) -> Option<Option<Color>> {
        let mut chosen = None;
        let closed = kit::dialog(ui, question, size::DIALOG_SMALL, |ui| {
            let kind = self.session.state().kind();
            let button = |side| {
                Button::new(say!("play-side", side = side))
                    .art(emblem(kind, side))
                    .upright()
            };
            chosen = kit::choose(ui, Color::ALL.map(button)).map(|index| Color::ALL[index]);
        });
        (closed || chosen.is_some()).then_some(chosen)
    }
}

/// Only the first button keeps its label. Returns which was pressed.
fn low_row(ui: &mut Ui, buttons: Vec<Button>) -> Option<usize> {
    let room = ui.available_width();
    let first = room
        - buttons.len().saturating_sub(1) as f32 * (size::TARGET + ui.spacing().item_spacing.x);
    let height = buttons.first()?.size(ui, first).y;
    let row =
        ui.allocate_ui_with_layout(vec2(room, 0.0), Layout::left_to_right(Align::Min), |ui| {
            let mut pressed = None;
            for (index, button) in buttons.into_iter().enumerate() {
                let (button, width) = if index == 0 {
                    (button.wide(), first)
                } else {
                    (button.icon_only(), size::TARGET)
                };
                let shown = ui.allocate_ui(vec2(width, height), |ui| button.tall(height).show(ui));
                pressed = pressed.or(shown.inner.clicked().then_some(index));
            }
            pressed
        });
    row.inner
}

pub(super) fn save_pgn(state: &GameState, host: &dyn Host, view: View) {
    let names = ByColor::new_with(|side| {
        let name = match state.options.computer {
            Some(level) if !state.is_person(side) => {
                say!("play-pgn-computer", number = level.number())
            }
            Some(_) => say!("play-pgn-player"),
            None => say!("play-side", side = side),
        };
        name.get(view.first()).to_owned()
    });
    let date = host.today();
    host.save_file(
        &format!("ficheall-{date}.pgn"),
        pgn::write(state, &names, date).into_bytes(),
    );
}
