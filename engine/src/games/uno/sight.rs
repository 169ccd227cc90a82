//! What one viewer may do. It borrows the facts, so that the rules and the playouts needn't build a view.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::{Action, Board, Calling, Card, Choice, Colour, MOST_SEATS, Phase, Pile, Refusal, Sign};
use crate::Seat;
use crate::kit::memory::{Kind, Kinds};
use crate::kit::row::Row;

/// The part of a view that a move is judged on.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub board: &'a Board,
    pub top: Option<Card>,
    pub seat: Option<Seat>,
    pub hand: &'a Pile,
}

/// The cards that may go on `top` while `colour` is in force.
#[inline]
pub(super) fn fitting(top: Option<Card>, colour: Option<Colour>) -> Kinds {
    Card::of_colour(None) | Card::of_colour(colour) | top.map_or(0, Card::alike)
}

impl Sight<'_> {
    /// Whether it is this viewer's move.
    #[inline]
    pub fn is_mover(&self) -> bool {
        self.seat.is_some() && self.seat == self.board.mover()
    }

    /// The card that the viewer has just drawn, while they may still play it.
    #[inline]
    pub fn drawn(&self) -> Option<Card> {
        self.hand.last().copied().filter(|_| self.is_mover() && self.board.phase == Phase::Drawn)
    }

    /// Whether the viewer may lay `card` now, or why not.
    #[inline]
    pub fn judge_card(&self, card: Card) -> Result<(), Refusal> {
        let Some(colour) = self.board.colour.filter(|_| self.is_mover()) else { return Err(Refusal::NotNow) };
        match self.board.phase {
            _ if self.hand.last_place(card).is_none() => Err(Refusal::NotInHand),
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

    #[inline]
    pub fn needs_choice(&self, card: Card) -> bool {
        let swaps = self.board.options.seven_zero && card.sign() == Sign::Number(7);
        self.hand.len() != 1 && (card.colour().is_none() || swaps)
    }

    /// Whether laying `card` leaves the viewer one card of their own to call.
    #[inline]
    pub fn is_call_due(&self, card: Card) -> bool {
        self.hand.len() == 2 && !self.board.options.moves_hands(card)
    }

    /// Whether the viewer may do this, or why not.
    #[inline]
    pub fn judge(&self, action: Action) -> Result<(), Refusal> {
        let board = self.board;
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
    pub fn playable(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        // At most a colour, three others of the sign and two Wilds fit.
        let mut playable = Row::<Card, 20>::default();
        self.sift(|card, is_playable| playable.push_if(is_playable, card));
        playable.into_iter()
    }

    /// Tells `sort` of cards in the hand, and whether each is the first copy of one that may be laid. It leaves the
    /// branching to `sort`, since a branch for each card would often be mispredicted.
    #[inline]
    fn sift(&self, mut sort: impl FnMut(Card, bool)) {
        let mut unlisted = self.layable();
        let passed = if self.board.phase == Phase::Drawn { self.hand.len().saturating_sub(1) } else { 0 };
        for &card in &self.hand[passed..] {
            sort(card, unlisted & card.kind() != 0);
            unlisted &= !card.kind();
        }
    }

    /// Every way to lay a card.
    #[inline]
    fn plays(&self) -> Vec<Action> {
        let mut plays = Vec::with_capacity(32);
        if self.hand.len() > 2 && !self.board.options.seven_zero {
            // With no call or swap to think of, every card is listed as a Wild is, and the list is then cut short.
            self.sift(|card, is_playable| {
                let (is_wild, listed) = (card.colour().is_none(), plays.len());
                let first = select_unpredictable(is_wild, Some(Choice::Colour(Colour::Red)), None);
                plays.extend(Colour::ALL.map(|colour| {
                    let choice = if colour == Colour::Red { first } else { Some(Choice::Colour(colour)) };
                    Action::Play { card, choice, call: false }
                }));
                plays.truncate(listed + usize::from(is_playable) * (1 + 3 * usize::from(is_wild)));
            });
            return plays;
        }
        for card in self.playable() {
            for choice in self.choices(card) {
                plays.push(Action::Play { card, choice, call: false });
                plays.extend(self.is_call_due(card).then_some(Action::Play { card, choice, call: true }));
            }
        }
        plays
    }

    /// The cards that the viewer could lay now, if they held them.
    #[inline(always)]
    pub fn layable(&self) -> Kinds {
        let Some(colour) = self.board.colour.filter(|_| self.is_mover()) else { return 0 };
        let top = self.top;
        let fitting = fitting(top, Some(colour));
        match self.board.phase {
            Phase::Drawn => fitting & self.drawn().map_or(0, Card::kind),
            Phase::Facing { .. } if self.board.options.stacking => top.map_or(0, Card::alike),
            Phase::Facing { .. } => 0,
            _ => fitting,
        }
    }

    #[inline]
    pub fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = self.plays();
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
