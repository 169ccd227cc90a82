//! The teaching game's guide, which advises much as the plain bot would play.

use super::{Action, Lay, Phase, Pile, Target, View, bot};
use crate::kit::cards::{Card, Rank};

/// How many laps of a guided game come with advice.
const GUIDED_LAPS: usize = 3;

impl View {
    /// What the guide suggests, for as long as it lasts. It tells the player to tap one card, so the cards
    /// that it would lay are those that the tap picks.
    pub fn advice(&self) -> Option<Action> {
        let board = &self.board;
        self.guided_lap().filter(|&lap| lap < GUIDED_LAPS)?;
        // The very first lesson is plain banking, even if a deal would pay more.
        let is_first = board.turn.number == 0 && board.phase == Phase::Move;
        let banking = is_first.then(|| bot::best(self, bot::lays(self))).flatten();
        let action = match banking.or_else(|| bot::plain(self))? {
            Action::Lay(cards) => Action::Lay(cards.lowest().map_or(Pile::NONE, |card| self.picked_with(card))),
            other => other,
        };
        Some(action).filter(|&action| self.allows(action))
    }

    /// Whether this is the start of the mover's first turn without the guide.
    pub fn is_guide_ending(&self) -> bool {
        self.guided_lap() == Some(GUIDED_LAPS) && self.board.phase == Phase::Move && self.board.turn.raid.is_none()
    }

    /// What a first tap on `card` picks from the hand: points bring the rest of their suit, and its King.
    pub fn picked_with(&self, card: Card) -> Pile {
        let suit = self.hand().of_suit(card.suit());
        if suit.points().contains(card) { suit.points() + suit.of_rank(Rank::King).lowest() } else { card.into() }
    }

    /// How much more of its suit a raid with `card` leaves to bank, as far as can be seen. A King counts by doubling.
    pub fn raid_gain(&self, card: Card, at: Target) -> i32 {
        let own = self.hand().of_suit(card.suit());
        Lay::of(own + self.board.hand(at).up.loot(card)).worth() - Lay::of(own).worth()
    }

    /// Which lap a guided game is in, from 0.
    fn guided_lap(&self) -> Option<usize> {
        self.board.options.guide.then(|| usize::from(self.board.turn.number) / self.board.places.len())
    }
}
