//! What one viewer knows, and so what they may do.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Phase, Refusal};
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
    pub(super) fn allowed(&self, hand: Cards) -> Cards {
        let of = |suit: Option<Suit>| suit.map_or(Cards::NONE, |suit| hand & Cards::of_suit(suit));
        match of(self.trick.led()) {
            following if following.is_empty() => hand,
            following => following | of(self.trumps.filter(|_| self.options.free_trumping)),
        }
    }
}

impl View {
    /// Whether the viewer may do this, or why not.
    pub fn judge(&self, action: Action) -> Result<(), Refusal> {
        let board = &self.board;
        let is_mover = self.seat.is_some() && self.seat == board.mover();
        let is_due = match action {
            Action::Play(_) => is_mover && matches!(board.phase, Phase::Play | Phase::Forced),
            Action::Wait => is_mover && board.may_wait(),
            Action::Name(_) => is_mover && board.phase == Phase::Name,
            Action::Deal => self.seat.is_none() && board.phase == Phase::Between,
        };
        match (action, board.trick.led()) {
            _ if !is_due => Err(Refusal::NotNow),
            (Action::Play(card), _) if !self.hand.contains(card) => Err(Refusal::NotInHand),
            (Action::Play(card), Some(led)) if !board.allowed(self.hand).contains(card) => {
                let may_trump = board.options.free_trumping && board.trumps != Some(led);
                Err(if may_trump { Refusal::MustFollowOrTrump(led) } else { Refusal::MustFollow(led) })
            }
            _ => Ok(()),
        }
    }

    /// Whether the viewer may do this.
    pub fn allows(&self, action: Action) -> bool {
        self.judge(action).is_ok()
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        let all = self.hand.iter().map(Action::Play).chain(Suit::ALL.map(Action::Name));
        all.chain([Action::Wait, Action::Deal]).filter(|&action| self.allows(action)).collect()
    }
}
