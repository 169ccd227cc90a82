//! What one viewer knows, and so what they may do.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Calling, Card, Choice, Colour, Phase, Pile, Refusal, Sign};
use crate::Seat;

/// The public facts and one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The public facts.
    pub board: Board,
    /// How many cards each player holds.
    pub counts: Vec<u8>,
    /// How many cards the stock has.
    pub stock: u8,
    /// How many cards lie under those of `pile`.
    pub buried: u8,
    /// The last few cards played; the top one is last.
    pub pile: Pile,
    /// Every hand, between rounds; otherwise nothing.
    pub laid_down: Vec<Pile>,
    /// Whose view it is; `None` for the table.
    pub seat: Option<Seat>,
    /// Their cards, in the order they came.
    pub hand: Pile,
}

/// Whether `card` may go on `top` while `colour` is in force.
pub(super) fn fits(card: Card, top: Option<Card>, colour: Option<Colour>) -> bool {
    card.colour().is_none() || card.colour() == colour || top.is_some_and(|top| top.sign() == card.sign())
}

impl View {
    /// Whether it is this viewer's move.
    pub fn is_mover(&self) -> bool {
        self.seat.is_some() && self.seat == self.board.mover()
    }

    /// The card that the viewer has just drawn, while they may still play it.
    pub fn drawn(&self) -> Option<Card> {
        self.hand.last().copied().filter(|_| self.is_mover() && self.board.phase == Phase::Drawn)
    }

    /// Whether the viewer may lay `card` now, or why not.
    pub fn judge_card(&self, card: Card) -> Result<(), Refusal> {
        let top = self.pile.last().copied();
        let Some(colour) = self.board.colour.filter(|_| self.is_mover()) else { return Err(Refusal::NotNow) };
        match self.board.phase {
            _ if !self.hand.contains(&card) => Err(Refusal::NotInHand),
            Phase::Drawn if self.drawn() != Some(card) => Err(Refusal::OnlyDrawn),
            Phase::Facing { cards, .. } => {
                let stacks = self.board.options.stacking && top.is_some_and(|top| top.sign() == card.sign());
                stacks.then_some(()).ok_or(Refusal::MustAnswer(cards))
            }
            _ => fits(card, top, Some(colour)).then_some(()).ok_or(Refusal::NoMatch(colour)),
        }
    }

    /// The choices that go with `card`: just `None` for most cards, and for the last of a hand.
    pub fn choices(&self, card: Card) -> Vec<Option<Choice>> {
        match card.sign() {
            _ if self.hand.len() == 1 => vec![None],
            Sign::Wild | Sign::WildFour => Colour::ALL.map(|colour| Some(Choice::Colour(colour))).into(),
            Sign::Number(7) if self.board.options.seven_zero => {
                self.board.all().filter(|&seat| Some(seat) != self.seat).map(|seat| Some(Choice::Swap(seat))).collect()
            }
            _ => vec![None],
        }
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
                self.choices(card).contains(&choice).then_some(()).ok_or(Refusal::BadChoice)?;
                return (!call || self.is_call_due(card)).then_some(()).ok_or(Refusal::NoCallDue);
            }
            Action::Call => {
                let is_due = silent.is_some() && silent == self.seat && board.options.calling == Calling::Button;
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
    pub fn playable(&self) -> impl Iterator<Item = Card> + Clone {
        let first_copy =
            |&(index, card): &(usize, &Card)| self.judge_card(*card).is_ok() && !self.hand[..index].contains(card);
        self.hand.iter().enumerate().filter(first_copy).map(|(_, card)| *card)
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = Vec::new();
        for card in self.playable() {
            for choice in self.choices(card) {
                actions.push(Play { card, choice, call: false });
                actions.extend(self.is_call_due(card).then_some(Play { card, choice, call: true }));
            }
        }
        let verdicts = [Verdict { said: true }, Verdict { said: false }];
        // The costly ways of declining to play are allowed but left out, or random rounds would hardly end.
        let may_decline = actions.is_empty() || (self.board.phase == Phase::Play && !self.board.options.draw_until);
        actions.extend([Draw, Keep].into_iter().filter(|&action| may_decline && self.allows(action)));
        let others = [Accept, Challenge, Call, Catch, Overlook, Deal, Finish];
        let others = others.into_iter().chain(verdicts).chain(Colour::ALL.map(Name));
        actions.extend(others.filter(|&action| self.allows(action)));
        actions
    }
}
