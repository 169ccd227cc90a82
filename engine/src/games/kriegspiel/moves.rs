//! What players do, what the umpire says, and why a try never reaches the umpire.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Ending;
use crate::Seat;
use crate::kit::chess::{Kind, Move, Square};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Puts a move to the umpire.
    Try(Move),
    /// Asks whether a pawn can capture.
    AskAny,
    /// Offers a draw, or accepts the opponent's offer.
    Draw,
    /// Gives up.
    Resign,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// This seat has White.
    Begun(Seat),
    /// A try, which the opponent isn't told. The umpire's answer follows.
    Tried(Move),
    /// A try was impossible: the mover's so-manyth this turn.
    No(Seat, u8),
    /// A try stood.
    Moved(Seat, Report),
    /// What a move took, which the mover isn't told.
    Lost(Kind, Square),
    /// "Any?", and the answer.
    Asked(Seat, bool),
    /// A draw is on offer until the opponent moves.
    Offered(Seat),
    /// The game is over.
    Over(Ending),
}

/// What the umpire says after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// What it captured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<Taken>,
    /// The checks that it gives.
    #[serde(skip_serializing_if = "ArrayVec::is_empty")]
    pub checks: ArrayVec<Direction, 2>,
    /// The pawn captures that are open to the next player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pawns: Option<PawnCaptures>,
}

/// A capture as it is announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Taken {
    /// Pawn or piece, the umpire doesn't say.
    Something(Square),
    /// A pawn.
    Pawn(Square),
    /// Anything but a pawn.
    Piece(Square),
}

impl Taken {
    /// Where it stood.
    pub fn square(self) -> Square {
        let (Taken::Something(square) | Taken::Pawn(square) | Taken::Piece(square)) = self;
        square
    }
}

/// Where a check comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Direction {
    Diagonal,
    File,
    Knight,
    Rank,
}

impl Direction {
    /// How a piece on `from` checks a king on `king`.
    pub fn of(from: Square, king: Square) -> Direction {
        match ((from.file() - king.file()).abs(), (from.rank() - king.rank()).abs()) {
            (0, _) => Direction::File,
            (_, 0) => Direction::Rank,
            (files, ranks) if files == ranks => Direction::Diagonal,
            _ => Direction::Knight,
        }
    }
}

/// That the next player has legal pawn captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PawnCaptures {
    /// At least one.
    Some,
    /// Exactly so many. A promotion counts once.
    Count(u8),
}

/// Why an action is turned away in private.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't theirs to do now.
    NotNow,
    /// It couldn't be played even with no enemy on the board.
    Impossible,
    /// The umpire has refused it this turn.
    Repeated,
    /// A yes to "Any?" obliges them to try a pawn capture.
    PawnFirst,
    /// Their offer of a draw still stands.
    AlreadyOffered,
}
