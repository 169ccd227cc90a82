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
    pub(super) fn allowed(&self, hand: Cards) -> Cards {
        let of = |suit: Option<Suit>| suit.map_or(Cards::NONE, |suit| hand & Cards::of_suit(suit));
        match of(self.trick.led()) {
            following if following.is_empty() => hand,
            following => following | of(self.trumps.filter(|_| self.options.free_trumping)),
        }
    }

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

    pub(super) fn actions(&self) -> Vec<Action> {
        let board = &self.board;
        match board.phase {
            Phase::Between if self.seat.is_none() => vec![Action::Deal],
            Phase::Name if self.is_mover() => Suit::ALL.map(Action::Name).into(),
            Phase::Play | Phase::Forced if self.is_mover() => {
                let mut actions = Vec::with_capacity(HAND.into());
                board.allowed(self.hand).iter().for_each(|card| actions.push(Action::Play(card)));
                actions.extend(board.may_wait().then_some(Action::Wait));
                actions
            }
            _ => Vec::new(),
        }
    }

    fn is_mover(&self) -> bool {
        self.seat.is_some() && self.seat == self.board.mover()
    }
}
