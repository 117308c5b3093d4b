use eframe::egui::Key;

use super::Rig;
use crate::curriculum;
use crate::i18n::{View, say};
use crate::lesson::Goal;
use crate::rules::{Attempt, Square};
use crate::tutor::{Event, Tutor};
use crate::ui::{Route, Sound};
use crate::words::question;

/// Gives an event of the tutor's through the pointer.
pub fn perform(rig: &mut Rig, tutor: &Tutor, event: Event) {
    match (event, &tutor.step().goal) {
        (
            Event::Move(Attempt {
                from,
                to,
                promotion,
            }),
            _,
        ) => {
            rig.drag(from, to);
            promotion
                .into_iter()
                .for_each(|piece| rig.press(&say!("piece-name", piece = piece)));
        }
        (Event::Tap(square), _) => rig.tap(square),
        (Event::Place(piece, square), _) => {
            let (_, left) = tutor
                .tray()
                .into_iter()
                .find(|(kind, _)| *kind == piece)
                .unwrap();
            rig.press(&say!("exercise-tray-piece", man = piece, n = left));
            rig.tap(square);
        }
        (Event::Choose(index), Goal::Question(asked)) => {
            rig.press(&question::choice(&asked.choices[index]))
        }
        _ => rig.press(&say!("exercise-claim")),
    }
}

pub fn solve(rig: &mut Rig, mut tutor: Tutor) {
    while let Ok(event) = tutor.best_event() {
        perform(rig, &tutor, event);
        tutor.handle(event);
    }
}

pub fn open_step(rig: &mut Rig, lesson: &str, step: &str) -> Tutor {
    rig.go(Route::Lesson {
        id: lesson.into(),
        step: Some(step.into()),
    });
    Tutor::new(
        rig.cx()
            .library
            .find(lesson)
            .unwrap()
            .steps
            .iter()
            .find(|found| found.id == step)
            .unwrap()
            .clone(),
    )
}

#[test]
fn a_whole_lesson_is_played_with_an_illegal_move_and_a_change_of_language_and_is_kept() {
    let data = tempfile::tempdir().unwrap();
    let mut rig = Rig::open(data.path());
    let lesson = rig.cx().library.find("pawn").unwrap().clone();
    assert!(rig.shows(&say!("home-welcome")) && rig.cx().settings.view == View::Ga);
    rig.press(&lesson.title);
    for step in &lesson.steps {
        let mut tutor = Tutor::new(step.clone());
        assert!(rig.shows(&step.prompt.text), "{}", step.id);
        if step.id == "one-step" {
            let pawn = step.position().us().first().unwrap();
            let (name, behind) = (rig.name_of(pawn), pawn.offset(-8).unwrap());
            rig.drag(pawn, behind);
            assert!(rig.shows(&say!("refusal-pawn-backward")));
            assert_eq!(rig.name_of(pawn), name);
            assert_eq!(rig.host.sounds.borrow().last(), Some(&Sound::Refusal));
            let first = tutor.best_event().unwrap();
            perform(&mut rig, &tutor, first);
            tutor.handle(first);
            rig.key(Key::L);
            assert!(rig.name_of(pawn.offset(8).unwrap()).contains("white pawn"));
            assert!(rig.texts().contains(&step.prompt.text.en));
        }
        solve(&mut rig, tutor);
        rig.press(&say!("app-next"));
    }
    assert!(rig.shows(lesson.recap.as_ref().unwrap()));
    rig.press(&say!("app-next"));
    for id in lesson.words.iter().take(3) {
        solve(
            &mut rig,
            Tutor::new(
                curriculum::glossary::find(id)
                    .unwrap()
                    .exercise(&lesson.words),
            ),
        );
        rig.press(&say!("app-next"));
    }
    let stars = 3 * lesson.exercises().count();
    assert!(
        rig.shows(&say!("lesson-complete"))
            && rig.shows(&say!("app-stars", n = stars, total = stars))
    );

    let mut reopened = Rig::open(data.path());
    assert_eq!(reopened.cx().settings.view, View::En);
    assert!(reopened.shows(&say!("home-stars", n = stars)));
    reopened.press(&say!("home-carry-on"));
    assert!(matches!(reopened.route(), Some(Route::Lesson { id, .. }) if id == "knight"));
}

#[test]
fn tapping_the_king_and_then_his_rook_selects_the_rook() {
    let data = tempfile::tempdir().unwrap();
    let mut rig = Rig::open(data.path());
    open_step(&mut rig, "castling", "castle-kingside");
    rig.tap(Square::E1);
    assert!(rig.name_of(Square::D1).contains("ponc"));
    rig.tap(Square::H1);
    assert!(!rig.name_of(Square::D1).contains("ponc") && rig.name_of(Square::F1).contains("ponc"));
    assert!(rig.name_of(Square::E1).contains("rí bán"));
}

#[test]
fn an_exercise_is_solved_by_keyboard_alone() {
    let data = tempfile::tempdir().unwrap();
    let mut rig = Rig::open(data.path());
    open_step(&mut rig, "pawn", "double-step");
    let on_board = |rig: &Rig| {
        let focused = rig
            .harness
            .ctx
            .memory(|memory| memory.focused())
            .and_then(|id| rig.harness.ctx.read_response(id));
        focused.is_some_and(|response| {
            Square::ALL
                .into_iter()
                .any(|square| response.rect.center() == rig.centre(square))
        })
    };
    for _ in 0..10 {
        if !on_board(&rig) {
            rig.key(Key::Tab);
        }
    }
    [Key::Enter, Key::ArrowUp, Key::ArrowUp, Key::Enter]
        .into_iter()
        .for_each(|key| rig.key(key));
    assert_eq!(
        rig.cx().learner.record.get().stars("pawn", "double-step"),
        Some(3)
    );
    let solved = rig.route();
    rig.key(Key::Enter);
    assert!(rig.route() != solved && on_board(&rig));
}
