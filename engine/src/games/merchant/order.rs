//! Standing orders: when to step in, settled in advance to save picking the phone up.

use serde::{Deserialize, Serialize};

use super::{Action, Move, Target, View};
use crate::Standing;
use crate::kit::cards::Rank;

/// When to play a Queen or a Joker. It holds for cards that are yet to be drawn too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Order {
    /// Bank with a Queen whenever she would take at least this many points.
    pub queen: Option<u8>,
    /// Cancel with a Joker a raid on this player, or a Queen that takes their points.
    pub joker: bool,
}

impl Order {
    /// The fewest points for which the offered order plays a Queen, who costs ten.
    pub const OFFERED_QUEEN: u8 = 15;

    /// Whether it says anything.
    pub fn is_set(&self) -> bool {
        *self != Order::default()
    }

    pub(super) fn answer(&self, view: &View) -> Standing<Action> {
        let queen = self.queen.and_then(|least| view.best_queen().filter(|&(_, value)| value >= least.into()));
        let joker = view.joker().filter(|_| self.joker && view.is_under_attack());
        let is_covered = |action: &Action| match action {
            Action::Queen { .. } => self.queen.is_some(),
            Action::Joker(_) => self.joker,
            _ => true,
        };
        match joker.or(queen.map(|(action, _)| action)) {
            Some(action) => Standing::Acts(action),
            None if !self.is_set() => Standing::Unset,
            None if view.actions().iter().all(is_covered) => Standing::Acts(Action::Pass),
            None => Standing::Silent,
        }
    }
}

impl View {
    /// The Queen that would bank the most now, and how much.
    pub(super) fn best_queen(&self) -> Option<(Action, i32)> {
        let queens = self.hand().of_rank(Rank::Queen).kinds();
        let takings = queens.map(|card| (Action::Queen { card, keep: false }, self.board.prey(card).value()));
        takings.filter(|&(action, _)| self.allows(action)).max_by_key(|&(_, value)| value)
    }

    /// A Joker that could be played now.
    pub(super) fn joker(&self) -> Option<Action> {
        self.hand().of_rank(Rank::Joker).lowest().map(Action::Joker).filter(|&action| self.allows(action))
    }

    /// Whether, as things stand, a raid or a Queen is about to take this player's cards.
    pub(super) fn is_under_attack(&self) -> bool {
        let (turn, me) = (&self.board.turn, self.actor());
        match (turn.pending, turn.standing_reply()) {
            (Some(Move::Raid { at, .. }), None) => Some(at) == me.map(Target::Player),
            (_, Some(reply)) => reply.card.rank() == Rank::Queen && me == Some(turn.mover),
            _ => false,
        }
    }
}
