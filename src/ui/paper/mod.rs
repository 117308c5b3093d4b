//! A course's plan, and the page that makes PDFs.

mod job;
mod plan;
mod preview;
mod print;

pub use plan::PlanScreen;
pub use print::PrintScreen;

use eframe::egui::Ui;

use super::kit::{self, Button};
use crate::curriculum::plan::Week;
use crate::curriculum::{Course, Curriculum};
use crate::i18n::Text;
use crate::ui::look::size;

/// The choice of a plan, where there is more than one. Returns the course of the one pressed.
fn course_buttons(
    ui: &mut Ui,
    current: &Course,
    curriculum: &Curriculum,
) -> Option<&'static Course> {
    curriculum.planned().nth(1)?;
    let choices = curriculum
        .planned()
        .map(|course| (&course.id, course.title.clone()));
    let chosen = kit::options(ui, &&current.id, choices)?;
    curriculum.planned().find(|course| course.id == *chosen)
}

/// A numbered button for each week, in the row that is open. Returns the one pressed.
fn week_buttons(
    ui: &mut Ui,
    course: &'static Course,
    current: Option<&Week>,
) -> Option<&'static Week> {
    let mut pressed = None;
    for week in &course.plan.weeks {
        let button = Button::new(Text::same(week.number.to_string())).named(week.name());
        if button
            .at_least([size::TARGET_LARGE, size::TARGET].into())
            .selected(current == Some(week))
            .show(ui)
            .clicked()
        {
            pressed = Some(week);
        }
    }
    pressed
}
