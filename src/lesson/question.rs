//! Questions with choices. Apart from `Ask::Written`, the rules give both the choices and the answer.

use super::Selector;
use crate::diagram::{Mark, Tone};
use crate::i18n::Text;
use crate::rules::{
    Attempt, CastlingSide, Claim, Color, Ending, Game, Move, Refusal, Role, Square, value,
};

/// A question answered by choosing.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub ask: Ask,
    pub choices: Vec<Choice>,
    /// The index of the right choice.
    pub answer: usize,
}

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Colour(Square),
    Square(Square),
    Piece(Square),
    Value(Square),
    Count(Selector),
    Legal(Attempt),
    Defended(Square),
    Exchange(Move),
    Ahead,
    Check,
    /// Check or mate, for a learner who has not met stalemate.
    Mate,
    State,
    Castle(CastlingSide),
    CanMate(Color),
    Claim,
    Written,
}

/// One of the answers on offer.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// The id of a message: Irish answers with the question's own verb, not with a bare yes or no.
    Named(&'static str),
    Square(Square),
    Piece(Role),
    Points(i32),
    Number(usize),
    Written(Text),
}

impl Ask {
    /// Marks that show what the question is about.
    pub fn marks(self) -> Vec<Mark> {
        match self {
            Self::Square(at) | Self::Piece(at) | Self::Value(at) | Self::Defended(at) => {
                vec![Mark::Ring(at, Tone::Guide)]
            }
            Self::Legal(attempt) => vec![Mark::Arrow(attempt.from, attempt.to, Tone::Guide)],
            Self::Exchange(mv) => vec![Mark::of_move(mv, Tone::Guide)],
            _ => Vec::new(),
        }
    }
}

