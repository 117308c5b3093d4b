//! The daily review: what was missed comes back.

use eframe::egui::{Color32, Key, Rect, Sense, Ui, Vec2, vec2};

use crate::diagram::art;
use crate::i18n::{Text, say};
use crate::practice::review;
use crate::progress::ReviewItem;
use crate::tutor::Tutor;
use crate::ui::exercise::{ExerciseView, Forward};
use crate::ui::kit::{self, Button, Style, Tile};
use crate::ui::{Cx, Route, Screen};

fn day(cx: &Cx) -> i32 {
    chrono::Datelike::num_days_from_ce(&cx.host.today())
}

pub fn due(cx: &Cx) -> Vec<ReviewItem> {
    review::due(cx.learner.record.get(), cx.library.curriculum(), day(cx))
}

/// Puts what the learner has struggled with in a lesson into tomorrow's review.
pub fn keep_struggle(cx: &mut Cx, item: ReviewItem, tutor: &Tutor) {
    let today = day(cx);
    if tutor.struggled() && !cx.learner.record.get().review.was_missed_on(&item, today) {
        cx.learner
            .record
            .change(move |record| record.review.missed(&item, today));
    }
}

/// The way to the review, only when something is due.
pub fn reminder(ui: &mut Ui, cx: &mut Cx) {
    if let due @ 1.. = due(cx).len() {
        tile(ui, cx, due, true);
        ui.add_space(4.0);
    }
}

pub fn tile(ui: &mut Ui, cx: &mut Cx, due: usize, small: bool) {
    let (title, detail) = (
        say!("review-title"),
        if due > 0 {
            say!("review-due", n = due)
        } else {
            say!("review-none")
        },
    );
    let tile = Tile::new(art::picture("review"), &title).detail(&detail);
    if if small { tile.small() } else { tile }.show(ui).clicked() {
        cx.nav.push(ReviewScreen::new(cx));
    }
}

struct ReviewScreen {
    /// Each item, and whether it has had its answer.
    queue: Vec<(ReviewItem, bool)>,
    index: usize,
    /// None past the end of the queue.
    view: Option<ExerciseView>,
}

impl ReviewScreen {
    fn new(cx: &Cx) -> Self {
        let mut screen = Self {
            queue: due(cx).into_iter().map(|item| (item, false)).collect(),
            index: 0,
            view: None,
        };
        screen.open(0, cx);
        screen
    }

    fn open(&mut self, index: usize, cx: &Cx) {
        // A teacher's lesson may have lost the exercise since the queue was made.
        let mut rest = self.queue.iter().enumerate().skip(index);
        let next = rest.find_map(|(index, (item, _))| {
            Some((index, review::step(item, cx.library.curriculum())?))
        });
        self.index = next.as_ref().map_or(self.queue.len(), |(index, _)| *index);
        self.view = next.map(|(_, step)| ExerciseView::new(step));
    }

    fn finish(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let left = due(cx).len();
        let (picture, heading) = match () {
            () if left > 0 => ("review", say!("review-due", n = left)),
            () if self.queue.is_empty() => ("review", say!("review-none")),
            () => ("trophy", say!("review-finished")),
        };
        let side = (ui.available_height() * 0.27).min(170.0);
        kit::page(ui, 560.0, |ui| {
            ui.add_space(12.0);
            let (band, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
            let spot = Rect::from_center_size(band.center(), Vec2::splat(side));
            ui.painter().circle_filled(
                spot.center(),
                side / 2.0,
                crate::ui::look::Colors::LIGHT.tint,
            );
            kit::paint_art(
                ui,
                art::picture(picture),
                spot.shrink(side * 0.15),
                Color32::WHITE,
            );
            kit::centred(ui, &heading, Style::Heading);
            kit::centred(ui, &say!("review-how"), Style::Body);
            ui.add_space(8.0);
            let big = |label: Text| Button::new(label).wide().at_least(Vec2::splat(54.0));
            if left > 0 && big(say!("lesson-finish-rest")).primary().show(ui).clicked() {
                *self = Self::new(cx);
            }
            let by_key =
                ui.memory(|memory| memory.focused().is_none()) && kit::shortcut(ui, &[Key::Enter]);
            if big(say!("app-back"))
                .icon("back")
                .primary_if(left == 0)
                .show(ui)
                .clicked()
                || by_key
            {
                cx.nav.back();
            }
        });
    }
}

impl Screen for ReviewScreen {
    fn title(&self, _: &Cx) -> Text {
        say!("review-title")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Practice)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (index, total) = (self.index, self.queue.len());
        let Some((view, (item, answered))) = self.view.as_mut().zip(self.queue.get_mut(index))
        else {
            return self.finish(ui, cx);
        };
        let source = match &*item {
            ReviewItem::Exercise { lesson, .. } => {
                cx.library.find(lesson).map(|lesson| lesson.title.clone())
            }
            ReviewItem::Word(_) => Some(say!("glossary-title")),
        };
        let header = |ui: &mut Ui, _: &mut ExerciseView| {
            let place = say!(
                "review-place",
                done = index + 1,
                total = total,
                title = source.unwrap_or_default()
            );
            kit::text(ui, &place, Style::Strong);
            let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
            kit::progress_bar(
                ui,
                bar,
                (index + usize::from(*answered)) as f32 / total as f32,
            );
        };
        let outcome = view.show(
            ui,
            &cx.sounds(),
            &Forward {
                label: say!("app-next"),
                can_go_back: index > 0,
            },
            header,
        );
        // The first answer counts, so that starting again cannot hide a miss.
        let struggled = view.tutor().struggled();
        if !*answered && (struggled || outcome.solved.is_some()) {
            *answered = true;
            let (item, today) = (item.clone(), day(cx));
            cx.learner
                .record
                .change(move |record| record.review.reviewed(&item, struggled, today));
        }
        if outcome.forward || outcome.back {
            self.open(
                if outcome.back {
                    index.saturating_sub(1)
                } else {
                    index + 1
                },
                cx,
            );
            ui.ctx().request_repaint();
        }
    }
}
