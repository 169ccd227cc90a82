//! What can be done, what the table is told, and what is kept for the story.

use serde::{Deserialize, Serialize};

use super::Role;
use crate::Seat;
use crate::kit::seat_set::SeatSet;

/// Something that a player, the table or the host does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// On to the next part of the game.
    Next,
    /// The phone can't be heard, so it is passed instead.
    Quiet,
    /// After an interruption, everybody closes their eyes and the call is made again.
    Again,
    /// A name, or nobody, for each of [`View::asks`](super::View::asks).
    Pick(Vec<Option<Seat>>),
    /// The names ticked so far in a call that the phone times. They count if its time runs out.
    Tick(Vec<Option<Seat>>),
    /// A player is done with their card.
    Seen,
    /// The host opens the list of roles.
    ShowRoles,
    /// One more minute of discussion.
    Extend,
    /// A nomination.
    Nominate {
        /// Whose.
        by: Seat,
        /// Of whom.
        nominee: Seat,
    },
    /// Who votes to dismiss the nominee just named.
    Hands(SeatSet),
}

/// Something that everybody is told. There are no private events: a card says the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The night before this day falls.
    Night(u16),
    /// This day begins.
    Morning(u16),
    /// By day or by night, with their card.
    Dismissed(Seat, Role),
    /// This player had to go.
    Left(Seat, Role),
    /// Dismissed where roles stay secret.
    DismissedUnseen(Seat),
    /// This player had to go, where roles stay secret.
    LeftUnseen(Seat),
    /// This player can't vote today.
    Silenced(Seat),
    /// A nomination.
    Nominated {
        /// Whose.
        by: Seat,
        /// Of whom.
        nominee: Seat,
    },
    /// The hands for one nominee.
    Voted {
        /// Against whom.
        nominee: Seat,
        /// Whose.
        voters: SeatSet,
    },
    /// These are level, and are voted on once more.
    Tie(SeatSet),
    /// The vote fell on this player, but somebody had vouched for them.
    Vouched(Seat),
    /// No nominee, no votes, or a second tie.
    NobodyDismissed,
    /// The list of roles was opened on the host's screen.
    RolesSeen,
}

/// One use of an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    /// The day that the night leads to.
    pub night: u16,
    /// Who; for a clan that chose together, its first member.
    pub by: Seat,
    /// Which ability.
    pub duty: Role,
    /// Whom they picked; for the Contractor, with the neighbours.
    pub at: SeatSet,
    /// What they learnt: the same side, or somebody whom they were looking for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<bool>,
    /// It is the Don's own pick of a victim, which outweighs the rest of the clan's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub settles: bool,
}

/// Why an input isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Not at this point, or not by this viewer.
    NotNow,
    /// This ability can't be used on them, or on nobody.
    NotThem(Role),
    /// A player nominates once a day, and somebody else who hasn't been nominated yet.
    BadNomination,
    /// One of them is gone, silenced, or has voted already.
    NoVote,
}
