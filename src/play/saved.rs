//! An unfinished game as it is stored in a learner's record.

use serde::{Deserialize, Serialize};

use super::{Kind, Level, Options, Table};
use crate::rules::{Color, notation};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// The start, so that a mini-game which its author has since changed is not misread.
    fen: String,
    /// UCI, with spaces between.
    moves: String,
    /// The computer's level; none for two people.
    level: Option<u8>,
    plays_black: bool,
    coach: bool,
    seed: u32,
}

impl Table {
    /// None where there is nothing to come back to: the game is over, or nobody has moved.
    pub fn saved(&self) -> Option<Saved> {
        let moves = self.game().history().iter().map(|(_, mv)| notation::uci(*mv));
        (self.outcome().is_none() && self.can_take_back()).then(|| Saved {
            fen: self.game().start().fen(),
            moves: moves.collect::<Vec<_>>().join(" "),
            level: self.options.computer.map(Level::number),
            plays_black: self.options.side.is_black(),
            coach: self.options.coach,
            seed: self.seed,
        })
    }
}

impl Saved {
    /// The game as far as its moves are legal; none if it began from another position.
    pub fn resume(&self, kind: &Kind) -> Option<Table> {
        let level = |number: u8| Level::ALL.into_iter().rfind(|level| level.number() <= number.max(1));
        let side = Color::from_black(self.plays_black);
        let options = Options { computer: self.level.and_then(level), side, coach: self.coach };
        let mut table = Table::new(kind.clone(), options, self.seed);
        for attempt in self.moves.split_whitespace().map_while(notation::parse_uci) {
            if table.attempt(attempt).is_err() {
                break;
            }
        }
        (kind.start().fen() == self.fen).then_some(table)
    }
}
