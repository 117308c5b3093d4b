//! A lesson as a presentation. Forward turns the page, then reveals the answer move by move, then goes on.
//! Nothing here touches anyone's progress.

mod controls;
mod legend;
mod pages;

use std::sync::Arc;

use controls::{arrange, key_action};
use eframe::egui::{Align, Color32, Key, Layout, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2};
pub use legend::legend;
use pages::PageBlock;

use super::exercise::{ExerciseView, play_out_button};
use super::kit::{self, Style};
use super::{Cx, Look, Route, Screen, play};
use crate::i18n::{Text, say};
use crate::lesson::{Goal, Lesson, Step};
use crate::tutor::{Event, Feedback};
use crate::ui::look::size;
use crate::words::feedback::{self, Mood};

const MARGIN: f32 = size::GAP;
/// The dots that count the pages.
const DOT_RADIUS: f32 = 5.5;
const DOT_PITCH: f32 = 18.0;

/// The screen that shows a lesson to a whole class.
pub struct Projector {
    lesson: Arc<Lesson>,
    /// The lesson's steps, and its recap as one more.
    steps: Vec<Step>,
    index: usize,
    view: ExerciseView,
    page: usize,
    pages: usize,
    blank: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Forward,
    Back,
    Skip,
    Tutor(Event),
    Language,
    Blank,
    Demo,
    PlayOut,
    Leave,
}

impl Projector {
    pub fn new(cx: &Cx, id: &str, step: Option<&str>) -> Option<Self> {
        let lesson = cx.library.find(id)?.clone();
        let mut steps = lesson.steps.clone();
        if let Some((recap, first)) = lesson.recap.clone().zip(lesson.steps.first()) {
            let mut last = Step {
                goal: Goal::Show { play: Vec::new() },
                ..first.clone()
            };
            last.prompt.text = recap;
            steps.push(last);
        }
        let index = step.map_or(Some(0), |id| steps.iter().position(|step| step.id == id))?;
        let view = ExerciseView::paused(steps.get(index)?.clone());
        Some(Self {
            lesson,
            steps,
            index,
            view,
            page: 0,
            pages: 1,
            blank: false,
        })
    }

