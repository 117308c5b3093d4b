//! The ten-week plan, and the page that makes PDFs.

mod job;
mod plan;
mod preview;
mod print;

pub use plan::PlanScreen;
pub use print::PrintScreen;

use eframe::egui::Ui;

use super::kit::Button;
use crate::text::Text;
use crate::words::plan::{Week, weeks};

/// A numbered button for each week, in the row that is open. Returns the one pressed.
fn week_buttons(ui: &mut Ui, current: Option<&Week>) -> Option<&'static Week> {
    let mut pressed = None;
    for week in weeks() {
        let button = Button::new(Text::same(week.number.to_string())).named(week.name());
        if button.at_least([52.0, 44.0].into()).selected(current == Some(week)).show(ui).clicked() {
            pressed = Some(week);
        }
    }
    pressed
}
