//! Standing orders: throw-ins that a player settles in advance, to save picking the phone up.

use serde::{Deserialize, Serialize};

use super::{Action, View};
use crate::Standing;
use crate::kit::cards::{Cards, Rank};

/// What to throw in whenever it matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Order {
    /// Any card but a trump or a Joker.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub non_trumps: bool,
    /// Any non-trump up to a ten.
    pub low: bool,
    /// These cards.
    pub cards: Cards,
}

impl Order {
    /// The cards of this hand that the order would give up.
    pub fn covers(&self, view: &View) -> Cards {
        let spare = view.non_trumps().iter().filter(|card| self.non_trumps || (self.low && card.rank() <= Rank::Ten));
        spare.collect::<Cards>() | (self.cards & view.hand)
    }

    /// Whether it says anything about this hand.
    pub fn is_set(&self, view: &View) -> bool {
        self.non_trumps || self.low || !self.covers(view).is_empty()
    }

    pub(super) fn answer(&self, view: &View) -> Standing<Action> {
        match view.throw_of(self.covers(view)) {
            Some(action) => Standing::Acts(action),
            None if self.is_set(view) => Standing::Silent,
            None => Standing::Unset,
        }
    }
}