fn named(ids: &[&'static str], right: usize) -> (Vec<Choice>, Choice) {
    (
        ids.iter().copied().map(Choice::Named).collect(),
        Choice::Named(ids[right]),
    )
}

fn sign(amount: i32) -> usize {
    (1 - amount.signum()) as usize
}

impl Question {
    /// None where the question makes no sense in the position: no piece on its square, or a king's value.
    pub fn from_rules(ask: Ask, game: &Game) -> Option<Self> {
        let now = game.position();
        let yes_or_no = |ids: [&'static str; 2], yes: bool| named(&ids, usize::from(!yes));
        let (choices, right) = match ask {
            Ask::Colour(at) => yes_or_no(["choice-light", "choice-dark"], at.is_light()),
            Ask::Square(at) => (
                look_alikes(at).into_iter().map(Choice::Square).collect(),
                Choice::Square(at),
            ),
            Ask::Piece(at) => (
                Role::ALL.map(Choice::Piece).to_vec(),
                Choice::Piece(now.board().role_at(at)?),
            ),
            Ask::Value(at) => (
                [1, 3, 5, 9].map(Choice::Points).to_vec(),
                Choice::Points(value(now.board().role_at(at)?)),
            ),
            Ask::Count(select) => {
                let count = select.squares(now).count();
                // The position settles where the answer stands among its neighbours.
                let lowest = count
                    .saturating_sub(fastrand::Rng::with_seed(now.board().occupied().0).usize(..4));
                (
                    (lowest..lowest + 4).map(Choice::Number).collect(),
                    Choice::Number(count),
                )
            }
            Ask::Legal(attempt) => {
                let legal = matches!(now.attempt(attempt), Ok(_) | Err(Refusal::PromotionMissing));
                yes_or_no(["choice-legal", "choice-illegal"], legal)
            }
            Ask::Defended(at) => {
                let defenders = now.attackers(at, now.board().color_at(at)?);
                yes_or_no(["choice-defended", "choice-undefended"], defenders.any())
            }
            Ask::Exchange(mv) => named(
                &["choice-gain", "choice-even", "choice-loss"],
                sign(now.exchange(mv)),
            ),
            Ask::Ahead => {
                let lead = now.points(Color::White) - now.points(Color::Black);
                named(
                    &["choice-white", "choice-level", "choice-black"],
                    sign(lead),
                )
            }
            Ask::Check => now
                .king()
                .map(|_| yes_or_no(["choice-in-check", "choice-not-in-check"], now.is_check()))?,
            Ask::Mate => now
                .is_check()
                .then(|| yes_or_no(["choice-check", "choice-checkmate"], now.can_move()))?,
            Ask::State => {
                let right = 2 * usize::from(!now.is_check())
                    + usize::from(now.is_check() != now.can_move());
                named(
                    &[
                        "choice-check",
                        "choice-checkmate",
                        "choice-stalemate",
                        "choice-play-on",
                    ],
                    right,
                )
            }
            Ask::Castle(side) => now.king().map(|_| castling(game, side))?,
            Ask::CanMate(side) => yes_or_no(
                ["choice-can-mate", "choice-cannot-mate"],
                now.can_mate(side),
            ),
            Ask::Claim => {
                let right = match (game.ending(), game.claim()) {
                    (Some(Ending::Checkmate { .. }), _) | (None, None) => 0,
                    (None, Some(Claim::Repetition)) => 1,
                    (None, Some(Claim::FiftyMoves)) => 2,
                    (Some(_), _) => 3,
                };
                named(
                    &[
                        "choice-no-draw",
                        "choice-repetition",
                        "choice-fifty-moves",
                        "choice-drawn",
                    ],
                    right,
                )
            }
            Ask::Written => return None,
        };
        let answer = choices.iter().position(|choice| *choice == right)?;
        Some(Self {
            ask,
            choices,
            answer,
        })
    }

    /// Whether a choice is right. Castling can be forbidden for several reasons at once, and each counts.
    pub fn accepts(&self, index: usize, game: &Game) -> bool {
        let (Ask::Castle(side), now) = (self.ask, game.position()) else {
            return index == self.answer;
        };
        let attacked = |square: Square| now.attackers(square, !now.turn()).any();
        match self.choices.get(index) {
            Some(Choice::Named(HAS_MOVED)) => !now.has_castling_right(now.turn(), side),
            Some(Choice::Named(PIECE_BETWEEN)) => now.castling_path(side).intersects(
                now.board()
                    .occupied()
                    .without(now.king().unwrap_or(Square::E1)),
            ),
            Some(Choice::Named(IN_CHECK)) => now.is_check(),
            Some(Choice::Named(THROUGH_ATTACK)) => attacked(side.rook_to(now.turn())),
            Some(Choice::Named(INTO_ATTACK)) => attacked(side.king_to(now.turn())),
            _ => index == self.answer,
        }
    }
}

const MAY_CASTLE: &str = "choice-may-castle";
const HAS_MOVED: &str = "choice-has-moved";
const PIECE_BETWEEN: &str = "choice-piece-between";
const IN_CHECK: &str = "choice-castles-in-check";
const THROUGH_ATTACK: &str = "choice-castles-through";
const INTO_ATTACK: &str = "choice-castles-into";

/// Six choices would not fit beside their question, so it gets the four that the position makes tempting.
fn castling(game: &Game, side: CastlingSide) -> (Vec<Choice>, Choice) {
    let now = game.position();
    let right = match now.castle(side) {
        Ok(_) => MAY_CASTLE,
        Err(Refusal::CastlesBlocked { .. }) => PIECE_BETWEEN,
        Err(Refusal::CastlesInCheck { .. }) => IN_CHECK,
        Err(Refusal::CastlesThroughAttack { .. }) => THROUGH_ATTACK,
        Err(Refusal::CastlesIntoAttack { .. }) => INTO_ATTACK,
        Err(_) => HAS_MOVED,
    };
    let is_threatened = now
        .attacked_by(!now.turn())
        .intersects(now.turn().backrank());
    let ids = if is_threatened && ![HAS_MOVED, PIECE_BETWEEN].contains(&right) {
        [MAY_CASTLE, IN_CHECK, THROUGH_ATTACK, INTO_ATTACK]
    } else {
        [MAY_CASTLE, HAS_MOVED, PIECE_BETWEEN, IN_CHECK]
    };
    (ids.map(Choice::Named).to_vec(), Choice::Named(right))
}

/// The square with those that a learner takes it for: read from the other side, or with the letters or numbers backward.
fn look_alikes(square: Square) -> [Square; 4] {
    let mut squares = [
        square,
        square.flip_horizontal(),
        square.flip_vertical(),
        square.rotate_180(),
    ];
    squares.sort_by_key(|square| (square.file(), square.rank()));
    squares
}
