//! What a player tried, and why the rules refuse it.

use shakmaty::{Move, Role, Square};

use super::position::{destination, origin};

/// A gesture on the board, legal or not. Castling is the king's two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Attempt {
    pub fn new(from: Square, to: Square) -> Self {
        Self {
            from,
            to,
            promotion: None,
        }
    }
}

impl From<Move> for Attempt {
    fn from(mv: Move) -> Self {
        Self {
            from: origin(mv),
            to: destination(mv),
            promotion: mv.promotion(),
        }
    }
}

/// A reason with its evidence. The sentence and the marks on the board both come from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPiece {
        at: Square,
    },
    WrongSide {
        at: Square,
    },
    WrongShape {
        role: Role,
    },
    Blocked {
        at: Square,
    },
    OwnPiece {
        at: Square,
    },
    PawnBackward,
    PawnDoubleStepLate,
    PawnCapturesStraight {
        at: Square,
    },
    PawnNothingToCapture {
        at: Square,
    },
    EnPassantLate {
        pawn: Square,
    },
    PromotionMissing,
    PromotionWrong {
        role: Role,
    },
    PromotionEarly,
    CapturesKing {
        at: Square,
    },
    KingIntoAttack {
        square: Square,
        by: Square,
    },
    KingsAdjacent {
        other: Square,
    },
    Pinned {
        by: Square,
        king: Square,
    },
    CheckUnanswered {
        by: Square,
        king: Square,
    },
    CastlesOntoRook {
        rook: Square,
        landing: Square,
    },
    CastlesKingMoved {
        king: Square,
    },
    CastlesRookMoved {
        corner: Square,
    },
    /// A FEN says that the right is gone, but not which of the two moved.
    CastlesRightLost {
        king: Square,
        corner: Square,
    },
    CastlesBlocked {
        at: Square,
    },
    CastlesInCheck {
        by: Square,
        king: Square,
    },
    CastlesThroughAttack {
        square: Square,
        by: Square,
    },
    CastlesIntoAttack {
        square: Square,
        by: Square,
    },
}

impl Refusal {
    /// The `reason` of `ficheall explain --json`. Scripts depend on these.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoPiece { .. } => "no-piece",
            Self::WrongSide { .. } => "wrong-side",
            Self::WrongShape { .. } => "wrong-shape",
            Self::Blocked { .. } => "blocked",
            Self::OwnPiece { .. } => "own-piece",
            Self::PawnBackward => "pawn-backward",
            Self::PawnDoubleStepLate => "pawn-double-step-late",
            Self::PawnCapturesStraight { .. } => "pawn-captures-straight",
            Self::PawnNothingToCapture { .. } => "pawn-nothing-to-capture",
            Self::EnPassantLate { .. } => "en-passant-late",
            Self::PromotionMissing => "promotion-missing",
            Self::PromotionWrong { .. } => "promotion-wrong",
            Self::PromotionEarly => "promotion-early",
            Self::CapturesKing { .. } => "captures-king",
            Self::KingIntoAttack { .. } => "king-into-attack",
            Self::KingsAdjacent { .. } => "kings-adjacent",
            Self::Pinned { .. } => "pinned",
            Self::CheckUnanswered { .. } => "check-unanswered",
            Self::CastlesOntoRook { .. } => "castles-onto-rook",
            Self::CastlesKingMoved { .. } => "castles-king-moved",
            Self::CastlesRookMoved { .. } => "castles-rook-moved",
            Self::CastlesRightLost { .. } => "castles-right-lost",
            Self::CastlesBlocked { .. } => "castles-blocked",
            Self::CastlesInCheck { .. } => "castles-in-check",
            Self::CastlesThroughAttack { .. } => "castles-through-attack",
            Self::CastlesIntoAttack { .. } => "castles-into-attack",
        }
    }

    /// The evidence, cause first: the attacker and then what it attacks.
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::WrongShape { .. }
            | Self::PawnBackward
            | Self::PawnDoubleStepLate
            | Self::PromotionMissing
            | Self::PromotionWrong { .. }
            | Self::PromotionEarly => Vec::new(),
            Self::NoPiece { at }
            | Self::WrongSide { at }
            | Self::Blocked { at }
            | Self::OwnPiece { at }
            | Self::PawnCapturesStraight { at }
            | Self::PawnNothingToCapture { at }
            | Self::EnPassantLate { pawn: at }
            | Self::CapturesKing { at }
            | Self::KingsAdjacent { other: at }
            | Self::CastlesOntoRook { rook: at, .. }
            | Self::CastlesKingMoved { king: at }
            | Self::CastlesRookMoved { corner: at }
            | Self::CastlesBlocked { at } => vec![at],
            Self::CastlesRightLost { king, corner } => vec![king, corner],
            Self::KingIntoAttack { square, by }
            | Self::Pinned { by, king: square }
            | Self::CheckUnanswered { by, king: square }
            | Self::CastlesInCheck { by, king: square }
            | Self::CastlesThroughAttack { square, by }
            | Self::CastlesIntoAttack { square, by } => vec![by, square],
        }
    }
}
