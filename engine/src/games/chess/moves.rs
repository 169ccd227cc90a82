//! What players do, what they are told, and why not.

use serde::{Deserialize, Serialize};

use super::Ply;
use crate::Seat;
use crate::kit::chess::{Ending, Move};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Moves a piece.
    Move(Move),
    /// Asks for the opponent's consent. It replaces any other offer, but a draw that both offer is agreed.
    Offer(Proposal),
    /// Agrees to the opponent's offer.
    Accept,
    /// Turns it down, as moving does too.
    Decline,
    /// Takes the draw that [`Line::claim`](super::Line::claim) finds.
    Claim,
    /// Gives up.
    Resign,
}

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proposal {
    /// A draw.
    Draw,
    /// Taking back the asker's last move, and any reply to it.
    Takeback,
}

/// Something that happened. Everybody is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// This seat has White.
    Begun(Seat),
    /// A move.
    Moved(Seat, Ply),
    /// An offer.
    Offered(Seat, Proposal),
    /// This seat turned one down.
    Declined(Seat, Proposal),
    /// This seat's last move is taken back.
    TookBack(Seat),
    /// The game is over.
    Over(Ending),
}

/// Why an action isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't theirs to do now.
    NotNow,
    /// The piece doesn't move that way.
    Impossible,
    /// It would leave their king attacked.
    KingInCheck,
    /// The king would castle out of check, through it or into it.
    CastlingUnderAttack,
}
