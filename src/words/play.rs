//! Endings, answers to a draw offer and hints, as sentences and marks.

mod coach;

pub use coach::{moment_step, moment_title, remark};

use super::question;
use crate::diagram::{Mark, Tone};
use crate::explain::Explanation;
use crate::i18n::{Text, say};
use crate::lesson::Win;
use crate::play::{Declined, GameState, Idea, Outcome};
use crate::rules::{Claim, Ending, Move, Position, destination, origin};

/// Who has won, said to the learner where there is only one.
pub fn result(table: &GameState, outcome: Outcome) -> Text {
    match outcome.winner() {
        None => say!("play-drawn"),
        Some(side) if table.options.computer.is_none() => say!("play-wins", side = side),
        Some(side) if table.is_person(side) => say!("play-you-win"),
        Some(_) => say!("play-computer-wins"),
    }
}

/// The ending's name, and why it holds.
pub fn ending(table: &GameState, outcome: Outcome) -> (Text, Explanation) {
    let position = table.position();
    let no_move = || say!("play-end-no-move", side = position.turn()).into();
    let (name, told): (&str, Explanation) = match outcome {
        Outcome::Ended(Ending::Checkmate { .. }) => ("checkmate", question::state(position)),
        Outcome::Ended(Ending::Stalemate) if position.king().is_none() => ("no-move", no_move()),
        Outcome::Ended(Ending::Stalemate) => ("stalemate", question::state(position)),
        Outcome::Ended(Ending::InsufficientMaterial) => ("material", say!("fact-dead").into()),
        Outcome::Ended(Ending::FivefoldRepetition) => ("fivefold", say!("fact-fivefold").into()),
        Outcome::Ended(Ending::SeventyFiveMoves) => {
            ("seventy-five", say!("fact-seventy-five").into())
        }
        Outcome::Claimed(Claim::Repetition) => ("repetition", say!("fact-repetition").into()),
        Outcome::Claimed(Claim::FiftyMoves) => ("fifty", say!("fact-fifty-moves").into()),
        Outcome::Agreed => ("agreed", say!("play-end-agreed").into()),
        Outcome::Resigned { loser } => ("resigned", say!("play-end-resigned", side = loser).into()),
        Outcome::ResignedToBareKing { side } => {
            let why = say!("fact-cannot-mate", side = !side);
            (
                "resigned",
                say!("play-end-resigned", side = side).then(&why).into(),
            )
        }
        Outcome::Won {
            by: Win::Immobilise,
            ..
        } => ("no-move", no_move()),
        Outcome::Won {
            by: Win::CaptureAll,
            winner,
        } => ("captured", say!("play-end-captured", side = winner).into()),
        Outcome::Won {
            by: Win::Promote,
            winner,
        } => (
            "promoted",
            say!("play-end-promoted", man = winner.pawn()).into(),
        ),
        Outcome::Won {
            by: Win::PromoteSafely,
            winner,
        } => (
            "promoted",
            say!("play-end-promoted-safely", man = winner.pawn()).into(),
        ),
    };
    (say!("play-ending", ending = name), told)
}

pub fn declined(why: Declined) -> Text {
    match why {
        Declined::Ahead => say!("play-declined-ahead"),
        Declined::TooEarly => say!("play-declined-early"),
    }
}

/// The first hint is the idea, the second the piece and any later one the move.
pub fn hint(table: &GameState, mv: Move, idea: Idea, asked: u8) -> Explanation {
    let position = table.position();
    let (piece, from, to) = (mv.role(), origin(mv), destination(mv));
    match asked {
        ..=1 => self::idea(position, idea),
        2 => Explanation::new(
            say!("hint-piece", piece = piece, square = from),
            [Mark::Ring(from, Tone::Hint)],
        ),
        _ => {
            let text = say!("hint-move", piece = piece, from = from, to = to);
            let choice = mv
                .promotion()
                .filter(|_| !table.wins().races(position.turn()));
            let choice = choice.map(|piece| say!("hint-promotion", piece = piece));
            Explanation::new(
                choice.iter().fold(text, Text::then),
                [Mark::of_move(mv, Tone::Hint)],
            )
        }
    }
}

fn idea(position: &Position, idea: Idea) -> Explanation {
    let name = match idea {
        Idea::Rescue(square) => {
            let piece = crate::explain::board::role_at(position, square);
            let text = say!("play-idea-rescue", piece = piece, square = square);
            return Explanation::new(text, [Mark::Ring(square, Tone::Danger)]);
        }
        Idea::Win => "win",
        Idea::EscapeCheck => "escape",
        Idea::StopWin => "stop",
        Idea::Capture => "capture",
        Idea::Promote => "promote",
        Idea::Castle => "castle",
        Idea::Centre => "centre",
        Idea::Develop => "develop",
        Idea::Check => "check",
        Idea::Improve => "improve",
    };
    say!("play-idea", idea = name).into()
}
