//! Turns an attempt into a move or the first reason against it: whose piece, its way of moving,
//! its path, its destination, the king's safety.

use shakmaty::{Bitboard, CastlingSide, Move, Rank, Role, Square, attacks};

use super::position::{Position, corner, throne};
use super::refusal::{Attempt, Refusal};

impl Position {
    pub fn attempt(&self, attempt: Attempt) -> Result<Move, Refusal> {
        let Attempt {
            from,
            to,
            promotion,
        } = attempt;
        let piece = self.piece_at(from).ok_or(Refusal::NoPiece { at: from })?;
        if piece.color != self.turn {
            return Err(Refusal::WrongSide { at: from });
        }
        let mv = if piece.role == Role::Pawn {
            self.pawn_move(from, to)?
        } else if attacks::attacks(from, piece, Bitboard::EMPTY).contains(to) {
            self.clear_path(from, to)?;
            self.landing(piece.role, from, to)?
        } else if piece.role == Role::King {
            self.long_king_move(from, to)?
        } else {
            return Err(Refusal::WrongShape { role: piece.role });
        };
        self.king_safety(mv, from)?;
        match (mv, promotion) {
            (
                Move::Normal {
                    role: Role::Pawn,
                    capture,
                    ..
                },
                _,
            ) if Bitboard::BACKRANKS.contains(to) => {
                match promotion.ok_or(Refusal::PromotionMissing)? {
                    role @ (Role::King | Role::Pawn) => Err(Refusal::PromotionWrong { role }),
                    _ => Ok(Move::Normal {
                        role: Role::Pawn,
                        from,
                        capture,
                        to,
                        promotion,
                    }),
                }
            }
            (_, Some(_)) => Err(Refusal::PromotionEarly),
            (_, None) => Ok(mv),
        }
    }

    /// Castling for the side to move, or the rule that forbids it.
    pub fn castle(&self, side: CastlingSide) -> Result<Move, Refusal> {
        let (king, rook) = (throne(self.turn), corner(self.turn, side));
        if !self.has_castling_right(self.turn, side) {
            return Err(
                if self.king() != Some(king) || self.stirred.contains(king) {
                    Refusal::CastlesKingMoved {
                        king: self.king().unwrap_or(king),
                    }
                } else if self.stirred.contains(rook)
                    || self.piece_at(rook) != Some(self.turn.rook())
                    || self.has_castling_right(self.turn, side.other())
                {
                    Refusal::CastlesRookMoved { corner: rook }
                } else {
                    Refusal::CastlesRightLost { king, corner: rook }
                },
            );
        }
        if let Some(at) = self.first_between(king, rook) {
            return Err(Refusal::CastlesBlocked { at });
        }
        let attacker = |square: Square| self.attackers(square, !self.turn).first();
        let (crossed, landing) = (side.rook_to(self.turn), side.king_to(self.turn));
        match (attacker(king), attacker(crossed), attacker(landing)) {
            (Some(by), _, _) => Err(Refusal::CastlesInCheck { by, king }),
            (_, Some(by), _) => Err(Refusal::CastlesThroughAttack {
                square: crossed,
                by,
            }),
            (_, _, Some(by)) => Err(Refusal::CastlesIntoAttack {
                square: landing,
                by,
            }),
            _ => Ok(Move::Castle { king, rook }),
        }
    }

    /// A king's long move is read as castling only where the player may have meant that.
    fn long_king_move(&self, from: Square, to: Square) -> Result<Move, Refusal> {
        let side = CastlingSide::from_king_side(from < to);
        let rook = corner(self.turn, side);
        let rooks = self.board.by_piece(self.turn.rook());
        let along_home_rank = from.rank() == self.turn.backrank() && to.rank() == from.rank();
        let at_home = from == throne(self.turn);
        if at_home && to == rook && rooks.contains(rook) {
            Err(Refusal::CastlesOntoRook {
                rook,
                landing: side.king_to(self.turn),
            })
        } else if along_home_rank
            && from.distance(to) == 2
            && (rooks.contains(rook) || at_home && rooks.any())
        {
            self.castle(side)
        } else {
            Err(Refusal::WrongShape { role: Role::King })
        }
    }

    fn pawn_move(&self, from: Square, to: Square) -> Result<Move, Refusal> {
        let ahead = (to.rank() as i32 - from.rank() as i32) * self.turn.fold_wb(1, -1);
        match (ahead, from.file().distance(to.file())) {
            (..=-1, _) => Err(Refusal::PawnBackward),
            (2, 0) if from.rank() != self.turn.relative_rank(Rank::Second) => {
                Err(Refusal::PawnDoubleStepLate)
            }
            (1 | 2, 0) => {
                self.clear_path(from, to)?;
                if self.them().contains(to) {
                    return Err(Refusal::PawnCapturesStraight { at: to });
                }
                self.landing(Role::Pawn, from, to)
            }
            (1, 1) if self.board.occupied().contains(to) => self.landing(Role::Pawn, from, to),
            (1, 1) if self.passed == Some(to) => Ok(Move::EnPassant { from, to }),
            (1, 1) => {
                let beside = Square::from_coords(to.file(), from.rank());
                let looks_en_passant = from.rank() == self.turn.relative_rank(Rank::Fifth)
                    && self.piece_at(beside) == Some((!self.turn).pawn());
                Err(if looks_en_passant {
                    Refusal::EnPassantLate { pawn: beside }
                } else {
                    Refusal::PawnNothingToCapture { at: to }
                })
            }
            _ => Err(Refusal::WrongShape { role: Role::Pawn }),
        }
    }

    fn first_between(&self, from: Square, to: Square) -> Option<Square> {
        (attacks::between(from, to) & self.board.occupied())
            .into_iter()
            .min_by_key(|at| at.distance(from))
    }

    fn clear_path(&self, from: Square, to: Square) -> Result<(), Refusal> {
        self.first_between(from, to)
            .map_or(Ok(()), |at| Err(Refusal::Blocked { at }))
    }

    fn landing(&self, role: Role, from: Square, to: Square) -> Result<Move, Refusal> {
        match self.piece_at(to) {
            Some(piece) if piece.color == self.turn => Err(Refusal::OwnPiece { at: to }),
            Some(piece) if piece.role == Role::King => Err(Refusal::CapturesKing { at: to }),
            piece => Ok(Move::Normal {
                role,
                from,
                capture: piece.map(|piece| piece.role),
                to,
                promotion: None,
            }),
        }
    }

    fn king_safety(&self, mv: Move, from: Square) -> Result<(), Refusal> {
        let after = self.after(mv);
        let Some(king) = after.board.king_of(self.turn) else {
            return Ok(());
        };
        let attackers = after.attackers(king, !self.turn);
        let Some(by) = attackers.first() else {
            return Ok(());
        };
        Err(if self.king() == Some(from) {
            match (attackers & after.board.kings()).first() {
                Some(other) => Refusal::KingsAdjacent { other },
                None => Refusal::KingIntoAttack { square: king, by },
            }
        } else if let Some(by) = (attackers & self.checkers()).first() {
            Refusal::CheckUnanswered { by, king }
        } else {
            Refusal::Pinned { by, king }
        })
    }
}
