//! Where the learner is in a lesson, and the way to any other step.

use eframe::egui::{Align, Layout, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::i18n::{Text, say};
use crate::lesson::Lesson;
use crate::progress::Record;
use crate::ui::exercise::ExerciseView;
use crate::ui::kit::{self, Button};
use crate::ui::look::size;
use crate::ui::{Look, Route};

const TRAIL_HEIGHT: f32 = 16.0;
/// With less room for each step, the trail is a plain bar.
const LEAST_PITCH: f32 = 7.0;
/// The least size of a step in the list, and the height of the stars or the icon at its foot.
const CELL: Vec2 = vec2(72.0, 64.0);
const BADGE: f32 = 16.0;

/// What a button of the header asks for.
pub enum Asked {
    List,
    Go(Box<Route>),
}

pub fn header(
    ui: &mut Ui,
    lesson: &Lesson,
    index: usize,
    record: &Record,
    view: &mut ExerciseView,
) -> Option<Asked> {
    let mut asked = None;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), size::TARGET),
        Layout::left_to_right(Align::Center),
        |ui| {
            let place = Text::same(format!("{} / {}", index + 1, lesson.steps.len()));
            let name = say!(
                "lesson-page-of",
                done = index + 1,
                total = lesson.steps.len()
            );
            if Button::new(place)
                .named(name)
                .icon("list")
                .compact()
                .show(ui)
                .clicked()
            {
                asked = Some(Asked::List);
            }
            ui.add_space((ui.available_width() - 3.0 * size::TARGET - 2.0 * size::GAP).max(0.0));
            if Button::new(say!("board-flip"))
                .icon("flip")
                .icon_only()
                .show(ui)
                .clicked()
                || kit::shortcut(ui, &[eframe::egui::Key::F])
            {
                view.flip();
            }
            if Button::new(say!("teacher-demo"))
                .icon("board")
                .icon_only()
                .show(ui)
                .clicked()
            {
                asked = Some(Asked::Go(Box::new(Route::Demo(Some(view.scene())))));
            }
            if Button::new(say!("teacher-projector"))
                .icon("projector")
                .icon_only()
                .show(ui)
                .clicked()
            {
                let step = Some(view.tutor().step().id.clone());
                asked = Some(Asked::Go(Box::new(Route::Projector {
                    id: lesson.id.clone(),
                    step,
                })));
            }
        },
    );
    trail(ui, lesson, index, record);
    asked
}

/// A bead for each step: full when solved, hollow when not, a dot for an explanation, and larger where we are.
fn trail(ui: &mut Ui, lesson: &Lesson, index: usize, record: &Record) {
    let colors = Look::of(ui).colors;
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), TRAIL_HEIGHT), Sense::hover());
    let pitch = rect.width() / lesson.steps.len().max(1) as f32;
    if pitch < LEAST_PITCH {
        return kit::progress_bar(
            ui,
            rect.shrink2(vec2(0.0, (TRAIL_HEIGHT - size::PROGRESS_BAR) / 2.0)),
            (index + 1) as f32 / lesson.steps.len() as f32,
        );
    }
    for (at, step) in lesson.steps.iter().enumerate() {
        let centre = rect.left_center() + vec2(pitch * (at as f32 + 0.5), 0.0);
        let bead = Rect::from_center_size(
            centre,
            vec2(
                pitch - 3.0,
                if at == index {
                    TRAIL_HEIGHT
                } else {
                    size::PROGRESS_BAR
                },
            ),
        );
        let (bead, fill, edge) = match record.stars(&lesson.id, &step.id) {
            _ if at == index => (bead, colors.gold, colors.ink),
            Some(_) => (bead, colors.accent, colors.accent),
            None if step.is_exercise() => (bead, colors.card, colors.muted),
            None => (
                Rect::from_center_size(centre, Vec2::splat(4.0)),
                colors.muted,
                colors.muted,
            ),
        };
        ui.painter()
            .rect(bead, 4, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    }
}

/// Every step with its stars. Returns whether the list was closed, and the step chosen.
pub fn list(ui: &Ui, lesson: &Lesson, record: &Record) -> (bool, Option<usize>) {
    let mut chosen = None;
    let closed = kit::dialog(ui, &lesson.title, size::DIALOG_LARGE, |ui| {
        kit::grid(ui, CELL.x, lesson.steps.len(), |ui, index| {
            let Some(step) = lesson.steps.get(index) else {
                return;
            };
            let stars = step
                .is_exercise()
                .then(|| record.stars(&lesson.id, &step.id).unwrap_or(0));
            let name = say!(
                "lesson-page-of",
                done = index + 1,
                total = lesson.steps.len()
            );
            let name = stars.iter().fold(name, |name, stars| {
                name.then(&say!("app-stars", n = *stars, total = 3))
            });
            let response = Button::new(Text::same((index + 1).to_string()))
                .named(name)
                .compact()
                .wide()
                .at_least(vec2(0.0, CELL.y))
                .show(ui);
            let foot = response.rect.center_bottom() - vec2(0.0, 13.0);
            match stars {
                Some(stars) => kit::paint_stars(
                    ui,
                    Rect::from_center_size(foot, vec2(3.0 * BADGE, BADGE)),
                    stars,
                ),
                None => kit::icon(
                    ui,
                    "info",
                    Rect::from_center_size(foot, Vec2::splat(BADGE)),
                    Look::of(ui).colors.muted,
                ),
            }
            chosen = chosen.or(response.clicked().then_some(index));
        });
        if lesson.recap.is_some()
            && Button::new(say!("lesson-recap"))
                .icon("next")
                .wide()
                .show(ui)
                .clicked()
        {
            chosen = Some(lesson.steps.len());
        }
    });
    (closed, chosen)
}
