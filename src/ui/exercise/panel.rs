//! The learner's view of a step: the board, and beside it the task, the tutor's words and the controls.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Key, Layout, Rect, Ui, vec2};

use super::{ExerciseView, play_out_button};
use crate::i18n::{Text, say};
use crate::lesson::{ForcedResult, Goal};
use crate::rules::{Color, Position};
use crate::tutor::{Event, Feedback};
use crate::ui::Sounds;
use crate::ui::kit::{self, Button, Stage, Style};
use crate::ui::look::size;
use crate::words::feedback::{self, Mood};

const STAR: f32 = 30.0;
/// A width at which no choice wraps.
const UNWRAPPED: f32 = 2000.0;
/// With less, the forward button has only its icon.
const ROOM_FOR_A_LABEL: f32 = 135.0;

/// The buttons that leave the step.
pub struct Forward {
    /// Shown once the step is solved; until then the button offers to skip it.
    pub label: Text,
    pub can_go_back: bool,
}

/// What happened in one frame. The feedback on a gesture may come some frames after it.
#[derive(Default)]
pub struct ExerciseOutput {
    pub feedback: Option<Feedback>,
    /// The exercise has just been solved, with so many stars.
    pub solved: Option<u8>,
    pub forward: bool,
    pub back: bool,
    /// The learner asks to play this position out, with this side.
    pub play_out: Option<(Position, Color)>,
}

struct Pending<'a> {
    view: &'a mut ExerciseView,
    event: Option<Event>,
    outcome: ExerciseOutput,
}

impl ExerciseView {
    /// Fills the screen. `header` goes at the top of the panel.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        sounds: &Sounds,
        forward: &Forward,
        header: impl FnOnce(&mut Ui, &mut Self),
    ) -> ExerciseOutput {
        let stage = Stage::new(ui);
        let cramped = stage.is_cramped(ui);
        let event = self.show_board(ui, stage.board);
        let mut pending = Pending {
            view: self,
            event,
            outcome: ExerciseOutput::default(),
        };
        let body = |ui: &mut Ui, pending: &mut Pending| {
            if std::mem::take(&mut pending.view.is_new) {
                ui.scroll_to_cursor_animation(Some(Align::Min), ScrollAnimation::none());
            }
            // On a phone the task must be the first thing under the board.
            let (above, below) = if cramped {
                (None, Some(header))
            } else {
                (Some(header), None)
            };
            above
                .into_iter()
                .for_each(|header| header(ui, pending.view));
            ui.push_id("body", |ui| pending.body(ui));
            below
                .into_iter()
                .for_each(|header| header(ui, pending.view));
        };
        kit::panel(ui, stage.panel, &mut pending, body, |ui, pending| {
            pending.controls(ui, forward, cramped)
        });
        let Pending {
            event, mut outcome, ..
        } = pending;
        let was_solved = self.tutor.is_solved();
        if let Some(event) = event {
            self.submit(event);
        }
        outcome.feedback = self.respond(ui, sounds);
        outcome.solved = self.tutor.stars().filter(|_| !was_solved);
        outcome
    }
}

