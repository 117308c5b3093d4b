//! The five levels. The lower ones err as beginners do: they look at their own move and forget the reply.

use fastrand::Rng;

use super::Wins;
use super::search::{SearchLimits, choose};
use crate::rules::{Color, Game, Move, Position, Role};
use crate::task::Task;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    One = 1,
    Two,
    Three,
    Four,
    Five,
}

/// Why the computer plays on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declined {
    Ahead,
    TooEarly,
}

struct Personality {
    limits: SearchLimits,
    /// The share of moves, per cent, made with no thought for the reply.
    hasty: u32,
    /// The largest random bonus for a move, in centipawns.
    noise: i32,
    /// The bonus for checks and queen moves.
    aggression: i32,
}

const ENDGAME_MEN: usize = 10;
const HASTY: SearchLimits = SearchLimits {
    depth: 1,
    captures: 0,
    nodes: 1_000,
};
const DEEPEST: SearchLimits = SearchLimits {
    depth: 24,
    captures: 8,
    nodes: 150_000,
};

impl Level {
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    pub fn number(self) -> u8 {
        self as u8
    }

    fn personality(self, position: &Position) -> Personality {
        let limits = |depth, nodes| SearchLimits {
            depth,
            captures: 6,
            nodes,
        };
        match self {
            Self::One => Personality {
                limits: HASTY,
                hasty: 100,
                noise: 400,
                aggression: 0,
            },
            Self::Two => Personality {
                limits: limits(1, 3_000),
                hasty: 40,
                noise: 50,
                aggression: 30,
            },
            Self::Three => Personality {
                limits: limits(2, 8_000),
                hasty: 15,
                noise: 30,
                aggression: 15,
            },
            Self::Four => Personality {
                limits: limits(3, 25_000),
                hasty: 4,
                noise: 16,
                aggression: 0,
            },
            // At full depth it would be no fair opponent, but an ending needs that.
            Self::Five if position.board().occupied().count() > ENDGAME_MEN => Personality {
                limits: limits(4, 60_000),
                hasty: 0,
                noise: 12,
                aggression: 0,
            },
            Self::Five => Personality {
                limits: DEEPEST,
                hasty: 0,
                noise: 8,
                aggression: 0,
            },
        }
    }

    pub(super) fn limits(self, position: &Position) -> SearchLimits {
        self.personality(position).limits
    }

    /// The same seed and game always give the same move.
    pub fn think(self, game: &Game, wins: &Wins, seed: u32) -> Task<Option<Move>> {
        let position = game.position();
        let mut rng = Rng::with_seed(u64::from(seed) << 32 | game.history().len() as u64).fork();
        let Personality {
            limits,
            hasty,
            noise,
            aggression,
        } = self.personality(position);
        let limits = if rng.u32(..100) < hasty {
            HASTY
        } else {
            limits
        };
        let mut moves = wins.choices(position);
        if self == Self::One {
            gentle(position, wins, &mut moves, rng.u32(..4) == 0);
        }
        // Noise would spoil the long, exact walk that mates a lone king.
        let noise = if self >= Self::Four && position.them().count() == 1 {
            0
        } else {
            noise
        };
        let bonus = |mv: Move| {
            let shows_off = mv.role() == Role::Queen || position.after(mv).is_check();
            (mv, rng.i32(0..=noise) + aggression * i32::from(shows_off))
        };
        choose(game, wins, limits, moves.into_iter().map(bonus).collect())
    }
}

/// The best that the search can do, with no noise: a position set as a task must be a real one.
pub(super) fn strongest(game: &Game, wins: &Wins) -> Task<Option<Move>> {
    let moves = wins.choices(game.position()).into_iter().map(|mv| (mv, 0));
    choose(game, wins, DEEPEST, moves.collect())
}

/// Level 1 overlooks most captures and winning promotions, and mates only a king who has nothing left.
fn gentle(position: &Position, wins: &Wins, moves: &mut Vec<Move>, is_alert: bool) {
    let mut prefer = |keep: &dyn Fn(&Move) -> bool| {
        if moves.iter().any(keep) {
            moves.retain(keep);
        }
    };
    prefer(&|mv| position.them().count() == 1 || !position.after(*mv).is_checkmate());
    prefer(&|mv| {
        is_alert || !(mv.is_capture() || mv.is_promotion() && wins.races(position.turn()))
    });
}

/// The points by which `side` leads, once the side to move has made its best capture.
pub(super) fn lead(position: &Position, side: Color) -> i32 {
    let pending = position.best_capture().map_or(0, |(_, won)| won);
    position.points(side) - position.points(!side)
        + if position.turn() == side {
            pending
        } else {
            -pending
        }
}

/// The computer, playing `side`, takes a draw when it is losing, or level in a long game.
pub(super) fn consider_draw(position: &Position, side: Color) -> Result<(), Declined> {
    match lead(position, side) {
        _ if !position.can_mate(side) => Ok(()),
        ..=-3 => Ok(()),
        1.. => Err(Declined::Ahead),
        _ if position.fullmoves() < 25 => Err(Declined::TooEarly),
        _ => Ok(()),
    }
}
