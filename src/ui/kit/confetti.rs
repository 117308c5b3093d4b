//! The celebration of a finished lesson or a won game.

use eframe::egui::{Rect, Ui};

use super::paint_shapes;
use crate::diagram::Shape;
use crate::ui::Look;
use crate::words::feedback::Mood;

const SECONDS: f32 = 3.2;

/// Stars that fall once through the window, as they stand `elapsed` seconds after they began.
pub fn confetti(ui: &Ui, window: Rect, elapsed: f32) {
    if elapsed >= SECONDS || !Look::of(ui).motion {
        return;
    }
    ui.ctx().request_repaint();
    let progress = elapsed / SECONDS;
    let colors = Look::of(ui).colors;
    let mut rng = fastrand::Rng::with_seed(7);
    let stars = (0..70).map(|index: usize| {
        let (across, delay, size) = (rng.f32(), rng.f32(), 6.0 + 9.0 * rng.f32());
        let fall = (progress * 1.7 - delay * 0.7).clamp(0.0, 1.0);
        let centre = [
            across * window.width() + 24.0 * (fall * 7.0 + delay * 9.0).sin(),
            fall * (window.height() + 60.0) - 30.0,
        ];
        let fill = [
            colors.gold,
            colors.gold,
            colors.accent,
            colors.mood(Mood::Wrong).1,
        ][index % 4]
            .to_array();
        Shape::star(centre, [size, size / 2.0], 5, fill, fill)
    });
    paint_shapes(ui, window.min, 1.0, stars);
}
