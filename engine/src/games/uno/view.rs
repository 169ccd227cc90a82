//! What one viewer knows.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::sight::Sight;
use super::{Action, Board, Card, Choice, MOST_SEATS, PILE_IN_SIGHT, Pile, Refusal};
use crate::Seat;
use crate::kit::row::Row;

/// The public facts and one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// How many cards each player holds.
    pub counts: Row<u8, MOST_SEATS>,
    /// How many cards the stock has.
    pub stock: u8,
    /// How many cards lie under those of `pile`.
    pub buried: u8,
    /// The last few cards played; the top one is last.
    pub pile: Row<Card, PILE_IN_SIGHT>,
    /// Every hand, between rounds; otherwise nothing.
    pub laid_down: Vec<Pile>,
    /// Whose view it is; `None` for the table.
    pub seat: Option<Seat>,
    /// Their cards, in the order they came.
    pub hand: Pile,
}

impl View {
    #[inline]
    pub(super) fn sight(&self) -> Sight<'_> {
        Sight { board: &self.board, top: self.pile.last().copied(), seat: self.seat, hand: &self.hand }
    }

    /// Whether it is this viewer's move.
    pub fn is_mover(&self) -> bool {
        self.sight().is_mover()
    }

    /// The card that the viewer has just drawn, while they may still play it.
    pub fn drawn(&self) -> Option<Card> {
        self.sight().drawn()
    }

    /// Whether the viewer may lay `card` now, or why not.
    pub fn judge_card(&self, card: Card) -> Result<(), Refusal> {
        self.sight().judge_card(card)
    }

    /// The choices that go with `card`: just `None` for most cards, and for the last of a hand.
    pub fn choices(&self, card: Card) -> ArrayVec<Option<Choice>, MOST_SEATS> {
        self.sight().choices(card)
    }

    /// Whether laying `card` leaves the viewer one card of their own to call.
    pub fn is_call_due(&self, card: Card) -> bool {
        self.sight().is_call_due(card)
    }

    /// Whether the viewer may do this, or why not.
    pub fn judge(&self, action: Action) -> Result<(), Refusal> {
        self.sight().judge(action)
    }

    /// Whether the viewer may do this.
    pub fn allows(&self, action: Action) -> bool {
        self.sight().allows(action)
    }

    /// The different cards that the viewer may lay.
    pub fn playable(&self) -> impl Iterator<Item = Card> + Clone {
        self.sight().playable()
    }

    #[inline]
    pub(super) fn actions(&self) -> Vec<Action> {
        self.sight().actions()
    }
}
