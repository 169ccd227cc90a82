//! What can be done, what the table is told, and what is kept for the story.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::kit::seat_set::SeatSet;

/// Three different players, first choice first.
pub type Three = [Seat; 3];

/// Something that a player, the table or the host does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// On to the next part of the game.
    Next,
    /// The phone can't be heard, so it is passed instead.
    Quiet,
    /// After an interruption, everybody closes their eyes and the call is made again.
    Again,
    /// A player's secret choice: at most one name by night, any number in an eclipse.
    Shoot(SeatSet),
    /// At the deal, where cards name the mafia: the first mafioso's plan, and anybody else's suspects.
    Order(Three),
    /// A player is done with their card.
    Seen,
    /// The host records who fires at the player just named.
    Hands(SeatSet),
    /// The host corrects who fired at a name that has been called.
    Mend {
        /// The name.
        at: Seat,
        /// All who fired at it.
        hands: SeatSet,
    },
    /// The host, who starts blind, opens the list of roles.
    ShowRoles,
    /// Ball lightning: at once by day, and otherwise when the night or the round of an eclipse ends.
    Strike(Seat),
    /// Takes back lightning that has yet to strike.
    Pardon(Seat),
    /// Somebody asks whether there were shots.
    Ask,
    /// Puts a player to the vote.
    Propose(Seat),
    /// Whether the vote carried.
    Verdict(bool),
    /// The talk has led nowhere: everybody is put to the vote in turn.
    Round,
    /// Notes a will.
    Will {
        /// "If I die tonight,
        by: Seat,
        /// this one is mafia."
        about: Seat,
    },
    /// The first player executed becomes the host.
    TakeOver,
    /// A majority declares that the mafia are gone.
    Declare,
    /// The table accepts the draw that it was offered.
    Draw,
}

/// Something that everybody is told. There are no private events: a card says the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The night before this day falls.
    Night(u16),
    /// This day breaks.
    Morning(u16),
    /// Shot in the night.
    Killed(Seat),
    /// Struck by ball lightning, for a reason that is never given.
    Struck(Seat),
    /// Whether any shot was fired last night.
    Shots(bool),
    /// The vote on this player didn't carry.
    Spared(Seat),
    /// The vote on this player carried.
    Executed(Seat),
    /// The round of votes begins.
    Round,
    /// An eclipse, or one more round of it.
    Eclipse {
        /// See [`Shot::volley`].
        volley: u16,
    },
    /// These players are level.
    Tie(SeatSet),
    /// Three rounds had the same leaders.
    Deadlock,
    /// Leaving or lightning has left an eclipse with fewer than two candidates, so it kills nobody.
    CalledOff,
    /// Shot in the eclipse.
    Eclipsed(Seat),
    /// A will.
    Will {
        /// Whose.
        by: Seat,
        /// Whom it names.
        about: Seat,
    },
    /// A dead player's role, where the house rules show it.
    Unmasked {
        /// Whose.
        seat: Seat,
        /// Whether they were mafia, rather than honest.
        mafia: bool,
    },
    /// This player now runs the game.
    Hosts(Seat),
    /// This player had to go.
    Left(Seat),
    /// The list of roles was opened on the host's screen.
    RolesSeen,
}

/// One player's secret choice in one night or one round of an eclipse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// Counts the nights and rounds of shooting, from 1.
    pub volley: u16,
    /// Whose.
    pub by: Seat,
    /// Whom they named.
    pub at: SeatSet,
    /// An honest player's suspicion, which counts for nothing until the story is told.
    pub blank: bool,
}

/// Why an input isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Not at this point, or not by this viewer.
    NotNow,
    /// It names somebody who is dead, or out of the running.
    NotThem,
}
