//! What players do, what they are told, and why they may be refused.

use serde::{Deserialize, Serialize};

use super::{Lay, Pile, Target};
use crate::Seat;
use crate::kit::cards::{Card, Suit};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// End the turn with these cards, which [`Lay::of`] sorts out. After a raid there may be none, and
    /// then the table may do it too.
    Lay(Pile),
    /// Play an Ace, a Jack or a Joker against a hand.
    Raid(Card, Target),
    /// Show a King and propose a deal.
    Offer(Card, Target),
    /// Agree to a deal with this King; or, as the mover, pick this one of the Dummy's.
    Accept(Card),
    /// Turn a deal down. It needs no hand, so the table may do it too.
    Refuse,
    /// Take the points that are being banked.
    Queen {
        /// From the hand.
        card: Card,
        /// Whether they go into the hand rather than the bank.
        keep: bool,
    },
    /// Cancel what was played last.
    Joker(Card),
    /// Let a window go by.
    Pass,
    /// Carry out a move that nobody can interrupt. It plays itself, after the table has seen it.
    Settle,
    /// Name a player for goodwill.
    Thank(Seat),
}

/// Something that happened. All are public but [`Event::Got`] and [`Event::Coming`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Event {
    /// Six each were dealt.
    Dealt { first: Seat },
    /// Cards that came face down into a hand, told to its owner.
    Got { cards: Pile },
    /// What the mover will draw when the turn ends, told to them while they still hold the phone.
    Coming { cards: Pile },
    /// A hand was refilled.
    Drew { who: Target, count: u8 },
    /// Points are on their way to the bank, or cards were discarded, or both.
    Laid { seat: Seat, lay: Lay },
    /// A raid began.
    Raided { seat: Seat, card: Card, at: Target },
    /// A hand was turned face up.
    Showed { who: Target, cards: Pile },
    /// A raid took these cards.
    Looted { seat: Seat, from: Target, cards: Pile },
    /// A Joker took a player's whole hand, unseen.
    Seized { seat: Seat, from: Seat, count: u8 },
    /// The Dummy's Joker cancelled a raid.
    Foiled { seat: Seat, joker: Card },
    /// A deal was proposed.
    Offered { seat: Seat, king: Card, to: Target },
    /// A deal was turned down.
    Refused { seat: Seat },
    /// A deal was agreed.
    Accepted { who: Target, king: Card },
    /// The Dummy had no King, and the mover's is lost.
    FellThrough { seat: Seat, king: Card },
    /// A Queen or a Joker was played out of turn, on `against`'s card.
    Replied { seat: Seat, card: Card, against: Seat },
    /// A card of `seat`'s was cancelled for good.
    Cancelled { seat: Seat, card: Card },
    /// A Queen took these points from the mover.
    Intercepted { seat: Seat, from: Seat, points: Pile, keep: bool },
    /// Points reached a bank.
    Banked { seat: Seat, points: Pile, times: u8 },
    /// Every hand is empty, and it is time for goodwill.
    Closed,
    /// A player has named somebody for goodwill.
    Thanked { seat: Seat },
}

/// Why a move isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't this player's moment for such a move.
    NotNow,
    /// No card was chosen, or one that the player doesn't hold.
    NotInHand,
    /// A turn uses one suit.
    OneSuit,
    /// The raid has made this the turn's suit.
    TurnSuit(Suit),
    /// This card can't do that.
    WrongCard,
    /// After a raid, the turn can only be finished.
    AlreadyRaided,
    /// Oneself, an empty hand, or nobody.
    BadTarget,
    /// That player has refused once this turn.
    AlreadyOffered,
    /// No points are on their way to another's bank.
    NothingToTake,
    /// In this game a Queen takes only her own suit.
    QueenSuit,
    /// Points with no King can't be cancelled.
    NothingToCancel,
    /// Jokers don't do that in this game.
    JokerMode,
}
