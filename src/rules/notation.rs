//! Moves as text: UCI and English SAN out, and those as people type them in.

use shakmaty::san::San;
use shakmaty::{CastlingSide, Move, MoveList, Role, Square};

use super::position::{Position, origin};
use super::refusal::{Attempt, Refusal};

/// Why a written move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// Neither UCI nor SAN.
    Unreadable,
    /// No piece of the named kind is there to make the move.
    NoSuchPiece(Role),
    Ambiguous,
    /// Written as a capture, with nothing on the square.
    NothingToCapture(Square),
    Refused(Attempt, Refusal),
}

pub fn uci(mv: impl Into<Attempt>) -> String {
    let Attempt {
        from,
        to,
        promotion,
    } = mv.into();
    format!(
        "{from}{to}{}",
        promotion
            .map(|role| role.char().to_string())
            .unwrap_or_default()
    )
}

/// English SAN with its `+` or `#`.
pub fn san(position: &Position, mv: Move) -> String {
    let rivals: MoveList = position
        .legal_moves()
        .into_iter()
        .filter(|other| other.role() == mv.role() && other.to() == mv.to())
        .collect();
    let after = position.after(mv);
    let suffix = match (after.is_check(), after.can_move()) {
        (true, false) => "#",
        (true, true) => "+",
        (false, _) => "",
    };
    format!("{}{suffix}", San::disambiguate(mv, &rivals))
}

/// SAN with figurines, since Irish has no piece letters.
pub fn figurine(position: &Position, mv: Move) -> String {
    let swap = |letter: char| {
        FIGURINES
            .iter()
            .find(|row| row.0 == letter)
            .map_or(letter, |row| row.2)
    };
    san(position, mv).chars().map(swap).collect()
}

const FIGURINES: [(char, char, char); 5] = [
    ('K', '♔', '♚'),
    ('Q', '♕', '♛'),
    ('R', '♖', '♜'),
    ('B', '♗', '♝'),
    ('N', '♘', '♞'),
];

/// Reads `e2e4`, `E2-E4` or `e7e8q` without asking whether it is legal.
pub fn parse_uci(text: &str) -> Option<Attempt> {
    let plain = text
        .trim()
        .to_ascii_lowercase()
        .replace(['-', '=', ' '], "");
    let (from, to) = (
        plain.get(0..2)?.parse().ok()?,
        plain.get(2..4)?.parse().ok()?,
    );
    let promotion = match plain.as_bytes().get(4..)? {
        [] => None,
        [letter] => Some(Role::from_char(char::from(*letter))?),
        _ => return None,
    };
    Some(Attempt {
        from,
        to,
        promotion,
    })
}

/// Reads UCI or SAN, forgiving figurines, `0-0`, `e.p.`, marks such as `!?` and a left-out `x`.
pub fn parse(position: &Position, text: &str) -> Result<Move, MoveError> {
    let tried = |attempt: Attempt| {
        position
            .attempt(attempt)
            .map_err(|why| MoveError::Refused(attempt, why))
    };
    let plain = plain_san(text);
    // `B1c3` is SAN for a bishop where one can go there, and otherwise UCI in capitals.
    let unhyphenated = if plain.starts_with('O') {
        plain.clone()
    } else {
        plain.replace('-', "")
    };
    let as_san = San::from_ascii(unhyphenated.as_bytes())
        .ok()
        .filter(|san| spells(*san, &plain));
    let found = match as_san {
        Some(San::Castle(side)) => castle(position, side),
        Some(San::Normal {
            role,
            file,
            rank,
            capture,
            to,
            promotion,
        }) => {
            // A pawn move that names no file stays on its own.
            let file = file.or((role == Role::Pawn).then_some(to.file()));
            let fits = |from: &Square| {
                file.is_none_or(|f| f == from.file()) && rank.is_none_or(|r| r == from.rank())
            };
            let men = position.board().by_piece(role.of(position.turn()));
            let attempts = men.into_iter().filter(fits).map(|from| {
                tried(Attempt {
                    from,
                    to,
                    promotion,
                })
            });
            choose(attempts, role).and_then(|mv| match mv.is_capture() || !capture {
                true => Ok(mv),
                false => Err(MoveError::NothingToCapture(to)),
            })
        }
        _ => Err(MoveError::Unreadable),
    };
    match (found, parse_uci(&plain)) {
        (Err(_), Some(attempt)) => tried(attempt),
        (found, _) => found,
    }
}

