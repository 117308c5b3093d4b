//! Endings, the coach's remarks, hints and the moments to try again, as sentences and marks.

use super::feedback::Mood;
use super::{Told, question, say};
use crate::diagram::{Mark, Tone};
use crate::lesson::{Step, Win};
use crate::play::{Declined, Idea, Moment, Outcome, Principle, Remark, Table, undeveloped};
use crate::rules::{Bitboard, Claim, Ending, Move, Position, Role, destination, origin};
use crate::text::Text;

/// Who has won, said to the learner where there is only one.
pub fn result(table: &Table, outcome: Outcome) -> Text {
    match outcome.winner() {
        None => say!("play-drawn"),
        Some(side) if table.options.computer.is_none() => say!("play-wins", side = side),
        Some(side) if table.is_person(side) => say!("play-you-win"),
        Some(_) => say!("play-computer-wins"),
    }
}

/// The ending's name, and why it holds.
pub fn ending(table: &Table, outcome: Outcome) -> (Text, Told) {
    let position = table.position();
    let no_move = || say!("play-end-no-move", side = position.turn()).into();
    let (name, told): (&str, Told) = match outcome {
        Outcome::Ended(Ending::Checkmate { .. }) => ("checkmate", question::state(position)),
        Outcome::Ended(Ending::Stalemate) if position.king().is_none() => ("no-move", no_move()),
        Outcome::Ended(Ending::Stalemate) => ("stalemate", question::state(position)),
        Outcome::Ended(Ending::InsufficientMaterial) => ("material", say!("fact-dead").into()),
        Outcome::Ended(Ending::FivefoldRepetition) => ("fivefold", say!("fact-fivefold").into()),
        Outcome::Ended(Ending::SeventyFiveMoves) => ("seventy-five", say!("fact-seventy-five").into()),
        Outcome::Claimed(Claim::Repetition) => ("repetition", say!("fact-repetition").into()),
        Outcome::Claimed(Claim::FiftyMoves) => ("fifty", say!("fact-fifty-moves").into()),
        Outcome::Agreed => ("agreed", say!("play-end-agreed").into()),
        Outcome::Resigned { loser } => ("resigned", say!("play-end-resigned", side = loser).into()),
        Outcome::ResignedToBareKing { side } => {
            let why = say!("fact-cannot-mate", side = !side);
            ("resigned", say!("play-end-resigned", side = side).then(&why).into())
        }
        Outcome::Won { by: Win::Immobilise, .. } => ("no-move", no_move()),
        Outcome::Won { by: Win::CaptureAll, winner } => {
            ("captured", say!("play-end-captured", side = winner).into())
        }
        Outcome::Won { by: Win::Promote, winner } => {
            ("promoted", say!("play-end-promoted", man = winner.pawn()).into())
        }
        Outcome::Won { by: Win::PromoteSafely, winner } => {
            ("promoted", say!("play-end-promoted-safely", man = winner.pawn()).into())
        }
    };
    (say!("play-ending", ending = name), told)
}

pub fn declined(why: Declined) -> Text {
    match why {
        Declined::Ahead => say!("play-declined-ahead"),
        Declined::TooEarly => say!("play-declined-early"),
    }
}

/// Of `mv`, played in `position`. The marks belong to the position after it.
pub fn remark(position: &Position, mv: Move, remark: Remark) -> (Mood, Told) {
    let after = position.after(mv);
    let shown = |text: Text, mv: Move, tone: Tone| (Mood::Wrong, Told::new(text, [Mark::of_move(mv, tone)]));
    match remark {
        Remark::WinMissed { win } => {
            let id =
                if position.after(win).is_checkmate() { "coach-mate-missed" } else { "coach-win-missed" };
            shown(say!(id, piece = win.role(), from = origin(win), to = destination(win)), win, Tone::Guide)
        }
        Remark::WinAllowed { reply } => shown(win_allowed(&after, reply), reply, Tone::Danger),
        Remark::Stalemated => (Mood::Wrong, say!("coach-stalemated").into()),
        Remark::LeftToBeTaken { reply, loss } => {
            let target = reply.capture().unwrap_or(Role::Pawn);
            let text = say!("miss-attacked", by = reply.role(), target = target, square = reply.to());
            shown(text.then(&say!("coach-loss", n = loss)), reply, Tone::Danger)
        }
        Remark::CaptureMissed { capture, .. } => {
            let target = capture.capture().unwrap_or(Role::Pawn);
            let text =
                say!("coach-capture-missed", piece = capture.role(), target = target, square = capture.to());
            shown(text, capture, Tone::Guide)
        }
        Remark::Gained { points } => (Mood::Good, say!("coach-gained", n = points).into()),
        Remark::Broke(principle) => (Mood::Hint, broken(position, mv, principle)),
    }
}

