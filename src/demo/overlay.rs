//! What the rules can show about a position, over the teacher's own drawings.

use super::Scene;
use crate::diagram::{Mark, Tone};
use crate::lesson::Selector;
use crate::rules::{Color, Square};

/// Which of the worked-out markings are switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlays {
    /// The piece whose moves are dotted, whichever side is to move.
    pub moves_of: Option<Square>,
    pub attacks: shakmaty::ByColor<bool>,
    pub undefended: bool,
    pub material: bool,
}

impl Overlays {
    pub fn marks(&self, scene: &Scene) -> Vec<Mark> {
        let Ok(position) = scene.position() else {
            return Vec::new();
        };
        let mut marks = Vec::new();
        for side in Color::ALL {
            if *self.attacks.get(side) {
                marks.extend(
                    position
                        .attacked_by(side)
                        .into_iter()
                        .map(|at| Mark::Attacked(at, side)),
                );
            }
            if self.undefended {
                marks.extend(
                    position
                        .undefended(side)
                        .into_iter()
                        .map(|at| Mark::Ring(at, Tone::Danger)),
                );
            }
        }
        if let Some(from) = self.moves_of.filter(|at| position.piece_at(*at).is_some()) {
            marks.push(Mark::Ring(from, Tone::Hint));
            marks.extend(
                Selector::Moves(from)
                    .squares(position)
                    .into_iter()
                    .map(Mark::Dot),
            );
        }
        marks
    }
}
