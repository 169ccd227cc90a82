//! What players do, what they are told, and why they may be refused.

use serde::{Deserialize, Serialize};

use super::Spot;
use crate::Seat;
use crate::kit::cards::{Card, Cards, Rank};

/// A move. Those that need no hand may be made from the table too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Start a round with these cards, and name a rank.
    Open(Cards, Rank),
    /// Add these cards as the rank that was named.
    Believe(Cards),
    /// Neither believe nor doubt.
    Pass,
    /// Say "I don't believe it". The card is chosen next, in front of everybody.
    Doubt,
    /// Choose the card to turn over.
    Turn(Spot),
    /// The next step of turning cards over and clearing the pile. It plays itself.
    Proceed,
}

/// Something that happened. All are public but [`Event::Got`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Event {
    /// The whole deck was dealt.
    Dealt { dealer: Seat },
    /// The cards that were dealt or picked up, told to their owner.
    Got { cards: Cards },
    /// A round began.
    Opened { seat: Seat, rank: Rank, count: u8 },
    /// Cards were added to the pile.
    Believed { seat: Seat, rank: Rank, count: u8 },
    /// A player let their turn go by.
    Passed { seat: Seat },
    /// A player doesn't believe.
    Doubted { seat: Seat },
    /// The doubter has a finger on one of `owner`'s cards.
    Chose { seat: Seat, owner: Seat },
    /// That card was turned over.
    Turned { card: Card, honest: bool },
    /// Everybody has believed.
    Showdown,
    /// One player's cards were turned over in the showdown.
    Shown { seat: Seat, cards: Cards, honest: bool },
    /// The pile went into a hand.
    PickedUp { seat: Seat, count: u8 },
    /// The pile left the game, after a showdown or unseen.
    Discarded { count: u8, seen: bool },
    /// Four of a kind left a hand.
    Four { seat: Seat, rank: Rank },
    /// A player has got rid of their cards.
    Out { seat: Seat, place: u8 },
}

/// Why a move isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't this player's moment for such a move.
    NotNow,
    /// No card was chosen, or one that the player doesn't hold.
    NotInHand,
    /// More than four cards.
    TooMany,
    /// "Joker", or a rank that this deck lacks.
    NoSuchRank,
    /// This game has no passing.
    NoPassing,
    /// Nobody turns their own card.
    OwnCard,
    /// Only the previous player's cards may be turned in this game.
    NotTheLast,
    /// The pile has no such card.
    NotInPile,
}