fn win_allowed(position: &Position, reply: Move) -> Text {
    let id = if position.after(reply).is_checkmate() { "coach-mate-allowed" } else { "coach-win-allowed" };
    say!(id, piece = reply.role(), to = destination(reply))
}

fn broken(position: &Position, mv: Move, principle: Principle) -> Told {
    let moved = Bitboard::from(destination(mv));
    let (text, squares) = match principle {
        Principle::NoCentrePawn => (say!("coach-no-centre-pawn"), Bitboard::CENTER),
        Principle::EarlyQueen => (say!("coach-early-queen"), undeveloped(position)),
        Principle::KnightOnEdge => (say!("coach-knight-on-edge"), moved),
        Principle::PiecesAtHome => (say!("coach-pieces-at-home"), undeveloped(position)),
        Principle::KingWalked => (say!("coach-king-walked"), moved),
        Principle::NotCastled => (say!("coach-not-castled"), position.king().into_iter().collect()),
    };
    Told::new(text, squares.into_iter().map(|square| Mark::Ring(square, Tone::Guide)))
}

/// The first hint is the idea, the second the piece and any later one the move.
pub fn hint(table: &Table, mv: Move, idea: Idea, asked: u8) -> Told {
    let position = table.position();
    let (piece, from, to) = (mv.role(), origin(mv), destination(mv));
    match asked {
        ..=1 => self::idea(position, idea),
        2 => Told::new(say!("hint-piece", piece = piece, square = from), [Mark::Ring(from, Tone::Hint)]),
        _ => {
            let text = say!("hint-move", piece = piece, from = from, to = to);
            let choice = mv.promotion().filter(|_| !table.wins().races(position.turn()));
            let choice = choice.map(|piece| say!("hint-promotion", piece = piece));
            Told::new(choice.iter().fold(text, Text::then), [Mark::of_move(mv, Tone::Hint)])
        }
    }
}

fn idea(position: &Position, idea: Idea) -> Told {
    let name = match idea {
        Idea::Rescue(square) => {
            let piece = super::board::role_at(position, square);
            let text = say!("play-idea-rescue", piece = piece, square = square);
            return Told::new(text, [Mark::Ring(square, Tone::Danger)]);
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

fn task(moment: &Moment) -> &'static str {
    let position = moment.game.position();
    match moment.remark {
        Remark::WinMissed { win } if position.after(win).is_checkmate() => "mate",
        Remark::WinMissed { .. } => "win",
        Remark::WinAllowed { reply } if position.after(moment.played).after(reply).is_checkmate() => {
            "stop-mate"
        }
        Remark::WinAllowed { .. } => "stop-win",
        Remark::Stalemated => "stalemate",
        Remark::CaptureMissed { .. } => "capture",
        _ if moment.must_lose => "limit",
        _ => "rescue",
    }
}

pub fn moment_title(moment: &Moment) -> Text {
    say!("moment-title", task = task(moment))
}

/// The moment as an exercise for the tutor.
pub fn moment_step(moment: &Moment) -> Step {
    let (position, played) = (moment.game.position(), moment.played);
    let text = say!("moment-played", piece = played.role(), to = destination(played))
        .then(&say!("moment-task", task = task(moment)));
    let id = format!("moment-{}", position.fullmoves());
    let mut step =
        Step { game: moment.game.clone(), ..Step::new(&id, position.clone(), moment.goal.clone(), text) };
    step.prompt.marks.push(Mark::Cross(destination(played)));
    let losing = moment.losing.iter();
    step.prompt.wrong =
        losing.map(|(mv, reply)| ((*mv).into(), win_allowed(&position.after(*mv), *reply))).collect();
    match task(moment) {
        "mate" | "capture" => {}
        "win" => {
            step.prompt.hint = Some(say!("play-idea", idea = "win"));
            step.prompt.other = Some(say!("moment-no-win"));
        }
        _ => step.prompt.hint = Some(say!("moment-hint")),
    }
    step
}
