//! The projector's buttons and keys, and how the screen is shared between them, the board and the text.

use eframe::egui::{Align, Key, Layout, Rect, Ui, Vec2, vec2};

use super::{Action, MARGIN, Projector};
use crate::i18n::{Text, say};
use crate::tutor::Event;
use crate::ui::kit::{self, Button};

const CONTROL: f32 = 56.0;
const CONTROLS: usize = 9;
/// The narrowest that the text may be, in sizes of its type: the longest chess words need it.
const TEXT_EMS: f32 = 9.8;

impl Projector {
    pub(super) fn controls(&self, ui: &mut Ui, rect: Rect, per_row: usize) -> Option<Action> {
        let tutor = self.view.tutor();
        let more =
            self.page + 1 < self.pages || self.view.has_more_to_play() || self.view.is_held();
        let forward = match (more, tutor.is_solved(), self.index + 1 < self.steps.len()) {
            (false, false, _) => (say!("projector-reveal"), "play", Action::Forward),
            (false, true, false) => (say!("projector-finish"), "tick", Action::Leave),
            _ => (say!("app-next"), "next", Action::Forward),
        };
        let help = match () {
            () if tutor.can_ask_why() => {
                (say!("exercise-why"), "question", Action::Tutor(Event::Why))
            }
            () if tutor.takes_claims() && tutor.moves() > 0 => {
                (say!("exercise-claim"), "flag", Action::Tutor(Event::Claim))
            }
            () => (say!("exercise-hint"), "hint", Action::Tutor(Event::Hint)),
        };
        let controls: [(Text, &'static str, Action); CONTROLS] = [
            (say!("projector-leave"), "close", Action::Leave),
            (say!("app-change-language"), "language", Action::Language),
            (say!("projector-blank"), "blank", Action::Blank),
            (say!("teacher-demo"), "board", Action::Demo),
            (
                say!("exercise-restart"),
                "restart",
                Action::Tutor(Event::Restart),
            ),
            help,
            (say!("exercise-skip"), "skip", Action::Skip),
            (say!("exercise-previous"), "back", Action::Back),
            forward,
        ];
        // Forward takes two places, so that it is found without looking.
        let pitch = (rect.width() + MARGIN) / per_row as f32;
        let mut chosen = None;
        for (place, (name, icon, action)) in controls.into_iter().enumerate() {
            let last = place + 1 == CONTROLS;
            let min = rect.min
                + vec2(
                    (place % per_row) as f32 * pitch,
                    (place / per_row) as f32 * (CONTROL + MARGIN),
                );
            let size = vec2(if last { 2.0 * pitch } else { pitch } - MARGIN, CONTROL);
            let mut cell = kit::child(
                ui,
                &format!("control-{place}"),
                Rect::from_min_size(min, size),
                Layout::top_down(Align::Min),
            );
            let usable = action != Action::Tutor(Event::Hint) || !tutor.is_solved();
            let button = Button::new(name)
                .icon(icon)
                .icon_only()
                .primary_if(last)
                .enabled(usable)
                .at_least(size);
            chosen = chosen.or(button.show(&mut cell).clicked().then_some(action));
        }
        chosen
    }
}

/// The board, the text, the controls, and how many places each row of controls has.
pub(super) fn arrange(screen: Rect, type_size: f32) -> (Rect, Rect, Rect, usize) {
    let space = screen.shrink(MARGIN);
    let rows = |count: f32| count * (CONTROL + MARGIN);
    if space.width() < space.height() {
        let board = Rect::from_center_size(
            space.center_top(),
            Vec2::splat(space.width().min(space.height() * 0.46)),
        );
        let board = board.translate(vec2(0.0, board.height() / 2.0));
        let controls = space.with_min_y(space.bottom() - rows(2.0) + MARGIN);
        return (
            board,
            space
                .with_min_y(board.bottom() + MARGIN)
                .with_max_y(controls.top() - MARGIN),
            controls,
            5,
        );
    }
    let side = space
        .height()
        .min(space.width() - TEXT_EMS * type_size - 3.0 * MARGIN);
    let board = Rect::from_min_size(space.min, Vec2::splat(side));
    let beside = space.with_min_x(board.right() + MARGIN);
    let in_one_row = space.height() - side >= rows(1.0);
    let controls = if in_one_row { space } else { beside }
        .with_min_y(space.bottom() - rows(if in_one_row { 1.0 } else { 2.0 }) + MARGIN);
    (
        board,
        beside.with_max_y(controls.top() - MARGIN),
        controls,
        if in_one_row { CONTROLS + 1 } else { 5 },
    )
}

pub(super) fn key_action(ui: &Ui) -> Option<Action> {
    let keys: [(&[Key], Action); 5] = [
        (&[Key::B, Key::Period], Action::Blank),
        (&[Key::N], Action::Skip),
        (&[Key::H], Action::Tutor(Event::Hint)),
        (&[Key::R], Action::Tutor(Event::Restart)),
        (&[Key::D], Action::Demo),
    ];
    let clicked = kit::clicker(ui).map(|forward| {
        if forward {
            Action::Forward
        } else {
            Action::Back
        }
    });
    clicked.or_else(|| {
        keys.into_iter()
            .find(|(keys, _)| kit::shortcut(ui, keys))
            .map(|(_, action)| action)
    })
}
