//! One puzzle after another, at the learner's level.

use eframe::egui::{Align, Key, Layout, Rect, Sense, Ui, vec2};

use super::{lesson_to_meet, skill};
use crate::i18n::{Text, say};
use crate::practice::{Puzzle, PuzzleKind, Puzzles, pieces_met};
use crate::progress::Skill;
use crate::ui::exercise::{ExerciseView, Forward};
use crate::ui::kit::{self, Button, Style};
use crate::ui::{Cx, Route, Screen};
use crate::words::feedback::Mood;

pub struct PuzzleScreen {
    kind: PuzzleKind,
    supply: Puzzles,
    /// Every puzzle of this sitting, for going back.
    dealt: Vec<Dealt>,
    /// An index into `dealt`, and that puzzle on the board.
    open: Option<(usize, ExerciseView)>,
    /// The open puzzle stays on show until the next is found.
    searching: bool,
    choosing_level: bool,
    levelled_up: bool,
}

struct Dealt {
    puzzle: Puzzle,
    /// Kept here, because starting again makes the tutor forget.
    struggled: bool,
    scored: bool,
}

impl PuzzleScreen {
    pub fn new(cx: &Cx, kind: PuzzleKind) -> Self {
        let supply = Puzzles::new(
            kind,
            &pieces_met(cx.learner.record.get()),
            cx.host.fresh_seed(),
        );
        Self {
            kind,
            supply,
            dealt: Vec::new(),
            open: None,
            searching: true,
            choosing_level: false,
            levelled_up: false,
        }
    }

    fn open(&mut self, index: usize) {
        let view = self
            .dealt
            .get(index)
            .map(|dealt| ExerciseView::new(dealt.puzzle.step.clone()));
        self.searching = view.is_none();
        if let Some(view) = view {
            (self.open, self.levelled_up) = (Some((index, view)), false);
        }
    }

    fn change_skill(&self, cx: &mut Cx, change: impl Fn(&mut Skill) + 'static) {
        let id = self.kind.id();
        cx.learner
            .record
            .change(move |record| change(record.puzzles.entry(id.clone()).or_default()));
    }

    /// A puzzle counts once: when it is solved, or left after a struggle.
    fn score(&mut self, cx: &mut Cx, stars: Option<u8>, leaving: bool) {
        let Some((index, view)) = &self.open else {
            return;
        };
        let Some(dealt) = self.dealt.get_mut(*index).filter(|dealt| !dealt.scored) else {
            return;
        };
        dealt.struggled |= view.tutor().struggled() || stars.is_some_and(|stars| stars < 3);
        let (struggled, level) = (dealt.struggled, skill(cx, self.kind).level());
        dealt.scored = stars.is_some() || leaving && struggled;
        if dealt.scored {
            self.change_skill(cx, move |skill| {
                if stars.is_some() {
                    skill.solve(struggled)
                } else {
                    skill.give_up()
                }
            });
            self.levelled_up = skill(cx, self.kind).level() > level;
        }
    }

    fn choose_level(&mut self, ui: &Ui, cx: &mut Cx) {
        let mut chosen = None;
        let closed = kit::dialog(ui, &say!("practice-choose-level"), 420.0, |ui| {
            kit::text(ui, &say!("practice-levels-rise"), Style::Body);
            let levels = (1..=Skill::TOP_LEVEL).map(|level| (level, Text::same(level.to_string())));
            chosen = kit::options(ui, &skill(cx, self.kind).level(), levels);
        });
        self.choosing_level = !closed && chosen.is_none();
        if let Some(level) = chosen {
            self.change_skill(cx, move |skill| skill.choose_level(level));
            self.searching = true;
        }
    }
}

impl Screen for PuzzleScreen {
    fn title(&self, _: &Cx) -> Text {
        self.kind.title()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Practice)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let skill = skill(cx, self.kind);
        if self.searching {
            if let Some(puzzle) = kit::in_this_frame(ui, || self.supply.search(skill.level(), 1)) {
                self.dealt.push(Dealt {
                    puzzle,
                    struggled: false,
                    scored: false,
                });
                self.open(self.dealt.len() - 1);
            }
            ui.ctx().request_repaint();
        }
        let Some((index, view)) = &mut self.open else {
            return;
        };
        let (index, mut to_lesson) = (*index, false);
        let easier = self.dealt.get(index).and_then(|dealt| dealt.puzzle.easier);
        let header = |ui: &mut Ui, view: &mut ExerciseView| {
            self.choosing_level |= level_row(ui, skill, view);
            if let Some(easier) = easier {
                kit::text(ui, &easier.reason(), Style::Small);
            }
            if self.levelled_up {
                kit::banner(
                    ui,
                    Mood::Good,
                    &say!("practice-level-up", n = skill.level()),
                );
            }
            if let Some(title) = lesson_to_meet(cx, self.kind) {
                let button = Button::new(say!("practice-lesson-first", title = title))
                    .icon("info")
                    .compact();
                to_lesson = button.wide().show(ui).clicked();
            }
        };
        let outcome = view.show(
            ui,
            &cx.sounds(),
            &Forward {
                label: say!("practice-another"),
                can_go_back: index > 0,
            },
            header,
        );
        self.score(cx, outcome.solved, outcome.forward);
        if outcome.forward || outcome.back {
            self.open(if outcome.back {
                index.saturating_sub(1)
            } else {
                index + 1
            });
            ui.ctx().request_repaint();
        }
        if to_lesson {
            cx.nav.go(Route::lesson(self.kind.lesson()));
        }
        if self.choosing_level {
            self.choose_level(ui, cx);
        }
    }
}

/// The level, and the way gone toward the next. Returns whether the level was pressed.
fn level_row(ui: &mut Ui, skill: Skill, view: &mut ExerciseView) -> bool {
    let row = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 44.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            let pressed = Button::new(say!("practice-level", n = skill.level()))
                .icon("list")
                .compact()
                .show(ui)
                .clicked();
            let (rect, _) = ui.allocate_exact_size(
                vec2((ui.available_width() - 52.0).max(0.0), 44.0),
                Sense::hover(),
            );
            let bar = Rect::from_center_size(rect.center(), vec2(rect.width() - 8.0, 10.0));
            kit::progress_bar(
                ui,
                bar,
                f32::from(skill.points()) / f32::from(Skill::POINTS_A_LEVEL),
            );
            if Button::new(say!("board-flip"))
                .icon("flip")
                .icon_only()
                .show(ui)
                .clicked()
                || kit::shortcut(ui, &[Key::F])
            {
                view.flip();
            }
            pressed
        },
    );
    row.inner
}
