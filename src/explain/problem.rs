//! What is wrong with a file, a FEN or a written move.

use super::refusal;
use crate::decode::DecodeError;
use crate::i18n::{Text, say};
use crate::rules::notation::MoveError;
use crate::rules::{FenError, Position};

pub fn too_large(limit_in_bytes: usize) -> Text {
    say!("problem-too-large", most = limit_in_bytes / 1_000_000)
}

/// The line to blame, and the cause.
pub fn undecodable(error: DecodeError) -> (usize, Text) {
    match error {
        DecodeError::NotText => (1, say!("problem-not-text")),
        DecodeError::MixedEncodings { line } => (line, say!("problem-mixed-encodings")),
    }
}

/// Why a file could not be read or written. The system's own words follow where ours would be a guess.
pub fn io(error: &std::io::Error) -> Text {
    use std::io::ErrorKind;
    match error.kind() {
        ErrorKind::NotFound => say!("problem-io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!("problem-io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("problem-io-full"),
        ErrorKind::AlreadyExists => say!("problem-io-exists"),
        ErrorKind::IsADirectory => say!("problem-io-folder"),
        ErrorKind::NotConnected => say!("storage-io-away"),
        ErrorKind::WouldBlock => say!("storage-io-busy"),
        _ => say!("problem-io-other", detail = error.to_string()),
    }
}

/// The parser's `detail` is in English, so the usual slips are named in our own words.
pub fn bad_toml(line: &str, detail: &str) -> Text {
    let curly_opens = line
        .split('"')
        .step_by(2)
        .any(|outside| outside.contains(['“', '”', '‘', '’', '„']));
    let curly_closes = line.contains(['”', '“']) && line.matches('"').count() % 2 == 1;
    if curly_opens || curly_closes {
        say!("problem-curly-quotes")
    } else if line.trim_start().starts_with("```") {
        say!("problem-code-fence")
    } else if detail.contains("duplicate key") {
        say!("problem-toml-duplicate-key")
    } else if detail.contains("must be quoted") || line.matches('"').count() % 2 == 1 {
        say!("problem-toml-quotes")
    } else {
        say!("problem-toml", detail = detail.trim())
    }
}

pub fn unknown_key(key: &str, known: &[&str]) -> Text {
    let text = say!("problem-unknown-key", key = key);
    let lower: String = key.chars().take(40).flat_map(char::to_lowercase).collect();
    let nearest = known
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&lower, name), *name))
        .min();
    match nearest {
        Some((distance, name)) if distance <= 2 && distance < name.len() => {
            text.then(&say!("problem-did-you-mean", key = name))
        }
        _ => text,
    }
}

pub fn bad_fen(error: FenError) -> Text {
    say!("problem-bad-fen", why = bad_position(error))
}

/// The cause alone, for a position that was set up by hand.
pub fn bad_position(error: FenError) -> Text {
    match error {
        FenError::Board => say!("fen-board"),
        FenError::Turn => say!("fen-turn"),
        FenError::CastlingField => say!("fen-castling-field"),
        FenError::EnPassantField => say!("fen-en-passant-field"),
        FenError::Counters => say!("fen-counters"),
        FenError::ExtraFields => say!("fen-extra-fields"),
        FenError::TwoKings(side) => say!("fen-two-kings", side = side),
        FenError::PawnOnBackRank(square) => say!("fen-pawn-on-back-rank", square = square),
        FenError::WaitingSideInCheck(side) => say!("fen-waiting-side-in-check", side = side),
    }
}

pub fn bad_move(position: &Position, written: &str, error: MoveError) -> Text {
    let why = match error {
        MoveError::Unreadable => say!("move-unreadable"),
        MoveError::NoSuchPiece(piece) => {
            say!("move-no-such-piece", side = position.turn(), piece = piece)
        }
        MoveError::Ambiguous => say!("move-ambiguous"),
        MoveError::NothingToCapture(square) => say!("refusal-no-piece", square = square),
        MoveError::Refused(attempt, why) => refusal(position, attempt, why).text,
    };
    say!(
        "problem-bad-move",
        value = written.chars().take(40).collect::<String>(),
        why = why
    )
}
