//! Animation from the difference between two boards. A piece that was refused glides home by the same means.

use eframe::egui::{Color32, Pos2, Ui, emath};

use super::Placed;
use crate::diagram::art;
use crate::rules::{Board, Piece, Role, Square};
use crate::ui::{Look, kit};

const SECONDS: f64 = 0.2;

#[derive(Clone, Copy)]
enum Start {
    Square(Square),
    /// The top left corner of a piece that was let go.
    Point(Pos2),
    /// It leans toward this square and comes back.
    Toward(Square),
}

/// The pieces that are on their way from one square to another.
#[derive(Default)]
pub struct Motion {
    board: Option<Board>,
    began: f64,
    /// The pieces under way, by the square where they will stand.
    arriving: Vec<(Square, Start)>,
    fading: Vec<(Square, Piece)>,
}

impl Motion {
    fn begin(&mut self, ui: &Ui, arriving: Vec<(Square, Start)>, fading: Vec<(Square, Piece)>) {
        (self.began, self.arriving, self.fading) = (ui.input(|input| input.time), arriving, fading);
        ui.ctx().request_repaint();
    }

    pub fn drop_at(&mut self, ui: &Ui, from: Square, corner: Pos2) {
        self.begin(ui, vec![(from, Start::Point(corner))], Vec::new());
    }

    pub fn nudge(&mut self, ui: &Ui, from: Square, to: Square) {
        self.begin(ui, vec![(from, Start::Toward(to))], Vec::new());
    }

    /// Takes note of the board to show, and returns whether it has changed.
    pub fn follow(&mut self, ui: &Ui, board: &Board) -> bool {
        let Some(before) = self
            .board
            .replace(board.clone())
            .filter(|before| before != board)
        else {
            // The frame after a drop may be late, and must still count as the drop's.
            if self.progress(ui) >= 1.0 {
                self.arriving.clear();
            }
            return false;
        };
        let mut gone: Vec<(Square, Piece)> = before
            .iter()
            .filter(|(at, piece)| board.piece_at(*at) != Some(*piece))
            .collect();
        let mut arriving = Vec::new();
        for (to, piece) in board
            .iter()
            .filter(|(at, piece)| before.piece_at(*at) != Some(*piece))
        {
            let promoted = |from: Square, old: Piece| {
                old == Role::Pawn.of(piece.color) && from.distance(to) == 1
            };
            let sources = gone
                .iter()
                .enumerate()
                .filter(|(_, (from, old))| *old == piece || promoted(*from, *old));
            let Some((index, _)) =
                sources.min_by_key(|(_, (from, old))| (*old != piece, from.distance(to)))
            else {
                continue;
            };
            let (from, _) = gone.swap_remove(index);
            let dropped = self
                .arriving
                .iter()
                .find(|(home, start)| *home == from && matches!(start, Start::Point(_)));
            arriving.push((to, dropped.map_or(Start::Square(from), |(_, start)| *start)));
        }
        self.begin(ui, arriving, gone);
        true
    }

    fn progress(&self, ui: &Ui) -> f32 {
        if Look::of(ui).motion {
            ((ui.input(|input| input.time) - self.began) / SECONDS).min(1.0) as f32
        } else {
            1.0
        }
    }

    /// Paints every piece. The one in the hand leaves a ghost.
    pub fn paint(&self, ui: &Ui, board: &Board, placed: Placed, carried: Option<Square>) {
        let progress = if self.arriving.is_empty() && self.fading.is_empty() {
            1.0
        } else {
            self.progress(ui)
        };
        let moving = if progress < 1.0 {
            self.arriving.as_slice()
        } else {
            &[]
        };
        let paint = |piece: Piece, rect, opacity: f32| {
            kit::paint_art(
                ui,
                art::piece(piece),
                rect,
                Color32::WHITE.gamma_multiply(opacity),
            )
        };
        if progress < 1.0 {
            self.fading
                .iter()
                .for_each(|(square, piece)| paint(*piece, placed.rect(*square), 1.0 - progress));
            ui.ctx().request_repaint();
        }
        for (square, piece) in board
            .iter()
            .filter(|(square, _)| moving.iter().all(|(to, _)| to != square))
        {
            paint(
                piece,
                placed.rect(square),
                if carried == Some(square) { 0.3 } else { 1.0 },
            );
        }
        for (to, start) in moving {
            let (home, left) = (placed.rect(*to), 1.0 - emath::easing::cubic_out(progress));
            let offset = match *start {
                Start::Square(from) => (placed.rect(from).min - home.min) * left,
                Start::Point(corner) => (corner - home.min) * left,
                Start::Toward(target) => {
                    (placed.rect(target).min - home.min).normalized()
                        * placed.unit
                        * 0.45
                        * (progress * std::f32::consts::PI).sin()
                }
            };
            board
                .piece_at(*to)
                .into_iter()
                .for_each(|piece| paint(piece, home.translate(offset), 1.0));
        }
    }
}
