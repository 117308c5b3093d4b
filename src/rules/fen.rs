//! Positions to and from FEN, as people type it.

use std::str::FromStr;

use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{Bitboard, Board, CastlingSide, Color, Rank, Setup, Square};

use super::position::{Position, corner, throne};

/// Why a text is not the FEN of a position that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenError {
    Board,
    Turn,
    CastlingField,
    EnPassantField,
    Counters,
    /// Pockets, check counts or other fields that only variants have.
    ExtraFields,
    TwoKings(Color),
    PawnOnBackRank(Square),
    /// The side that is not to move, given here, is in check.
    WaitingSideInCheck(Color),
}

impl FromStr for Position {
    type Err = FenError;

    /// Missing fields take their usual defaults; spacing, dashes and the case of the side to move are forgiven.
    /// So are a closing semicolon, and castling rights or an en passant square that the board rules out.
    fn from_str(text: &str) -> Result<Self, FenError> {
        let fields: Vec<String> = text
            .trim_end_matches(|c: char| c == ';' || c.is_whitespace())
            .split_whitespace()
            .take(8)
            .enumerate()
            .map(|(index, field)| match index {
                1 | 3 => field.to_lowercase().replace(['–', '—'], "-"),
                _ => field.replace(['–', '—'], "-"),
            })
            .collect();
        let setup = Fen::from_ascii(fields.join(" ").as_bytes())
            .map_err(|error| match error {
                ParseFenError::InvalidTurn => FenError::Turn,
                ParseFenError::InvalidCastling => FenError::CastlingField,
                ParseFenError::InvalidEpSquare => FenError::EnPassantField,
                ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidFullmoves => {
                    FenError::Counters
                }
                ParseFenError::InvalidFen if !fields.is_empty() => FenError::ExtraFields,
                _ => FenError::Board,
            })?
            .into_setup();
        if setup.pockets.is_some() {
            return Err(FenError::Board);
        }
        if setup.remaining_checks.is_some() || setup.promoted.any() {
            return Err(FenError::ExtraFields);
        }
        Self::from_setup(setup)
    }
}

impl Position {
    /// A position set up by hand. `castling` holds the corners whose rooks may castle.
    pub fn new(board: Board, turn: Color, castling: Bitboard) -> Result<Self, FenError> {
        Self::from_setup(Setup {
            board,
            turn,
            castling_rights: castling,
            ..Setup::empty()
        })
    }

    /// The corners where a rook and its king both stand at home.
    pub fn possible_castling(board: &Board) -> Bitboard {
        let homes = Color::ALL
            .into_iter()
            .filter(|color| board.king_of(*color) == Some(throne(*color)));
        homes
            .flat_map(|color| CastlingSide::ALL.map(|side| (color, corner(color, side))))
            .filter(|(color, at)| board.piece_at(*at) == Some(color.rook()))
            .map(|(_, at)| at)
            .collect()
    }

    fn from_setup(setup: Setup) -> Result<Self, FenError> {
        let Setup {
            board,
            turn,
            castling_rights: castling,
            ep_square: passed,
            ..
        } = setup;
        if let Some(color) = Color::ALL
            .into_iter()
            .find(|color| board.by_piece(color.king()).more_than_one())
        {
            return Err(FenError::TwoKings(color));
        }
        if let Some(at) = (board.pawns() & Bitboard::BACKRANKS).first() {
            return Err(FenError::PawnOnBackRank(at));
        }
        let castling = castling & Self::possible_castling(&board);
        let passed = passed.filter(|at| {
            let on = |rank: Rank| {
                board.piece_at(Square::from_coords(at.file(), turn.relative_rank(rank)))
            };
            at.rank() == turn.relative_rank(Rank::Sixth)
                && [on(Rank::Fifth), on(Rank::Sixth), on(Rank::Seventh)]
                    == [Some((!turn).pawn()), None, None]
        });
        let (halfmoves, fullmoves) = (setup.halfmoves, setup.fullmoves.get());
        let position = Self {
            board,
            turn,
            castling,
            passed,
            halfmoves,
            fullmoves,
            stirred: Bitboard::EMPTY,
        };
        if position.with_turn(!turn).is_check() {
            return Err(FenError::WaitingSideInCheck(!turn));
        }
        Ok(position)
    }

    pub fn fen(&self) -> String {
        let rights: String = [
            (Square::H1, 'K'),
            (Square::A1, 'Q'),
            (Square::H8, 'k'),
            (Square::A8, 'q'),
        ]
        .into_iter()
        .filter_map(|(at, letter)| self.castling.contains(at).then_some(letter))
        .collect();
        format!(
            "{} {} {} {} {} {}",
            self.board,
            self.turn.char(),
            if rights.is_empty() { "-" } else { &rights },
            self.en_passant_square()
                .map_or("-".to_owned(), |at| at.to_string()),
            self.halfmoves,
            self.fullmoves
        )
    }
}