/// shakmaty reads a prefix and ignores what follows; a move must be the whole token.
fn spells(san: San, text: &str) -> bool {
    let bare = |text: &str| {
        text.trim_start_matches('P')
            .replace(['-', '=', 'x'], "")
            .to_lowercase()
    };
    bare(&san.to_string()) == bare(text)
}

fn plain_san(text: &str) -> String {
    let marks = ['+', '#', '!', '?', ' '];
    let text = text.trim().trim_end_matches(marks);
    let text = text
        .strip_suffix("e.p.")
        .unwrap_or(text)
        .trim_end_matches(marks);
    let letter = |c: char| match c {
        '♙' | '♟' | '\u{fe0e}' | '\u{fe0f}' => None,
        '–' | '—' | '‑' => Some('-'),
        '0' | 'o' => Some('O'),
        '×' | ':' => Some('x'),
        _ => Some(
            FIGURINES
                .iter()
                .find(|row| row.1 == c || row.2 == c)
                .map_or(c, |row| row.0),
        ),
    };
    let mut plain: String = text.chars().filter_map(letter).collect();
    // No file is called k, q, r or n, so these are pieces in either case.
    if plain.starts_with(['k', 'q', 'r', 'n']) {
        plain[..1].make_ascii_uppercase();
    }
    // A promotion as `e8Q`, `e8/Q` or `e8q`.
    if let [b'a'..=b'h', .., b'1' | b'8', piece]
    | [b'a'..=b'h', .., b'1' | b'8', b'/' | b'=', piece] = *plain.as_bytes()
        && b"QRBN".contains(&piece.to_ascii_uppercase())
    {
        let square = plain[..plain.len() - 1].trim_end_matches(['/', '=']);
        plain = format!("{square}={}", char::from(piece.to_ascii_uppercase()));
    }
    // Long notation, as in `Ng1-f3`.
    if plain.starts_with(['K', 'Q', 'R', 'B', 'N']) && plain.find('-') == Some(3) {
        plain.remove(3);
    }
    plain
}

fn castle(position: &Position, side: CastlingSide) -> Result<Move, MoveError> {
    let king = position.king().ok_or(MoveError::NoSuchPiece(Role::King))?;
    position
        .castle(side)
        .map_err(|why| MoveError::Refused(Attempt::new(king, side.king_to(position.turn())), why))
}

/// The one legal reading; failing that, the refusal of the piece that came nearest to making the move.
fn choose(
    attempts: impl Iterator<Item = Result<Move, MoveError>>,
    role: Role,
) -> Result<Move, MoveError> {
    let (mut legal, mut error): (Option<Move>, MoveError) = (None, MoveError::NoSuchPiece(role));
    for attempt in attempts {
        match attempt {
            Ok(mv) if legal.is_some_and(|first| origin(first) != origin(mv)) => {
                return Err(MoveError::Ambiguous);
            }
            Ok(mv) => legal = Some(mv),
            Err(MoveError::Refused(_, Refusal::WrongShape { .. } | Refusal::PawnBackward))
                if matches!(error, MoveError::Refused(..)) => {}
            Err(other) => error = other,
        }
    }
    legal.ok_or(error)
}

/// As lesson files, stored files and Fluent selectors spell it.
pub fn role_name(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize - 1]
}

pub fn wing_name(wing: shakmaty::CastlingSide) -> &'static str {
    if wing.is_king_side() {
        "kingside"
    } else {
        "queenside"
    }
}