impl Pending<'_> {
    fn press(&mut self, ui: &mut Ui, button: Button, event: Event) {
        if button.show(ui).clicked() {
            self.event = Some(event);
        }
    }

    fn body(&mut self, ui: &mut Ui) {
        // First, because an author's long text would push it out of sight.
        self.outcome.play_out = self
            .view
            .play_out()
            .filter(|_| play_out_button().show(ui).clicked());
        let tutor = &self.view.tutor;
        // In a guided game the comment on the last move comes before the next task.
        let comment_first =
            tutor.moves() > 0 && self.view.said.0 == Mood::Good && !tutor.is_solved();
        let mut note = if comment_first { self.said(ui) } else { None };
        let tutor = &self.view.tutor;
        kit::card(ui, |ui| {
            let task = kit::linked(ui, &feedback::task(tutor), Style::Lead);
            kit::announce(&task);
            let counter = match (tutor.tally(), tutor.par()) {
                (Some((found, wanted)), _) => {
                    Some(say!("exercise-tally", done = found, total = wanted))
                }
                _ if matches!(
                    tutor.step().goal,
                    Goal::Forced {
                        forced: ForcedResult::Perpetual,
                        ..
                    }
                ) && tutor.moves() > 0 =>
                {
                    Some(say!("exercise-occurrences", n = tutor.game().occurrences()))
                }
                (_, Some(par @ 2..)) => {
                    Some(say!("exercise-moves", done = tutor.moves(), total = par))
                }
                _ => None,
            };
            counter
                .iter()
                .for_each(|counter| _ = kit::text(ui, counter, Style::Small));
        });
        if !self.view.tutor.tray().is_empty() {
            self.event = self
                .event
                .or(self.view.show_tray(ui, size::TARGET + size::GAP));
        }
        if !comment_first {
            note = self.said(ui);
        }
        self.choices(ui);
        self.offers(ui);
        if std::mem::take(&mut self.view.fresh) {
            // As much as fits of the note and of what there is to do next, from the note's start.
            let unread = ui
                .min_rect()
                .with_min_y(note.map_or(ui.min_rect().top(), |note| note.top()));
            let height = unread
                .height()
                .min(ui.clip_rect().height() - size::GAP_LARGE);
            ui.scroll_to_rect(unread.with_max_y(unread.top() + height), None);
        }
    }

    fn said(&mut self, ui: &mut Ui) -> Option<Rect> {
        let ((mood, text), stars) = (self.view.said(), self.view.tutor.stars());
        if text.is_empty() {
            return None;
        }
        let note = kit::note_with(ui, mood, text, |ui| {
            stars
                .filter(|_| mood == Mood::Good)
                .into_iter()
                .for_each(|stars| _ = kit::stars(ui, stars, STAR));
            kit::linked(ui, text, Style::Body);
            if mood == Mood::Good && stars.is_some_and(|stars| stars < 3) {
                kit::text(ui, &say!("exercise-for-three-stars"), Style::Small);
            }
        });
        Some(note.rect)
    }

    fn choices(&mut self, ui: &mut Ui) {
        let choices = self.view.choices();
        let half = (ui.available_width() - size::GAP_CELL) / 2.0;
        let one_line = choices
            .iter()
            .all(|choice| choice.size(ui, half).y <= choice.size(ui, UNWRAPPED).y);
        let (count, mut choices) = (choices.len(), choices.into_iter());
        kit::columns(ui, if one_line { 2 } else { 1 }, count, |ui, index| {
            choices
                .next()
                .into_iter()
                .for_each(|choice| self.press(ui, choice, Event::Choose(index)))
        });
    }

    /// Buttons that only some moments call for.
    fn offers(&mut self, ui: &mut Ui) {
        let tutor = &self.view.tutor;
        let offers = [
            (tutor.is_dead_end() || tutor.is_astray()).then(|| {
                (
                    Button::new(say!("exercise-go-back")).icon("undo").primary(),
                    Event::TakeBack,
                )
            }),
            tutor.takes_claims().then(|| {
                (
                    Button::new(say!("exercise-claim"))
                        .icon("flag")
                        .primary_if(tutor.moves() > 0),
                    Event::Claim,
                )
            }),
            tutor.can_ask_why().then(|| {
                (
                    Button::new(say!("exercise-why")).icon("question"),
                    Event::Why,
                )
            }),
        ];
        for (button, event) in offers.into_iter().flatten() {
            self.press(ui, button.wide(), event);
        }
        if self.view.can_replay()
            && Button::new(say!("exercise-replay"))
                .icon("play")
                .compact()
                .show(ui)
                .clicked()
        {
            self.view.replay();
        }
    }

    fn controls(&mut self, ui: &mut Ui, forward: &Forward, cramped: bool) {
        let tutor = &self.view.tutor;
        let (solved, is_exercise) = (tutor.is_solved(), tutor.step().is_exercise());
        let tools = [
            (say!("exercise-hint"), "hint", !solved, Event::Hint, Key::H),
            (
                say!("exercise-take-back"),
                "undo",
                tutor.can_take_back() || self.view.is_thinking(),
                Event::TakeBack,
                Key::U,
            ),
            (
                say!("exercise-restart"),
                "restart",
                true,
                Event::Restart,
                Key::R,
            ),
        ];
        let tools = if is_exercise { tools.as_slice() } else { &[] };
        let show_tool = |pending: &mut Self, ui: &mut Ui, index: usize| {
            let (name, icon, enabled, event, key) = tools[index].clone();
            let button = Button::new(name).icon(icon).enabled(enabled);
            pending.press(
                ui,
                if cramped {
                    button.icon_only()
                } else {
                    button.upright()
                },
                event,
            );
            pending.event = pending.event.or(kit::shortcut(ui, &[key]).then_some(event));
        };
        let room = ui.available_width();
        if !cramped {
            kit::columns(ui, 3, tools.len(), |ui, index| show_tool(self, ui, index));
        }
        ui.push_id("leave", |ui| {
            ui.allocate_ui_with_layout(vec2(room, 0.0), Layout::left_to_right(Align::Min), |ui| {
                let tall = vec2(
                    size::TARGET,
                    if cramped {
                        size::TARGET
                    } else {
                        size::TARGET_LARGE
                    },
                );
                let back = Button::new(say!("exercise-previous"))
                    .icon("back")
                    .icon_only()
                    .enabled(forward.can_go_back);
                self.outcome.back = back
                    .at_least(tall.max(vec2(tall.y, 0.0)))
                    .show(ui)
                    .clicked()
                    || forward.can_go_back && kit::shortcut(ui, &[Key::PageUp]);
                (0..tools.len())
                    .filter(|_| cramped)
                    .for_each(|index| show_tool(self, ui, index));
                let label = if solved {
                    forward.label.clone()
                } else {
                    say!("exercise-skip")
                };
                let mut next = Button::new(label)
                    .icon("next")
                    .primary_if(solved)
                    .wide()
                    .at_least(tall);
                if cramped {
                    next = next
                        .compact()
                        .labelled(ui.available_width() > ROOM_FOR_A_LABEL);
                }
                let board_is_idle = self.view.board.has_focus() && !self.view.tutor.can_ask_why();
                let enter_is_free = board_is_idle || ui.memory(|memory| memory.focused().is_none());
                let keys: &[Key] = if solved && enter_is_free {
                    &[Key::PageDown, Key::N, Key::Enter]
                } else {
                    &[Key::PageDown, Key::N]
                };
                self.outcome.forward = next.show(ui).clicked() || kit::shortcut(ui, keys);
            });
        });
    }
}
