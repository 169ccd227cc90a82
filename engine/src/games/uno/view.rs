//! What one viewer knows, and so what they may do.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Action, Board, Calling, Card, Choice, Colour, MOST_SEATS, PILE_IN_SIGHT, Phase, Pile, Refusal, Sign};
use crate::Seat;
use crate::kit::memory::{Kind, Kinds};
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

/// The cards that may go on `top` while `colour` is in force.
pub(super) fn fitting(top: Option<Card>, colour: Option<Colour>) -> Kinds {
    Card::of_colour(None) | Card::of_colour(colour) | top.map_or(0, Card::alike)
}

impl View {
    /// Whether it is this viewer's move.
    #[inline]
    pub fn is_mover(&self) -> bool {
        self.seat.is_some() && self.seat == self.board.mover()
    }

    /// The card that the viewer has just drawn, while they may still play it.
    pub fn drawn(&self) -> Option<Card> {
        self.hand.last().copied().filter(|_| self.is_mover() && self.board.phase == Phase::Drawn)
    }

    /// Whether the viewer may lay `card` now, or why not.
    pub fn judge_card(&self, card: Card) -> Result<(), Refusal> {
        let Some(colour) = self.board.colour.filter(|_| self.is_mover()) else { return Err(Refusal::NotNow) };
        match self.board.phase {
            _ if !self.hand.contains(&card) => Err(Refusal::NotInHand),
            _ if self.layable() & card.kind() != 0 => Ok(()),
            Phase::Drawn if self.drawn() != Some(card) => Err(Refusal::OnlyDrawn),
            Phase::Facing { cards, .. } => Err(Refusal::MustAnswer(cards)),
            _ => Err(Refusal::NoMatch(colour)),
        }
    }

    /// The choices that go with `card`: just `None` for most cards, and for the last of a hand.
    pub fn choices(&self, card: Card) -> ArrayVec<Option<Choice>, MOST_SEATS> {
        match card.sign() {
            _ if !self.needs_choice(card) => ArrayVec::from_iter([None]),
            Sign::Wild | Sign::WildFour => Colour::ALL.into_iter().map(|colour| Some(Choice::Colour(colour))).collect(),
            _ => {
                self.board.all().filter(|&seat| Some(seat) != self.seat).map(|seat| Some(Choice::Swap(seat))).collect()
            }
        }
    }

    fn needs_choice(&self, card: Card) -> bool {
        let swaps = self.board.options.seven_zero && card.sign() == Sign::Number(7);
        self.hand.len() != 1 && (card.colour().is_none() || swaps)
    }

    /// Whether laying `card` leaves the viewer one card of their own to call.
    pub fn is_call_due(&self, card: Card) -> bool {
        self.hand.len() == 2 && !self.board.options.moves_hands(card)
    }

    /// Whether the viewer may do this, or why not.
    pub fn judge(&self, action: Action) -> Result<(), Refusal> {
        let board = &self.board;
        let moving_in = |phase| self.is_mover() && board.phase == phase;
        let silent = board.silence.as_ref().filter(|silence| !silence.disputed).map(|silence| silence.seat);
        let allowed = match action {
            Action::Play { card, choice, call } => {
                self.judge_card(card)?;
                let fits =
                    if self.needs_choice(card) { self.choices(card).contains(&choice) } else { choice.is_none() };
                fits.then_some(()).ok_or(Refusal::BadChoice)?;
                return (!call || self.is_call_due(card)).then_some(()).ok_or(Refusal::NoCallDue);
            }
            Action::Call => {
                // The table calls for a player who has no prompt, because a bot had their seat and let it go by.
                let is_theirs = self.seat.is_none() || silent == self.seat;
                let is_due = silent.is_some() && is_theirs && board.options.calling == Calling::Button;
                return is_due.then_some(()).ok_or(Refusal::NoCallDue);
            }
            Action::Catch => {
                return (silent.is_some() && silent != self.seat).then_some(()).ok_or(Refusal::NobodyToCatch);
            }
            Action::Overlook => self.seat.is_some_and(|seat| board.is_watching(seat)),
            Action::Name(_) => moving_in(Phase::Name),
            Action::Draw => moving_in(Phase::Play),
            Action::Keep => moving_in(Phase::Drawn),
            Action::Accept => self.is_mover() && matches!(board.phase, Phase::Facing { .. }),
            Action::Challenge => self.is_mover() && matches!(board.phase, Phase::Facing { claim: Some(_), .. }),
            Action::Verdict { .. } => self.seat.is_none() && board.accused().is_some(),
            Action::Deal | Action::Finish => self.seat.is_none() && board.phase == Phase::Scored,
        };
        allowed.then_some(()).ok_or(Refusal::NotNow)
    }

    /// Whether the viewer may do this.
    pub fn allows(&self, action: Action) -> bool {
        self.judge(action).is_ok()
    }

    /// The different cards that the viewer may lay.
    #[inline]
    pub fn playable(&self) -> impl Iterator<Item = Card> + Clone {
        // The playable cards' places are marked in a bit mask first, since a branch for each card would often
        // be mispredicted.
        let mut unlisted = self.layable();
        let mark = |places: u128, card: &Card| places << 1 | u128::from(unlisted & card.kind() != 0);
        let mut places = self.hand.iter().rev().fold(0, mark);
        let marked = std::iter::from_fn(move || {
            let card = *self.hand.get(places.trailing_zeros() as usize)?;
            places &= places - 1;
            Some(card)
        });
        marked.filter(move |card| {
            let is_new = unlisted & card.kind() != 0;
            unlisted &= !card.kind();
            is_new
        })
    }

    /// The cards that the viewer could lay now, if they held them.
    #[inline(always)]
    fn layable(&self) -> Kinds {
        let Some(colour) = self.board.colour.filter(|_| self.is_mover()) else { return 0 };
        let top = self.pile.last().copied();
        let fitting = fitting(top, Some(colour));
        match self.board.phase {
            Phase::Drawn => fitting & self.drawn().map_or(0, Card::kind),
            Phase::Facing { .. } if self.board.options.stacking => top.map_or(0, Card::alike),
            Phase::Facing { .. } => 0,
            _ => fitting,
        }
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = Vec::with_capacity(8);
        for card in self.playable() {
            let mut list = |choice| {
                actions.push(Play { card, choice, call: false });
                if self.is_call_due(card) {
                    actions.push(Play { card, choice, call: true });
                }
            };
            if self.needs_choice(card) { self.choices(card).into_iter().for_each(list) } else { list(None) }
        }
        let verdicts = [Verdict { said: true }, Verdict { said: false }];
        // The costly ways of declining to play are allowed but left out, or random rounds would hardly end.
        let may_decline = actions.is_empty() || (self.board.phase == Phase::Play && !self.board.options.draw_until);
        match self.board.phase {
            Phase::Play if may_decline && self.is_mover() => actions.push(Draw),
            Phase::Drawn if may_decline && self.is_mover() => actions.push(Keep),
            _ => {}
        }
        // Most turns have nothing else to offer.
        if self.board.silence.is_none() && matches!(self.board.phase, Phase::Play | Phase::Drawn) {
            return actions;
        }
        let others = [Accept, Challenge, Call, Catch, Overlook, Deal, Finish];
        let others = others.into_iter().chain(verdicts).chain(Colour::ALL.map(Name));
        actions.extend(others.filter(|&action| self.allows(action) && (action != Call || self.seat.is_some())));
        actions
    }
}