    fn open(&mut self, index: usize) {
        if let Some(step) = self.steps.get(index) {
            (self.index, self.page, self.view) = (index, 0, ExerciseView::paused(step.clone()));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Cx) {
        let tutor = self.view.tutor();
        match action {
            Action::Leave => cx.nav.back(),
            Action::Language => cx.settings.set_view(cx.settings.view.next()),
            Action::Demo => cx.nav.go(Route::Demo(Some(self.view.scene()))),
            Action::PlayOut => self
                .view
                .play_out()
                .into_iter()
                .for_each(|(position, side)| play::play_out(cx, position, side)),
            Action::Blank => self.blank = !self.blank,
            _ if self.blank => self.blank = false,
            Action::Skip => self.open(self.index + 1),
            Action::Tutor(event) => self.view.submit(event),
            Action::Back if self.view.is_thinking() => self.view.submit(Event::TakeBack),
            Action::Forward if self.page + 1 < self.pages => self.page += 1,
            Action::Forward if self.view.is_held() => {
                self.page = 0;
                self.view.release();
            }
            Action::Forward if !tutor.is_solved() => self.view.reveal(),
            Action::Forward if self.view.has_more_to_play() => {
                _ = self.view.play_next(true, &cx.sounds())
            }
            Action::Forward => self.open(self.index + 1),
            Action::Back if self.page > 0 => self.page -= 1,
            Action::Back if tutor.can_take_back() || !self.view.said().1.is_empty() => {
                let by_moves = tutor.step().goal.is_answered_by_moves() && tutor.can_take_back();
                self.act(
                    Action::Tutor(if by_moves {
                        Event::TakeBack
                    } else {
                        Event::Restart
                    }),
                    cx,
                );
            }
            Action::Back => {
                if !self.view.play_next(false, &cx.sounds()) {
                    self.open(self.index.saturating_sub(1));
                }
            }
        }
    }

    fn on_feedback(&mut self, feedback: &Feedback) {
        if *feedback != Feedback::Ignored {
            self.page = 0;
        }
        // The arrows that explain a move belong to the board before the reply.
        let tutor = self.view.tutor();
        if let Feedback::Played {
            mv, reply: Some(_), ..
        } = *feedback
            && !tutor.is_solved()
            && tutor
                .answered(mv)
                .is_some_and(|it| !it.done_marks.is_empty())
        {
            self.view.hold();
        }
    }

    /// What the tutor has said, followed by the task where that is still to be done.
    fn words(&self) -> (Mood, Text) {
        let ((mood, said), tutor) = (self.view.said(), self.view.tutor());
        match mood {
            _ if said.is_empty() => (Mood::Plain, feedback::task(tutor)),
            _ if self.view.is_held() => (mood, said.clone()),
            Mood::Good | Mood::Plain
                if matches!(tutor.step().goal, Goal::Game(_)) && !tutor.is_solved() =>
            {
                (mood, said.clone().then(&feedback::task(tutor)))
            }
            _ => (mood, said.clone()),
        }
    }

    fn panel(&mut self, ui: &mut Ui, rect: Rect) -> Option<Action> {
        let look = Look::of(ui);
        let (mood, text) = self.words();
        let (ground, emblem) = look.colors.mood(mood);
        if mood != Mood::Plain {
            ui.painter().rect_filled(rect, size::RADIUS, ground);
        }
        let line = look.least_type * 1.4;
        let inside = rect.shrink(MARGIN);
        let body = inside.with_min_y(inside.top() + line + MARGIN);
        let mut choices = self.view.choices();
        let asked = choices.len();
        choices.extend(self.view.play_out().map(|_| play_out_button()));
        let pages = pages::paginate(
            ui,
            &text,
            choices,
            self.view.tutor().tray().len(),
            body.size(),
        );
        self.pages = pages.len().max(1);
        self.page = self.page.min(self.pages - 1);

        let mut head = kit::child(
            ui,
            "head",
            inside.with_max_y(inside.top() + line),
            Layout::left_to_right(Align::Center),
        );
        let asking = (!self.view.tutor().is_solved()).then_some("question");
        let (spot, _) = head.allocate_exact_size(Vec2::splat(line * 0.9), Sense::hover());
        ui.painter()
            .circle_filled(spot.center(), spot.width() / 2.0, emblem);
        kit::icon(
            ui,
            if mood == Mood::Plain {
                asking.unwrap_or("info")
            } else {
                kit::emblem(mood)
            },
            spot.shrink(line * 0.12),
            Color32::WHITE,
        );
        kit::text(
            &mut head,
            &Text::same(format!("{} / {}", self.index + 1, self.steps.len())),
            Style::Strong,
        );
        for page in (0..self.pages.min(8)).filter(|_| self.pages > 1) {
            let centre = pos2(
                inside.right() - (self.pages.min(8) - page) as f32 * DOT_PITCH + DOT_PITCH / 2.0,
                spot.center().y,
            );
            ui.painter().circle(
                centre,
                DOT_RADIUS,
                if page == self.page.min(7) {
                    look.colors.ink
                } else {
                    Color32::TRANSPARENT
                },
                (size::STROKE, look.colors.ink),
            );
        }

        let mut ui = kit::child(ui, "body", body, Layout::top_down(Align::Min));
        let mut action = None;
        for block in pages.into_iter().nth(self.page).unwrap_or_default() {
            let pressed = match block {
                PageBlock::Words(words) => {
                    let words = kit::stacked(&mut ui, &words, Style::Lead);
                    kit::announce(&words);
                    None
                }
                PageBlock::Choice(index, button) => {
                    let action = if index < asked {
                        Action::Tutor(Event::Choose(index))
                    } else {
                        Action::PlayOut
                    };
                    button.show(&mut ui).clicked().then_some(action)
                }
                PageBlock::Tray => self
                    .view
                    .show_tray(&mut ui, pages::TRAY_PIECE)
                    .map(Action::Tutor),
            };
            action = action.or(pressed);
        }
        action
    }
}

impl Screen for Projector {
    fn title(&self, _: &Cx) -> Text {
        self.lesson.title.clone()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Projector {
            id: self.lesson.id.clone(),
            step: self
                .lesson
                .steps
                .get(self.index)
                .map(|step| step.id.clone()),
        })
    }

    fn is_fullscreen(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let screen = ui.max_rect();
        let look = Look::of(ui).projected(screen.size().min_elem());
        look.install(ui);
        let mut action = key_action(ui);
        if self.blank {
            ui.painter().rect_filled(screen, 0, Color32::BLACK);
            let cover = ui.interact(screen, ui.make_persistent_id("blank"), Sense::CLICK);
            cover.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    say!("projector-unblank").joined(look.view, " / "),
                )
            });
            action = action.or(cover.clicked().then_some(Action::Blank));
        } else {
            ui.painter().rect_filled(screen, 0, look.colors.paper);
            let (board, text, controls, per_row) = arrange(screen, look.least_type);
            let on_board = self.view.show_board(ui, board).map(Action::Tutor);
            action = action
                .or(on_board)
                .or(self.panel(ui, text))
                .or(self.controls(ui, controls, per_row));
        }
        // Esc comes last, because the promotion picker has first call on it.
        let leave = kit::shortcut(ui, &[Key::Escape]).then_some(Action::Leave);
        if let Some(action) = leave.or(action) {
            self.act(action, cx);
            ui.ctx().request_repaint();
        }
        if let Some(feedback) = self.view.respond(ui, &cx.sounds()) {
            self.on_feedback(&feedback);
        }
    }
}
