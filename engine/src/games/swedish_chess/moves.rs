//! What players do, what happens, and why a move is refused.

use serde::{Deserialize, Serialize};

use super::Ending;
use crate::Seat;
use crate::kit::chess::{Kind, Move, Square};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A move or a drop on their board.
    Move(Move),
    /// A pawn's move to the last rank, and the square of the other board whose piece it becomes.
    Steal(Move, Square),
    /// Agrees to a draw, which takes all four.
    Draw,
    /// Gives up for their team.
    Resign,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The pieces are set up.
    Begun,
    /// A move or a drop.
    Moved {
        /// Who made it.
        seat: Seat,
        /// The piece that moved.
        kind: Kind,
        /// The move, with what a pawn became.
        played: Move,
        /// What went to the partner's reserve.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        took: Option<Kind>,
        /// Where on the other board the promoted piece came from.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stole: Option<Square>,
        /// Whether it gives check.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        check: bool,
    },
    /// A player has no move until a piece comes.
    Waits(Seat),
    /// A player agrees to a draw.
    Offered(Seat),
    /// The match is over.
    Over(Ending),
}

/// Why an action isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't theirs to do now.
    NotNow,
    /// The piece doesn't move like that, or isn't there.
    Impossible,
    /// Their king would be in check.
    KingInCheck,
    /// A drop needs an empty square.
    Occupied,
    /// No pawn is dropped on the first or last rank.
    PawnOnBackRank,
    /// A drop may not mate.
    MatingDrop,
    /// The other board has no piece that the pawn could become.
    NothingToSteal,
    /// Only a queen, rook, bishop or knight of the pawn's colour can be stolen.
    NotLoot,
    /// Taking that piece would uncover an attack on a king.
    Uncovers,
}
