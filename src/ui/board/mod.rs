//! The board widget. It borrows what to show and returns what the user tried; it never moves a piece itself.

mod motion;
mod picker;
mod speech;

use eframe::egui::{
    self, Color32, CursorIcon, FocusDirection, Key, Modifiers, PointerButton, Pos2, Rect, Role,
    Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use motion::Motion;

use super::{Look, kit};
use crate::diagram::{Diagram, Geometry, Mark, Tone, art};
use crate::explain;
use crate::i18n::say;
use crate::rules::{Attempt, Position, Refusal, Square};

/// What the user may do on the board.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// Only look; screen readers can still walk the squares.
    None,
    /// Move by the rules of this position, with dots and the promotion picker. Illegal attempts come back too.
    Moves(&'a Position),
    /// Carry any piece anywhere, also off the board.
    Free,
    /// As `Free` for a drag, but a tap is only a tap on its square.
    Place,
    /// Tap squares.
    Squares,
    /// Tap for a ring and drag for an arrow.
    Draw,
}

impl Input<'_> {
    fn carries(self) -> bool {
        matches!(self, Self::Moves(_) | Self::Free | Self::Place)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Attempt(Attempt),
    Tap(Square),
    /// With `Input::Free` or `Place`, a piece was dropped outside the board.
    Removed(Square),
    /// From `Input::Draw`, or a right-drag where there is a `pen`. A ring where the squares are the same.
    Drawn(Square, Square),
}

#[derive(Default)]
pub struct BoardView {
    /// The tone of an arrow while it is being drawn. With one, the right button draws too.
    pub pen: Option<Tone>,
    /// A pawn becomes a queen without the picker.
    pub always_queen: bool,
    selected: Option<Square>,
    /// The square whose piece is in the hand.
    carried: Option<Square>,
    /// The square where a drawn arrow starts.
    drawing: Option<Square>,
    /// The one square that Tab reaches; the arrow keys move it.
    cursor: Option<Square>,
    /// Where the button or the finger went down.
    pressed: Option<Square>,
    promoting: Option<Attempt>,
    motion: Motion,
    placed: Option<Placed>,
    has_focus: bool,
    speech: speech::Speech,
}

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
struct Placed {
    origin: Pos2,
    unit: f32,
    geometry: Geometry,
}

impl Placed {
    /// Squares get a whole number of pixels, so that they are all alike.
    fn new(ui: &Ui, rect: Rect, geometry: Geometry) -> Self {
        let scale = ui.pixels_per_point();
        let unit = (rect.size().min_elem() / geometry.side() * scale)
            .floor()
            .max(1.0)
            / scale;
        let first = ((rect.center().to_vec2() - Vec2::splat(4.0 * unit)) * scale).round() / scale;
        Self {
            origin: (first - Vec2::splat(geometry.margin() * unit)).to_pos2(),
            unit,
            geometry,
        }
    }

    fn rect(self, square: Square) -> Rect {
        Rect::from_min_size(
            self.origin + Vec2::from(self.geometry.corner(square)) * self.unit,
            Vec2::splat(self.unit),
        )
    }

    fn square_at(self, point: Pos2) -> Option<Square> {
        self.geometry
            .square_at(((point - self.origin) / self.unit).into())
    }
}

impl BoardView {
    /// The square of the piece that is carried, chosen or waiting to be promoted.
    pub fn in_hand(&self) -> Option<Square> {
        self.promoting
            .map(|attempt| attempt.from)
            .or(self.carried)
            .or(self.selected)
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn select(&mut self, square: Option<Square>) {
        self.selected = square;
    }

    /// For dropping a piece from a tray.
    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        self.placed?.square_at(point)
    }

    /// Paints a piece from a tray under the pointer, above everything else.
    pub fn carry(&self, ui: &mut Ui, piece: crate::rules::Piece) {
        if let Some((placed, point)) = self.placed.zip(ui.ctx().pointer_interact_pos()) {
            let mut above = ui.new_child(
                egui::UiBuilder::new()
                    .layer_id(egui::LayerId::new(egui::Order::Tooltip, ui.unique_id())),
            );
            above.set_clip_rect(ui.ctx().content_rect());
            kit::paint_art(
                &above,
                art::piece(piece),
                Rect::from_center_size(point, Vec2::splat(placed.unit)),
                Color32::WHITE,
            );
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        diagram: &Diagram,
        input: Input,
    ) -> Option<Gesture> {
        let look = Look::of(ui);
        // On a phone the squares need the frame's room, and the coordinates move into them.
        let is_tight =
            diagram.coordinates && rect.size().min_elem() < diagram.geometry().side() * kit::TARGET;
        let mut shown = Diagram {
            coordinates: diagram.coordinates && !is_tight,
            ..diagram.clone()
        };
        let placed = *self.placed.insert(Placed::new(ui, rect, shown.geometry()));
        if self.motion.follow(ui, &diagram.board) || !input.carries() {
            (self.selected, self.carried, self.promoting) = (None, None, None);
        }
        if let (Some(from), Input::Moves(position)) = (self.carried.or(self.selected), input) {
            shown.marks.retain(|mark| !matches!(mark, Mark::Dot(_)));
            shown
                .marks
                .splice(0..0, position.destinations(from).into_iter().map(Mark::Dot));
        }
        let under_pointer = ui
            .ctx()
            .pointer_interact_pos()
            .and_then(|point| placed.square_at(point));
        if let Some((from, to)) = self.drawing.zip(under_pointer) {
            let tone = self.pen.unwrap_or(Tone::Guide);
            shown.marks.push(if from == to {
                Mark::Ring(from, tone)
            } else {
                Mark::Arrow(from, to, tone)
            });
        }
        let group = egui::UiBuilder::new()
            .id_salt("board")
            .max_rect(rect)
            .accessibility_role(Role::Group);
        let mut ui =
            ui.new_child(group.accessibility_label(say!("board-name").joined(look.view, " / ")));
        self.paint(&ui, &shown, placed, under_pointer);
        if is_tight {
            kit::paint_shapes(
                &ui,
                placed.origin,
                placed.unit,
                placed.geometry.inner_coordinates(look.palette),
            );
        }
        let gesture = self
            .sense(&ui, &shown, placed, input)
            .or_else(|| self.hear(&ui, &shown, input));
        self.speak(&ui, diagram);
        let gesture = match (gesture, input) {
            (Some(Gesture::Attempt(attempt)), Input::Moves(position))
                if position.attempt(attempt) == Err(Refusal::PromotionMissing) =>
            {
                self.promoting = (!self.always_queen).then_some(attempt);
                let queen = Attempt {
                    promotion: Some(crate::rules::Role::Queen),
                    ..attempt
                };
                self.always_queen.then_some(Gesture::Attempt(queen))
            }
            _ => gesture,
        };
        gesture.or_else(|| {
            picker::show(&mut ui, &mut self.promoting, diagram, placed).map(Gesture::Attempt)
        })
    }

    fn paint(&self, ui: &Ui, shown: &Diagram, placed: Placed, under_pointer: Option<Square>) {
        let palette = Look::of(ui).palette;
        let ink = kit::color(palette.ink);
        kit::paint_shapes(ui, placed.origin, placed.unit, shown.under_pieces(palette));
        if let Some(square) = self.carried.or(self.selected) {
            let (fill, edge) = (
                kit::color(palette.gold).gamma_multiply(0.7),
                Stroke::new(placed.unit * 0.055, ink),
            );
            ui.painter()
                .rect(placed.rect(square), 0, fill, edge, StrokeKind::Inside);
        }
        if let Some(square) = under_pointer.filter(|_| self.carried.is_some()) {
            ui.painter().rect_stroke(
                placed.rect(square),
                0,
                Stroke::new(placed.unit * 0.05, kit::color(palette.halo)),
                StrokeKind::Inside,
            );
        }
        self.motion.paint(ui, &shown.board, placed, self.carried);
        kit::paint_shapes(ui, placed.origin, placed.unit, shown.over_pieces(palette));
        if let Some((piece, point)) = self
            .carried
            .and_then(|from| shown.board.piece_at(from))
            .zip(ui.ctx().pointer_interact_pos())
        {
            kit::paint_art(
                ui,
                art::piece(piece),
                Rect::from_center_size(point, Vec2::splat(placed.unit * 1.15)),
                Color32::WHITE,
            );
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    fn sense(&mut self, ui: &Ui, shown: &Diagram, placed: Placed, input: Input) -> Option<Gesture> {
        let view = Look::of(ui).view;
        let id = |square: Square| ui.make_persistent_id(square);
        let own_men = if let Input::Moves(position) = input {
            position.us()
        } else {
            shown.board.occupied()
        };
        let mut cursor = self.cursor.or(own_men.first()).unwrap_or(Square::E4);
        // The focus may be on any square, left there by the board of the step before.
        let focused = ui.memory(|memory| memory.focused());
        self.has_focus = focused
            .is_some_and(|focused| Square::ALL.into_iter().any(|square| id(square) == focused));
        if self.has_focus {
            cursor = self.steer(ui, cursor, placed);
            ui.memory_mut(|memory| memory.request_focus(id(cursor)));
        }
        let mut gesture = None;
        for square in Square::ALL {
            let sense = if square == cursor {
                Sense::click_and_drag()
            } else {
                Sense::CLICK | Sense::DRAG
            };
            let response = ui.interact(placed.rect(square), id(square), sense);
            response.widget_info(|| {
                let name = explain::board::square(shown, square).joined(view, " / ");
                WidgetInfo::selected(Role::Button, true, self.selected == Some(square), name)
            });
            kit::focus_ring(ui, &response, 0.0);
            if self.promoting.is_some() {
                continue;
            }
            let draws = |button: PointerButton| match button {
                PointerButton::Primary => matches!(input, Input::Draw),
                _ => self.pen.is_some(),
            };
            let lifts = input.carries() && shown.board.occupied().contains(square);
            if [PointerButton::Primary, PointerButton::Secondary]
                .into_iter()
                .any(|button| response.drag_started_by(button) && draws(button))
            {
                self.drawing = Some(square);
            } else if response.drag_started_by(PointerButton::Primary) && lifts {
                self.carried = Some(square);
            } else if response.clicked_by(PointerButton::Secondary) && self.pen.is_some() {
                gesture = Some(Gesture::Drawn(square, square));
            } else if response.clicked() {
                gesture = self.tap(ui, square, shown, input);
            }
            if response.drag_stopped() {
                gesture = self.release(ui, square, shown, input, placed);
            }
            if response.hovered()
                && self.carried.is_none()
                && (lifts && own_men.contains(square)
                    || matches!(input, Input::Squares | Input::Draw))
            {
                ui.ctx().set_cursor_icon(if lifts {
                    CursorIcon::Grab
                } else {
                    CursorIcon::PointingHand
                });
            }
        }
        if let Some(from) = self
            .flicked(ui, placed)
            .filter(|_| gesture.is_none() && self.promoting.is_none())
        {
            self.carried =
                Some(from).filter(|from| input.carries() && shown.board.occupied().contains(*from));
            self.drawing = Some(from).filter(|_| matches!(input, Input::Draw));
            gesture = self.release(ui, from, shown, input, placed);
        }
        // A touch can be cancelled without ever being released on a square.
        if !ui.input(|input| input.pointer.any_down()) {
            (self.carried, self.drawing) = (None, None);
        }
        gesture
    }

    /// The start of a drag that has just ended on another square. On a slow machine a quick drag
    /// is over before any frame has seen it under way, and egui then reports none.
    fn flicked(&mut self, ui: &Ui, placed: Placed) -> Option<Square> {
        let is_uncovered = ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
        let mut from = None;
        ui.input(|input| {
            for event in &input.events {
                if let egui::Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    ..
                } = event
                {
                    let square = placed.square_at(*pos).filter(|_| is_uncovered);
                    let start = std::mem::replace(&mut self.pressed, square.filter(|_| *pressed));
                    from = from.or(start.filter(|start| square.is_some_and(|end| end != *start)));
                }
            }
            from.filter(|_| !input.pointer.any_click())
        })
    }

    fn steer(&mut self, ui: &Ui, cursor: Square, placed: Placed) -> Square {
        let arrows = [
            (Key::ArrowLeft, -Vec2::X),
            (Key::ArrowRight, Vec2::X),
            (Key::ArrowUp, -Vec2::Y),
            (Key::ArrowDown, Vec2::Y),
        ];
        let mut cursor = cursor;
        for (key, direction) in arrows {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                cursor = placed
                    .square_at(placed.rect(cursor).center() + direction * placed.unit)
                    .unwrap_or(cursor);
                // Otherwise egui would also move the focus to the nearest widget that way.
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        *self.cursor.insert(cursor)
    }

    fn tap(&mut self, ui: &Ui, square: Square, shown: &Diagram, input: Input) -> Option<Gesture> {
        let is_own = match input {
            Input::None => return None,
            Input::Squares | Input::Place => return Some(Gesture::Tap(square)),
            Input::Draw => return Some(Gesture::Drawn(square, square)),
            Input::Moves(position) => position.us().contains(square),
            Input::Free => self.selected.is_none() && shown.board.occupied().contains(square),
        };
        match self.selected.take() {
            Some(from) if from == square => None,
            // So tapping the king and then his rook selects the rook.
            _ if is_own => {
                self.selected = Some(square);
                None
            }
            Some(from) => {
                self.motion.nudge(ui, from, square);
                Some(Gesture::Attempt(Attempt::new(from, square)))
            }
            // The rules refuse the other side's piece before they ask where it is going.
            None if shown.board.occupied().contains(square) => {
                Some(Gesture::Attempt(Attempt::new(square, square)))
            }
            None => Some(Gesture::Tap(square)),
        }
    }

    fn release(
        &mut self,
        ui: &Ui,
        from: Square,
        shown: &Diagram,
        input: Input,
        placed: Placed,
    ) -> Option<Gesture> {
        let point = ui.ctx().pointer_interact_pos()?;
        let to = placed.square_at(point);
        if self.drawing.take().is_some() {
            return to.map(|to| Gesture::Drawn(from, to));
        }
        let carried = self.carried.take().is_some();
        if to == Some(from) {
            // A finger that wobbles is still tapping.
            return self.tap(ui, from, shown, input);
        }
        carried.then_some(())?;
        self.selected = None;
        self.motion
            .drop_at(ui, from, point - vec2(0.5, 0.5) * placed.unit);
        match to {
            Some(to) => Some(Gesture::Attempt(Attempt::new(from, to))),
            None => matches!(input, Input::Free | Input::Place).then_some(Gesture::Removed(from)),
        }
    }
}
