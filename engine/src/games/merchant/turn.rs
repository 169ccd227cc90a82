//! The turn in play: the move that lies on the table, and the cards played on it.

use serde::{Deserialize, Serialize};

use super::{Pile, Target};
use crate::Seat;
use crate::kit::cards::{Card, Rank, Suit};

/// One player's turn. All of it is public.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Whose it is.
    pub mover: Seat,
    /// How many turns came before it.
    pub number: u16,
    /// The card that has raided.
    pub raid: Option<Card>,
    /// Who has refused a deal.
    pub refused: Vec<Seat>,
    /// What has been played and has yet to take effect.
    pub pending: Option<Move>,
    /// The Queen and Jokers played on it, each on the one before.
    pub replies: Vec<Reply>,
    /// How many cards at the top of the stock the mover has been shown.
    pub(super) coming: u8,
}

/// A move that others may still interrupt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Move {
    /// The card already lies with the mover's used ones.
    Raid { card: Card, at: Target },
    /// These cards have left the hand.
    Bank { points: Pile, king: Option<Card> },
    /// Both Kings have left their hands, and the points have yet to.
    Deal { king: Card, with: Target, other: Card },
}

/// A card played out of turn. It already lies with its player's used ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// Who played it.
    pub seat: Seat,
    /// A Queen or a Joker.
    pub card: Card,
    /// Whether a Queen takes into the hand.
    pub keep: bool,
}

/// Points of one suit on their way to a bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot {
    /// Whose bank.
    pub seat: Seat,
    /// Cards from two to ten.
    pub points: Pile,
    /// The Kings that go with them.
    pub kings: Pile,
    /// 1, 2 or 3.
    pub times: u8,
}

/// What becomes of the cards that end a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lay {
    /// Banked.
    pub points: Pile,
    /// Doubles them.
    pub king: Option<Card>,
    /// Thrown away, at no cost.
    pub discards: Pile,
}

impl Lay {
    /// Points are banked, one King doubles them if there are any, and the rest is discarded.
    #[inline]
    pub fn of(cards: Pile) -> Lay {
        let points = cards.points();
        let king = cards.of_rank(Rank::King).lowest().filter(|_| !points.is_empty());
        Lay { points, king, discards: cards - points - king }
    }

    /// What it would add to the bank.
    #[inline]
    pub fn worth(&self) -> i32 {
        self.points.value() * if self.king.is_some() { 2 } else { 1 }
    }
}

impl Lot {
    /// What it would add to the bank.
    #[inline]
    pub fn worth(&self) -> i32 {
        self.points.value() * i32::from(self.times)
    }
}

impl Turn {
    pub(super) fn new(mover: Seat, number: u16) -> Turn {
        Turn { mover, number, raid: None, refused: Vec::new(), pending: None, replies: Vec::new(), coming: 0 }
    }

    /// The suit to which a raid has tied the turn. A Joker's ties it to none.
    pub fn suit(&self) -> Option<Suit> {
        self.raid?.suit()
    }

    /// What a Joker would cancel now, and whose it is.
    pub fn top(&self) -> Option<(Seat, Card)> {
        let own = match self.pending? {
            Move::Raid { card, .. } | Move::Deal { king: card, .. } => Some(card),
            Move::Bank { king, .. } => king,
        };
        self.replies.last().map(|reply| (reply.seat, reply.card)).or(own.map(|card| (self.mover, card)))
    }

    /// The first reply, unless the Jokers after it leave it cancelled.
    pub fn standing_reply(&self) -> Option<Reply> {
        self.replies.first().copied().filter(|_| self.replies.len() % 2 == 1)
    }
}
