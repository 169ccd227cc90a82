//! What can be done, what can happen, and why not.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::kit::cards::{Card, Cards, Suit};

/// Something that a player or the table does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Lay a card in the trick.
    Play(Card),
    /// On a dog's life, keep the one card for a later trick.
    Wait,
    /// Name trumps.
    Name(Suit),
    /// Start the next deal.
    Deal,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Event {
    /// A deal of `size` cards began, with a card `turned` up unless trumps are to be named.
    Dealt { dealer: Seat, size: u8, turned: Option<Card> },
    /// Told to one player: their hand.
    Got(Cards),
    /// A player is to name trumps, perhaps by lot among equals.
    Chosen { seat: Seat, by_lot: bool },
    /// Trumps were named.
    Named(Seat, Suit),
    /// A card was laid.
    Played(Seat, Card),
    /// A player on a dog's life let a trick go by.
    Waited(Seat),
    /// A trick was taken with this card.
    Took(Seat, Card),
    /// A player without a trick got a dog's life.
    Spared(Seat),
    /// A player without a trick was knocked out.
    Out(Seat),
}

/// Why a move isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It isn't this viewer's move, or not the moment for that one.
    NotNow,
    /// They don't hold the card.
    NotInHand,
    /// They hold the suit led.
    MustFollow(Suit),
    /// They hold the suit led, and the card isn't a trump either.
    MustFollowOrTrump(Suit),
}
