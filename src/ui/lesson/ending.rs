//! The end of a lesson: the recap, and the celebration.

use eframe::egui::{Align, Color32, Key, Layout, Rect, Sense, Ui, Vec2, vec2};

use crate::curriculum;
use crate::diagram::{Shape, art};
use crate::i18n::say;
use crate::lesson::Lesson;
use crate::ui::kit::{self, Button, Style, Tile};
use crate::ui::look::size;
use crate::ui::{Cx, Look, Route, Sound, glossary};

const RECAP_WIDTH: f32 = 900.0;
const FINISH_WIDTH: f32 = 620.0;
const LARGEST_MEDAL: f32 = 190.0;

/// Returns true to go on, and false to go back.
pub fn recap(ui: &mut Ui, lesson: &Lesson) -> Option<bool> {
    let space = ui.available_rect_before_wrap();
    let rect = space
        .shrink2(vec2(
            ((space.width() - RECAP_WIDTH) / 2.0).max(size::GAP),
            0.0,
        ))
        .with_max_y(space.bottom() - size::GAP_MEDIUM);
    let mut answer = None;
    let body = |ui: &mut Ui, _: &mut Option<bool>| {
        if let Some(rule) = &lesson.recap {
            kit::card(ui, |ui| {
                kit::text(ui, &say!("lesson-recap"), Style::Heading);
                kit::linked(ui, rule, Style::Lead);
            });
        }
        let terms: Vec<_> = lesson
            .words
            .iter()
            .filter_map(|id| curriculum::glossary::find(id))
            .collect();
        if !terms.is_empty() {
            kit::section(ui, &say!("lesson-new-words"));
            glossary::cards(ui, &terms);
        }
    };
    kit::panel(ui, rect, &mut answer, body, |ui, answer| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 0.0),
            Layout::left_to_right(Align::Min),
            |ui| {
                let back = Button::new(say!("exercise-previous"))
                    .icon("back")
                    .icon_only()
                    .at_least(Vec2::splat(size::TARGET_LARGE))
                    .show(ui);
                let next = Button::new(say!("app-next"))
                    .icon("next")
                    .primary()
                    .wide()
                    .at_least(Vec2::splat(size::TARGET_LARGE))
                    .show(ui);
                if back.clicked() || kit::shortcut(ui, &[Key::PageUp]) {
                    *answer = Some(false);
                } else if next.clicked() || kit::shortcut(ui, &[Key::PageDown, Key::N]) {
                    *answer = Some(true);
                }
            },
        );
    });
    answer
}

/// The last page of a lesson.
#[derive(Default)]
pub struct Finish {
    began: Option<f64>,
}

impl Finish {
    /// Returns the step to go back to, if the learner asks for one.
    pub fn show(&mut self, ui: &mut Ui, lesson: &Lesson, cx: &mut Cx) -> Option<usize> {
        let standing = cx.learner.record.get().standing(lesson);
        let complete = standing.solved == standing.exercises;
        let now = ui.input(|input| input.time);
        if self.began.is_none() && complete {
            cx.sounds().play(Sound::Success);
        }
        let elapsed = (now - *self.began.get_or_insert(now)) as f32;
        let window = ui.available_rect_before_wrap();
        let step = kit::page(ui, FINISH_WIDTH, |ui| {
            let medal = (window.height() * 0.27).min(LARGEST_MEDAL);
            let (band, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), medal + size::GAP),
                Sense::hover(),
            );
            let (gold, cream) = (
                Look::of(ui).colors.gold.to_array(),
                crate::ui::look::Colors::LIGHT.card.to_array(),
            );
            let rosette = [
                Shape::star([0.0; 2], [0.5, 0.44], 20, gold, gold),
                Shape::Disc {
                    centre: [0.0; 2],
                    radius: 0.39,
                    fill: cream,
                },
            ];
            kit::paint_shapes(ui, band.center(), medal, rosette);
            kit::paint_art(
                ui,
                art::picture(&lesson.picture),
                Rect::from_center_size(band.center(), Vec2::splat(medal * 0.58)),
                Color32::WHITE,
            );
            kit::centred(
                ui,
                &if complete {
                    say!("lesson-complete")
                } else {
                    say!("lesson-partly-done")
                },
                Style::Title,
            );
            if standing.exercises > 0 {
                let stars = say!(
                    "app-stars",
                    n = standing.stars,
                    total = 3 * standing.exercises
                );
                let left = say!("lesson-left", n = standing.exercises - standing.solved);
                kit::centred(
                    ui,
                    &if complete { stars } else { stars.then(&left) },
                    Style::Lead,
                );
            }
            ui.add_space(size::GAP);
            onward(ui, lesson, complete, cx)
        });
        if complete {
            kit::confetti(ui, window, elapsed);
        }
        step
    }
}

fn onward(ui: &mut Ui, lesson: &Lesson, complete: bool, cx: &mut Cx) -> Option<usize> {
    let mut step = None;
    if !complete
        && Button::new(say!("lesson-finish-rest"))
            .primary()
            .wide()
            .at_least(Vec2::splat(size::TARGET_LARGE))
            .show(ui)
            .clicked()
    {
        step = Some(cx.learner.record.get().resume_at(lesson));
    }
    for game in &lesson.games {
        if Tile::new(art::picture("play"), &game.title)
            .detail(&say!("lesson-play-game"))
            .small()
            .show(ui)
            .clicked()
        {
            cx.nav.go(Route::MiniGame {
                lesson: lesson.id.clone(),
                game: game.id.clone(),
            });
        }
    }
    if let Some(next) = cx.library.curriculum().after(&lesson.id).cloned() {
        let button = Button::new(say!("lesson-next", title = &next.title))
            .icon("next")
            .primary_if(complete);
        if button
            .wide()
            .at_least(Vec2::splat(size::TARGET_LARGE))
            .show(ui)
            .clicked()
        {
            cx.nav.back();
            let (id, step) = (next.id.clone(), None);
            cx.nav.go(if cx.learner.is_trying() {
                Route::Trial { id, step }
            } else {
                Route::Lesson { id, step }
            });
        }
    } else if Button::new(say!("home-play"))
        .icon("next")
        .primary_if(complete)
        .wide()
        .show(ui)
        .clicked()
    {
        cx.nav.back();
        cx.nav.go(Route::Play);
    }
    kit::grid(ui, size::TILE_SMALL, 2, |ui, index| match index {
        0 if Button::new(say!("lesson-again"))
            .icon("restart")
            .wide()
            .show(ui)
            .clicked() =>
        {
            step = Some(0)
        }
        1 if Button::new(say!("app-home"))
            .icon("home")
            .wide()
            .show(ui)
            .clicked() =>
        {
            cx.nav.home()
        }
        _ => {}
    });
    step
}
