//! Sets of squares that the rules work out, such as `moves d4`.

use crate::rules::{Bitboard, Color, File, Position, Rank, Role, Square, attacks, origin};

/// A rule that picks squares from a position, so that nobody types them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selector {
    File(File),
    Rank(Rank),
    Diagonal(Square, Square),
    Light,
    Dark,
    Centre,
    Pieces(Option<Color>, Option<Role>),
    Moves(Square),
    Captures(Square),
    Closed(Square),
    Attackers(Square),
    Checkers,
    Pinned,
    Movable,
    Undefended(Color),
}

pub(super) const ROLES: [(&str, Role); 6] = [
    ("pawn", Role::Pawn),
    ("knight", Role::Knight),
    ("bishop", Role::Bishop),
    ("rook", Role::Rook),
    ("queen", Role::Queen),
    ("king", Role::King),
];

/// As `parse` reads it.
impl std::fmt::Display for Selector {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::File(file) => write!(out, "file {file}"),
            Self::Rank(rank) => write!(out, "rank {rank}"),
            Self::Diagonal(from, to) => write!(out, "diagonal {from} {to}"),
            Self::Light => write!(out, "light"),
            Self::Dark => write!(out, "dark"),
            Self::Centre => write!(out, "centre"),
            Self::Pieces(side, role) => {
                write!(out, "pieces")?;
                side.iter().try_for_each(|side| write!(out, " {side}"))?;
                role.iter()
                    .try_for_each(|role| write!(out, " {}", crate::rules::role_name(*role)))
            }
            Self::Moves(at) => write!(out, "moves {at}"),
            Self::Captures(at) => write!(out, "captures {at}"),
            Self::Closed(at) => write!(out, "closed {at}"),
            Self::Attackers(at) => write!(out, "attackers {at}"),
            Self::Checkers => write!(out, "checkers"),
            Self::Pinned => write!(out, "pinned"),
            Self::Movable => write!(out, "movable"),
            Self::Undefended(side) => write!(out, "undefended {side}"),
        }
    }
}

impl Selector {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let role = |word: &str| {
            ROLES
                .iter()
                .find(|(name, _)| *name == word)
                .map(|(_, role)| *role)
        };
        Some(match text.split_whitespace().collect::<Vec<&str>>()[..] {
            ["file", file] => Self::File(File::from_char(file.parse().ok()?)?),
            ["rank", rank] => Self::Rank(Rank::from_char(rank.parse().ok()?)?),
            ["diagonal", from, to] => {
                let (from, to): (Square, Square) = (from.parse().ok()?, to.parse().ok()?);
                attacks::bishop_attacks(from, Bitboard::EMPTY)
                    .contains(to)
                    .then_some(Self::Diagonal(from, to))?
            }
            ["light"] => Self::Light,
            ["dark"] => Self::Dark,
            ["centre"] => Self::Centre,
            ["pieces", side @ ("white" | "black")] => Self::Pieces(side.parse().ok(), None),
            ["pieces", piece] => Self::Pieces(None, Some(role(piece)?)),
            ["pieces", side, piece] => Self::Pieces(Some(side.parse().ok()?), Some(role(piece)?)),
            ["moves", square] => Self::Moves(square.parse().ok()?),
            ["captures", square] => Self::Captures(square.parse().ok()?),
            ["closed", square] => Self::Closed(square.parse().ok()?),
            ["attackers", square] => Self::Attackers(square.parse().ok()?),
            ["checkers"] => Self::Checkers,
            ["pinned"] => Self::Pinned,
            ["movable"] => Self::Movable,
            ["undefended", side] => Self::Undefended(side.parse().ok()?),
            _ => return None,
        })
    }

    /// The square on which the selector needs a piece.
    pub fn subject(self) -> Option<Square> {
        match self {
            Self::Moves(at) | Self::Captures(at) | Self::Closed(at) | Self::Attackers(at) => {
                Some(at)
            }
            _ => None,
        }
    }

    /// The position with the subject's own side to move.
    pub fn viewpoint(self, position: &Position) -> Position {
        let side = self.subject().and_then(|at| position.board().color_at(at));
        position.with_turn(side.unwrap_or(position.turn()))
    }

    pub fn squares(self, position: &Position) -> Bitboard {
        let position = self.viewpoint(position);
        let board = position.board();
        match self {
            Self::File(file) => file.into(),
            Self::Rank(rank) => rank.into(),
            Self::Diagonal(from, to) => attacks::between(from, to).with(from).with(to),
            Self::Light => Bitboard::LIGHT_SQUARES,
            Self::Dark => Bitboard::DARK_SQUARES,
            Self::Centre => Bitboard::CENTER,
            Self::Pieces(side, role) => {
                side.map_or(board.occupied(), |side| board.by_color(side))
                    & role.map_or(board.occupied(), |role| board.by_role(role))
            }
            Self::Moves(from) => position.destinations(from),
            Self::Captures(from) => {
                let captures = position
                    .legal_moves()
                    .into_iter()
                    .filter(|mv| origin(*mv) == from && mv.is_capture());
                captures
                    .flat_map(|mv| position.them() & !position.after(mv).us())
                    .collect()
            }
            Self::Closed(king) => {
                attacks::king_attacks(king) & !position.us() & !position.destinations(king)
            }
            Self::Attackers(square) => position.attackers(square, !position.turn()),
            Self::Checkers => position.checkers(),
            Self::Pinned => position.pinned(),
            Self::Movable => position.legal_moves().into_iter().map(origin).collect(),
            Self::Undefended(side) => position.undefended(side),
        }
    }
}
