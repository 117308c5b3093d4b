//! Setting up a position: the trays, the side to move and the rights to castle.

use eframe::egui::{Ui, Vec2};

use super::Demo;
use crate::diagram::art;
use crate::i18n::say;
use crate::rules::{CastlingSide, Color, File, Piece, Position, Role, Square, wing_name};
use crate::ui::kit::{self, Button, Style};
use crate::ui::{Cx, Sound};

/// What a tap on a square does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Held {
    /// It picks up the piece there.
    Nothing,
    Piece(Piece),
    Bin,
}

const LARGEST_PIECE: f32 = 60.0;
const TRAY: [Role; 6] = [
    Role::King,
    Role::Queen,
    Role::Rook,
    Role::Bishop,
    Role::Knight,
    Role::Pawn,
];

impl Demo {
    /// Placing a piece on its like takes it off again.
    pub(super) fn use_held(&mut self, at: Square, cx: &Cx) {
        match self.held {
            Held::Nothing => return,
            Held::Piece(piece) if self.scene().board().piece_at(at) != Some(piece) => {
                self.change(|scene| scene.place(at, piece));
            }
            Held::Piece(_) | Held::Bin => self.change(|scene| scene.remove(at)),
        }
        cx.sounds().play(Sound::Move);
    }

    pub(super) fn trays(&mut self, ui: &mut Ui, cx: &Cx, cramped: bool) {
        // Where the trays are all that shows, a finger on them must scroll to the rest.
        let scrolls = cramped && ui.input(|input| input.has_touch_screen());
        let size = Vec2::splat((kit::strip_width(ui, TRAY.len())).min(LARGEST_PIECE));
        // Each tray is on its own side of the board.
        for side in [!self.view, self.view] {
            let pieces = TRAY.map(|role| role.of(side));
            let buttons = pieces.map(|piece| {
                let button = Button::new(say!("demo-tray-piece", man = piece))
                    .art(art::piece(piece))
                    .icon_only();
                let button = if scrolls { button } else { button.draggable() };
                button
                    .at_least(size)
                    .selected(self.held == Held::Piece(piece))
            });
            for (piece, response) in pieces.into_iter().zip(kit::strip(ui, buttons)) {
                let released = ui
                    .ctx()
                    .pointer_interact_pos()
                    .filter(|_| response.drag_stopped());
                if response.dragged() {
                    self.board.carry(ui, piece);
                } else if let Some(at) = released.and_then(|point| self.board.square_at(point)) {
                    self.change(|scene| scene.place(at, piece));
                    cx.sounds().play(Sound::Move);
                } else if response.clicked()
                    || released.is_some_and(|point| response.rect.contains(point))
                {
                    // A finger that wobbles is still tapping.
                    self.held = if self.held == Held::Piece(piece) {
                        Held::Nothing
                    } else {
                        Held::Piece(piece)
                    };
                    self.board.select(None);
                }
            }
        }
        let hands = [
            Button::new(say!("demo-hand"))
                .icon("hand")
                .selected(self.held == Held::Nothing),
            Button::new(say!("demo-remove"))
                .icon("bin")
                .selected(self.held == Held::Bin),
        ];
        match (
            kit::choose(ui, hands.map(Button::compact)),
            self.board.in_hand(),
        ) {
            (Some(0), _) => self.held = Held::Nothing,
            (Some(_), Some(at)) => self.change(|scene| scene.remove(at)),
            (Some(_), None) => self.held = Held::Bin,
            (None, _) => {}
        }
        let boards =
            [say!("demo-clear"), say!("demo-start")].map(|name| Button::new(name).compact());
        if let Some(index) = kit::choose(ui, boards) {
            self.replace(
                if index == 0 {
                    Position::empty()
                } else {
                    Position::start()
                }
                .into(),
            );
        }
        if let Some(side) = choose_turn(ui, self.scene().turn()) {
            self.change(|scene| scene.set_turn(side));
        }
    }

    pub(super) fn castling(&mut self, ui: &mut Ui) {
        let possible = Position::possible_castling(self.scene().board());
        if possible.is_empty() {
            kit::text(ui, &say!("demo-tray-help"), Style::Small);
            return;
        }
        kit::text(ui, &say!("demo-castling"), Style::Strong);
        for side in [Color::White, Color::Black] {
            let wings = [
                (CastlingSide::QueenSide, File::A),
                (CastlingSide::KingSide, File::H),
            ]
            .map(|(wing, file)| (wing_name(wing), Square::from_coords(file, side.backrank())));
            if !possible.intersects(side.backrank()) {
                continue;
            }
            let buttons = wings.map(|(wing, corner)| {
                Button::new(say!("demo-wing", wing = wing))
                    .named(say!("demo-may-castle", side = side, wing = wing))
                    .art(art::piece(side.rook()))
                    .compact()
                    .enabled(possible.contains(corner))
                    .selected(self.scene().castling().contains(corner))
            });
            if let Some((_, corner)) = kit::choose(ui, buttons).and_then(|index| wings.get(index)) {
                self.change(|scene| scene.toggle_castling(*corner));
            }
        }
    }
}

pub(super) fn choose_turn(ui: &mut Ui, turn: Color) -> Option<Color> {
    kit::text(ui, &say!("demo-turn"), Style::Strong);
    choose_colour(ui, Some(turn))
}

pub(super) fn choose_colour(ui: &mut Ui, selected: Option<Color>) -> Option<Color> {
    let buttons = [Color::White, Color::Black].map(|side| {
        Button::new(say!("play-side", side = side))
            .art(art::piece(side.king()))
            .compact()
            .selected(Some(side) == selected)
    });
    kit::choose(ui, buttons).map(|index| Color::from_white(index == 0))
}
