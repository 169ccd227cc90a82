//! What one viewer knows, and what they may play. A move is judged on the mover's view, so a
//! refusal can't give anything away.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Phase, Refusal};
use crate::Seat;
use crate::kit::cards::{Card, Cards, Rank};

/// Up to this many matching cards, every way of throwing them in is listed.
const LISTED_IN_FULL: usize = 6;

/// The public facts, and the viewer's own hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// What everybody sees.
    pub board: Board,
    /// Who is looking; `None` for the table.
    pub seat: Option<Seat>,
    /// Their cards; none for the table.
    pub hand: Cards,
}

impl View {
    /// Whether this viewer may make a move now, and why not.
    pub fn judge(&self, action: Action) -> Result<(), Refusal> {
        let bout = &self.board.bout;
        let defends = self.seat == Some(bout.defender);
        let listed = |seats: &[Seat]| self.seat.is_some_and(|seat| seats.contains(&seat));
        match (&self.board.phase, action) {
            (Phase::Lead, Action::Lead(cards)) if self.seat == Some(bout.attacker) => self.lead(cards),
            (Phase::Defend, Action::Beat { card, target }) if defends => self.beat(card, target),
            (Phase::Defend, Action::Transfer(card)) if defends => self.transfer(card, false),
            (Phase::Defend, Action::ShowTrump(card)) if defends => self.transfer(card, true),
            (Phase::Defend, Action::Take) if defends || self.seat.is_none() => Ok(()),
            (Phase::Window(seats), Action::ThrowIn(cards)) if listed(seats) => self.throw_in(cards),
            (Phase::Window(seats), Action::Pass) if listed(seats) => Ok(()),
            (Phase::Clear, Action::Clear) if self.seat.is_none() => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether [`View::judge`] accepts a move.
    pub fn allows(&self, action: Action) -> bool {
        self.judge(action).is_ok()
    }

    /// Every defence that one card allows: the cards it beats, then transfers.
    pub fn defences(&self, card: Card) -> impl Iterator<Item = Action> {
        let beats = self.board.bout.unbeaten().map(move |target| Action::Beat { card, target });
        beats.chain([Action::Transfer(card), Action::ShowTrump(card)]).filter(|&action| self.allows(action))
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = match self.board.phase {
            Phase::Lead => {
                let of_one_rank = Rank::ALL.iter().flat_map(|&rank| (self.hand & Cards::of_rank(rank)).subsets());
                of_one_rank.map(Action::Lead).collect()
            }
            Phase::Defend => self.hand.iter().flat_map(|card| self.defences(card)).chain([Action::Take]).collect(),
            Phase::Window(_) => {
                let matching = self.hand & self.board.matching();
                let lowest: Cards = matching.iter().take(LISTED_IN_FULL).collect();
                let choices = lowest.subsets().chain((matching - lowest).iter().map(Cards::from));
                choices.map(Action::ThrowIn).chain([Action::Pass]).collect()
            }
            Phase::Clear => vec![Action::Clear],
            Phase::Over => Vec::new(),
        };
        actions.retain(|&action| self.allows(action));
        actions
    }

    pub(super) fn idle(&self) -> Option<Action> {
        let action = match self.board.phase {
            Phase::Lead if self.hand.len() == 1 => Action::Lead(self.hand),
            Phase::Defend if self.board.must_take() => Action::Take,
            Phase::Window(_) => Action::Pass,
            Phase::Clear => Action::Clear,
            _ => return None,
        };
        self.allows(action).then_some(action)
    }

    /// The hand without its trumps and Jokers.
    pub(super) fn non_trumps(&self) -> Cards {
        self.hand & self.board.non_trumps()
    }

    /// As many of `cards` as can be thrown in now, lowest first.
    pub(super) fn throw_of(&self, cards: Cards) -> Option<Action> {
        let fitting = (cards & self.hand & self.board.matching()).iter().take(self.board.room());
        Some(Action::ThrowIn(fitting.collect())).filter(|&action| self.allows(action))
    }

    fn lead(&self, cards: Cards) -> Result<(), Refusal> {
        let lowest = self.holds(cards)?;
        if !Cards::of_rank(lowest.rank()).contains(cards) {
            return Err(Refusal::MixedRanks);
        }
        self.fits(cards)
    }

    fn beat(&self, card: Card, target: Card) -> Result<(), Refusal> {
        self.holds(card.into())?;
        let board = &self.board;
        if !board.bout.unbeaten().any(|attack| attack == target) {
            return Err(Refusal::NotAttacking);
        }
        if !board.beats(card, target) {
            return Err(Refusal::TooWeak { card, target });
        }
        let trumping = board.is_trump(card) && !board.is_trump(target);
        let beats_in_suit = |held: Card| held.suit() == target.suit() && board.beats(held, target);
        if board.options.suit_first && trumping && self.hand.iter().any(beats_in_suit) {
            return Err(Refusal::SuitFirst);
        }
        Ok(())
    }

    fn transfer(&self, card: Card, shown: bool) -> Result<(), Refusal> {
        self.holds(card.into())?;
        let board = &self.board;
        board.receiver(usize::from(!shown))?;
        if board.bout.unbeaten().any(|led| led.rank() != card.rank()) {
            return Err(Refusal::WrongRank);
        }
        if shown && !(board.may_show_trump() && board.is_trump(card)) {
            return Err(Refusal::MustLay);
        }
        Ok(())
    }

    fn throw_in(&self, cards: Cards) -> Result<(), Refusal> {
        self.holds(cards)?;
        match (cards - self.board.matching()).lowest() {
            Some(stray) => Err(Refusal::NoMatch(stray)),
            None => self.fits(cards),
        }
    }

    /// The lowest of `cards`, if there are some and all are in the hand.
    fn holds(&self, cards: Cards) -> Result<Card, Refusal> {
        cards.lowest().filter(|_| self.hand.contains(cards)).ok_or(Refusal::NotInHand)
    }

    fn fits(&self, cards: Cards) -> Result<(), Refusal> {
        let room = self.board.room();
        if cards.len() > room { Err(Refusal::TooMany(room as u8)) } else { Ok(()) }
    }
}
