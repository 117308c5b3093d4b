use eframe::egui::{Event, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};

use crate::i18n::{Text, say};
use crate::ui::Route;
use crate::ui::tests::Rig;

#[test]
fn about_leads_to_the_offer_of_source_the_licence_and_the_last_notice() {
    let data = tempfile::tempdir().unwrap();
    let mut rig = Rig::open(data.path());
    rig.go(Route::About);
    rig.press(&say!("notices-title"));
    assert!(rig.shows(&Text::same("You have a right to the source code")));
    assert!(rig.shows(&Text::same("GNU GENERAL PUBLIC LICENSE")));
    assert!(rig.texts().len() < 50, "only what is in sight is laid out");

    rig.harness.event(Event::PointerMoved(pos2(500.0, 400.0)));
    for _ in 0..2 {
        let (unit, delta, phase) = (MouseWheelUnit::Point, vec2(0.0, -1e7), TouchPhase::Move);
        let (source, modifiers) = (MouseWheelSource::Trackpad, Default::default());
        rig.harness.event(Event::MouseWheel {
            unit,
            delta,
            phase,
            source,
            modifiers,
        });
        rig.wait(1.0);
    }
    assert!(rig.shows(&Text::same("Written by scripts/notices")));
}
