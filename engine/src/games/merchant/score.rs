//! Banks, and who wins.

use serde::{Deserialize, Serialize};

use super::{Board, Pile, Place};
use crate::Outcome;

/// What each Ace, Jack, Queen and Joker costs once it is used.
pub const COST: i32 = 10;
/// What each naming for goodwill is worth.
pub const GOODWILL: i32 = 10;

/// One player's takings and costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bank {
    /// The points that count once, twice and three times, with the Kings that multiplied them.
    pub piles: [Pile; 3],
    /// The Aces, Jacks, Queens and Jokers that they have played.
    pub used: Pile,
}

impl Bank {
    /// Each pile with its multiplier.
    pub fn multiplied(&self) -> impl Iterator<Item = (Pile, i32)> + use<> {
        self.piles.into_iter().zip(1..)
    }

    /// What the used cards take off.
    pub fn costs(&self) -> i32 {
        COST * self.used.len() as i32
    }
}

impl Place {
    /// Points with their multipliers, less costs, plus goodwill.
    pub fn score(&self) -> i32 {
        let points: i32 = self.bank.multiplied().map(|(pile, times)| pile.value() * times).sum();
        points - self.bank.costs() + GOODWILL * i32::from(self.goodwill)
    }
}

impl Board {
    /// Whether the game ends with a round of goodwill.
    pub fn has_goodwill(&self) -> bool {
        self.options.goodwill && self.places.len() > 2
    }

    /// The highest score wins, and a tie goes to fewer used cards.
    pub(super) fn outcome(&self) -> Outcome {
        let merits: Vec<_> = self.places.iter().map(|place| (place.score(), -place.bank.costs())).collect();
        Outcome::ranked(&merits)
    }
}
