use eframe::egui::{Key, Role, Shape};
use egui_kittest::kittest::Queryable;

use super::Rig;
use super::lesson::perform;
use crate::i18n::{View, say};
use crate::progress::Record;
use crate::tutor::Tutor;
use crate::ui::Route;
use crate::words::feedback;

fn step_shown(rig: &Rig) -> Option<String> {
    if let Some(Route::Projector { step, .. }) = rig.route() {
        step
    } else {
        None
    }
}

fn smallest_type(shape: &Shape) -> f32 {
    match shape {
        Shape::Vec(shapes) => shapes
            .iter()
            .map(smallest_type)
            .fold(f32::INFINITY, f32::min),
        Shape::Text(text) => text
            .galley
            .job
            .sections
            .iter()
            .map(|section| section.format.font_id.size)
            .fold(f32::INFINITY, f32::min),
        _ => f32::INFINITY,
    }
}

#[test]
fn a_clicker_gives_the_castling_lesson_in_large_type_and_changes_nobodys_progress() {
    for (size, view) in [([1024.0, 768.0], View::Both), ([1280.0, 720.0], View::Ga)] {
        let data = tempfile::tempdir().unwrap();
        let mut rig = Rig::sized(data.path(), size);
        rig.cx().settings.view = view;
        rig.go(Route::projector("castling"));
        let (mut steps, mut words) = (Vec::new(), String::new());
        while step_shown(&rig).is_some() {
            steps.extend(step_shown(&rig));
            words += &(rig.texts().join(" ") + " ");
            let smallest = rig
                .harness
                .output()
                .shapes
                .iter()
                .map(|shape| smallest_type(&shape.shape))
                .fold(f32::INFINITY, f32::min);
            assert!(
                smallest >= size[1] / 24.0,
                "{smallest} at {:?}",
                steps.last()
            );
            let controls = rig
                .harness
                .get_by_role_and_label(Role::Button, &say!("projector-leave").joined(view, " / "))
                .rect();
            assert!(
                rig.harness
                    .get_all_by_role(Role::Label)
                    .all(|label| label.rect().bottom() <= controls.top()),
                "{:?}",
                steps.last()
            );
            rig.key([Key::PageDown, Key::Space, Key::ArrowRight][steps.len() % 3]);
            assert!(steps.len() < 400);
        }
        steps.dedup();
        let lesson = rig.cx().library.find("castling").unwrap().clone();
        assert!(steps.iter().eq(lesson.steps.iter().map(|step| &step.id)));
        for text in lesson
            .steps
            .iter()
            .flat_map(|step| step.prompt.done.iter().chain([&step.prompt.text]))
        {
            assert!(
                text.ga.split(' ').all(|word| words.contains(word)),
                "not shown: {}",
                text.ga
            );
        }
        rig.key(Key::Escape);
        assert!(rig.shows(&say!("home-welcome")));
        assert_eq!(*rig.cx().learner.record.get(), Record::default());
        assert!(!data.path().join("learners").exists());
    }
}

#[test]
fn a_child_tries_the_exercise_and_the_teacher_takes_it_back_or_blanks_the_screen() {
    let data = tempfile::tempdir().unwrap();
    let mut rig = Rig::open(data.path());
    rig.go(Route::Projector {
        id: "castling".into(),
        step: Some("castle-kingside".into()),
    });
    let step = rig
        .cx()
        .library
        .find("castling")
        .unwrap()
        .steps
        .iter()
        .find(|step| step.id == "castle-kingside")
        .unwrap()
        .clone();
    let tutor = Tutor::new(step);
    perform(&mut rig, &tutor, tutor.best_event().unwrap());
    assert!(rig.shows(&say!("tutor-castled", wing = "kingside")));
    rig.key(Key::B);
    assert_eq!(rig.harness.get_all_by_role(Role::Button).count(), 1);
    rig.press(&say!("projector-unblank"));
    rig.press(&say!("exercise-previous"));
    assert!(rig.shows(&feedback::task(&tutor)));
    assert_eq!(*rig.cx().learner.record.get(), Record::default());
}
