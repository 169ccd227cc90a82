//! What one viewer knows, and so what they may do.

use serde::{Deserialize, Serialize};

use super::{Action, Board, HAND, Phase, Refusal};
use crate::Seat;
use crate::kit::cards::{Cards, Suit};

/// The public facts and one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// Whose view it is; `None` for the table.
    pub seat: Option<Seat>,
    /// Their cards.
    pub hand: Cards,
}

impl Board {
    /// The cards of `hand` that may go in the trick.
    #[inline]
    pub(super) fn allowed(&self, hand: Cards) -> Cards {
        let following = hand & self.trick.0.first().map_or(Cards::NONE, |&(_, led)| Cards::suit_of(led));
        let free = self.trumps.filter(|_| self.options.free_trumping).map_or(Cards::NONE, Cards::of_suit);
        std::hint::select_unpredictable(following.is_empty(), hand, following | (hand & free))
    }

    #[inline]
    pub(super) fn judge(&self, seat: Option<Seat>, hand: Cards, action: Action) -> Result<(), Refusal> {
        let is_mover = seat.is_some() && seat == self.mover();
        let is_due = match action {
            Action::Play(_) => is_mover && matches!(self.phase, Phase::Play | Phase::Forced),
            Action::Wait => is_mover && self.may_wait(),
            Action::Name(_) => is_mover && self.phase == Phase::Name,
            Action::Deal => seat.is_none() && self.phase == Phase::Between,
        };
        match (action, self.trick.led()) {
            _ if !is_due => Err(Refusal::NotNow),
            (Action::Play(card), _) if !hand.contains(card) => Err(Refusal::NotInHand),
            (Action::Play(card), Some(led)) if !self.allowed(hand).contains(card) => {
                let may_trump = self.options.free_trumping && self.trumps != Some(led);
                Err(if may_trump { Refusal::MustFollowOrTrump(led) } else { Refusal::MustFollow(led) })
            }
            _ => Ok(()),
        }
    }
}

impl View {
    /// Whether the viewer may do this, or why not.
    pub fn judge(&self, action: Action) -> Result<(), Refusal> {
        self.board.judge(self.seat, self.hand, action)
    }

    /// Whether the viewer may do this.
    pub fn allows(&self, action: Action) -> bool {
        self.judge(action).is_ok()
    }

    #[inline]
    pub(super) fn actions(&self) -> Vec<Action> {
        let board = &self.board;
        match board.phase {
            Phase::Between if self.seat.is_none() => vec![Action::Deal],
            Phase::Name if self.is_mover() => Suit::ALL.map(Action::Name).into(),
            Phase::Play | Phase::Forced if self.is_mover() => {
                // Listing a whole hand's worth and cutting it short saves a mispredicted end of the loop.
                let allowed = board.allowed(self.hand);
                let mut actions = Vec::from(allowed.padded::<{ HAND as usize }>().map(Action::Play));
                actions.truncate(allowed.len());
                if board.may_wait() {
                    actions.push(Action::Wait);
                }
                actions
            }
            _ => Vec::new(),
        }
    }

    #[inline]
    fn is_mover(&self) -> bool {
        self.seat.is_some() && self.seat == self.board.mover()
    }
}
