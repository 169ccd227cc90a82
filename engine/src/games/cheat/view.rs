//! What one viewer knows, and what they may do.

use serde::{Deserialize, Serialize};

use super::{Action, Board, MOST_LAID, Phase, Refusal, Settled};
use crate::Seat;
use crate::kit::cards::{Cards, Rank};

/// The public facts, and the viewer's own cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// What everybody sees.
    pub board: Board,
    /// `None` for the table.
    pub seat: Option<Seat>,
    /// What they hold.
    pub hand: Cards,
    /// What they have put in the pile, though not which card lies where.
    pub laid: Cards,
    /// Each lot that they have laid in this game, oldest first. No event names those cards.
    pub(super) lays: Vec<Cards>,
}

impl View {
    /// The last round, while it is on show to this viewer. Whoever opens the next one has a clear table.
    pub fn last_round(&self) -> Option<&Settled> {
        self.board.settled.as_ref().filter(|_| self.board.phase != Phase::Open || self.seat != Some(self.board.turn))
    }

    /// Why a move isn't allowed, if it isn't. The table speaks for whoever's turn it is.
    pub(crate) fn judge(&self, action: Action) -> Result<(), Refusal> {
        let board = &self.board;
        let in_turn = self.seat.is_none_or(|seat| seat == board.turn);
        match (board.phase, action) {
            (Phase::Turning(_) | Phase::Showdown | Phase::Settle(_), Action::Proceed) if self.seat.is_none() => Ok(()),
            _ if !in_turn => Err(Refusal::NotNow),
            (Phase::Open, Action::Open(_, rank)) if !board.ranks().any(|known| known == rank) => {
                Err(Refusal::NoSuchRank)
            }
            (Phase::Open, Action::Open(cards, _)) | (Phase::Answer, Action::Believe(cards)) => self.may_lay(cards),
            (Phase::Answer, Action::Pass) if !board.options.passing => Err(Refusal::NoPassing),
            (Phase::Answer, Action::Pass | Action::Doubt) => Ok(()),
            (Phase::Pick, Action::Turn(spot)) => board.may_turn(spot),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether a move is allowed.
    pub fn allows(&self, action: Action) -> bool {
        self.judge(action).is_ok()
    }

    /// A sample of the moves, since forty cards can be laid in 100,000 ways: a few truths and a lie.
    pub(super) fn actions(&self) -> Vec<Action> {
        let mut actions = vec![Action::Doubt, Action::Pass, Action::Proceed];
        match self.board.phase {
            Phase::Open => {
                let truths = self.groups().into_iter().take(5);
                actions.extend(truths.map(|(rank, cards)| Action::Open(cards, rank)));
                actions.push(Action::Open(first(self.hand, MOST_LAID), Rank::Ace));
            }
            Phase::Answer => {
                let truth = self.hand & self.board.true_as(self.board.pile.rank);
                let laid = if truth.is_empty() { self.hand } else { truth };
                actions.push(Action::Believe(first(laid, MOST_LAID)));
            }
            Phase::Pick => actions.extend(self.board.spots().map(Action::Turn)),
            _ => {}
        }
        actions.retain(|&action| self.allows(action));
        actions
    }

    /// The hand by rank, the largest group first. Jokers are in none.
    pub(super) fn groups(&self) -> Vec<(Rank, Cards)> {
        let groups = self.board.ranks().map(|rank| (rank, self.hand & Cards::of_rank(rank)));
        let mut groups: Vec<_> = groups.filter(|(_, cards)| !cards.is_empty()).collect();
        groups.sort_by_key(|(_, cards)| MOST_LAID - cards.len());
        groups
    }

    fn may_lay(&self, cards: Cards) -> Result<(), Refusal> {
        if cards.is_empty() || !self.hand.contains(cards) {
            Err(Refusal::NotInHand)
        } else if cards.len() > MOST_LAID {
            Err(Refusal::TooMany)
        } else {
            Ok(())
        }
    }
}

/// Up to `count` of these cards, lowest first.
pub(super) fn first(cards: Cards, count: usize) -> Cards {
    cards.iter().take(count).collect()
}
