//! What everybody at the table can see, and all that follows from it alone.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Action, Bank, Jokers, Lot, Move, Options, Pile, Refusal, Turn};
use crate::kit::cards::{Card, Rank};
use crate::{Prompt, PromptKind, Seat, Viewer, Waiting};

/// The public facts. Every view holds all of this, so nothing secret may be added to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// By seat.
    pub places: Vec<Place>,
    /// The Dummy's hand; empty in a game without one.
    pub dummy: PublicHand,
    /// How many cards are left to draw.
    pub stock: u8,
    /// The cards that have left the game, all of them face up.
    pub discard: Pile,
    /// The turn in play.
    pub turn: Turn,
    /// What it is waiting for.
    pub phase: Phase,
    pub(super) windows: u32,
}

/// What is known of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// As the table sees it.
    pub hand: PublicHand,
    /// Their takings and costs.
    pub bank: Bank,
    /// How many players named them. It stays at nought until all have.
    pub goodwill: u8,
    /// Whom they named, once all have.
    #[serde(default)]
    pub named: Option<Seat>,
}

/// A hand as the table sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicHand {
    /// The cards that lie face up.
    pub up: Pile,
    /// How many cards lie face down.
    pub down: u8,
}

/// Whoever has a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Target {
    Player(Seat),
    Dummy,
}

/// What a turn is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// The mover's choice.
    Move,
    /// An answer to the offer of this King: the player's, or the mover's pick of the Dummy's Kings.
    Offer(Card, Target),
    /// A Queen or a Joker from these players, in order of priority. With none, the move settles itself.
    Window(Vec<Seat>),
    /// A name from each of these players.
    Goodwill(Vec<Seat>),
    /// The game has ended.
    Over,
}

impl PublicHand {
    /// How many cards it has.
    #[inline]
    pub fn count(self) -> usize {
        self.up.len() + usize::from(self.down)
    }
}

impl Board {
    /// A hand; an empty one if there is no such player.
    #[inline]
    pub fn hand(&self, who: Target) -> PublicHand {
        match who {
            Target::Player(seat) => self.places.get(seat.index()).map(|place| place.hand).unwrap_or_default(),
            Target::Dummy => self.dummy,
        }
    }

    /// Every hand in the order of drawing: clockwise from the mover, and the Dummy last.
    pub fn holders(&self) -> impl Iterator<Item = Target> + use<> {
        let players = self.turn.mover.lap(self.places.len()).map(Target::Player);
        players.chain(self.options.dummy.then_some(Target::Dummy))
    }

    /// The hands that the mover may raid or deal with.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        self.holders().skip(1).filter(|&who| self.hand(who).count() > 0)
    }

    /// The one player whose decision is awaited, if it is just one. With open hands a window asks
    /// its players one by one.
    #[inline]
    pub fn asked(&self) -> Option<Seat> {
        match &self.phase {
            Phase::Move | Phase::Offer(_, Target::Dummy) => Some(self.turn.mover),
            Phase::Offer(_, Target::Player(seat)) => Some(*seat),
            Phase::Window(listed) if self.options.open => listed.first().copied(),
            _ => None,
        }
    }

    /// The points that the pending move would bank, the mover's first.
    pub fn lots(&self) -> ArrayVec<Lot, 2> {
        let (mover, one) = (self.turn.mover, |lot| ArrayVec::from_iter([lot]));
        match self.turn.pending {
            Some(Move::Bank { points, king }) => {
                one(Lot { seat: mover, points, kings: king.into(), times: if king.is_some() { 2 } else { 1 } })
            }
            Some(Move::Deal { king, with, other }) => {
                let (ours, theirs) = (self.hand(Target::Player(mover)).up.points(), self.hand(with).up.points());
                let lot = |seat, from: Pile, kings: Pile| Lot {
                    seat,
                    points: from.of_suit(kings.lowest().and_then(Card::suit)),
                    kings,
                    times: 3,
                };
                let both = ours + theirs;
                match (with, king == other) {
                    (Target::Player(seat), true) => {
                        [lot(mover, ours, king.into()), lot(seat, theirs, king.into())].into()
                    }
                    (Target::Player(seat), false) => {
                        [lot(mover, both, king.into()), lot(seat, both, other.into())].into()
                    }
                    (Target::Dummy, true) => one(lot(mover, both, Pile::from(king) + other)),
                    (Target::Dummy, false) => [lot(mover, both, king.into()), lot(mover, both, other.into())].into(),
                }
            }
            Some(Move::Raid { .. }) | None => ArrayVec::new(),
        }
    }

    /// Whether this Queen would take this lot.
    pub(super) fn is_prey(&self, queen: Card, lot: &Lot) -> bool {
        let points = if self.options.queen_suit { lot.points.of_suit(queen.suit()) } else { lot.points };
        lot.seat == self.turn.mover && !points.is_empty()
    }

    /// The points that this Queen would take.
    pub fn prey(&self, queen: Card) -> Pile {
        self.lots().iter().filter(|lot| self.is_prey(queen, lot)).map(|lot| lot.points).sum()
    }

    /// Why a card is no answer to what was played last, if it isn't.
    pub(super) fn may_reply(&self, card: Card) -> Result<(), Refusal> {
        match card.rank() {
            Rank::Joker if self.options.jokers == Jokers::Raid => Err(Refusal::JokerMode),
            Rank::Joker => self.turn.top().map(drop).ok_or(Refusal::NothingToCancel),
            Rank::Queen if !self.turn.replies.is_empty() => Err(Refusal::NothingToTake),
            Rank::Queen if !self.prey(card).is_empty() => Ok(()),
            Rank::Queen if self.options.queen_suit && !self.lots().is_empty() => Err(Refusal::QueenSuit),
            Rank::Queen => Err(Refusal::NothingToTake),
            _ => Err(Refusal::WrongCard),
        }
    }

    /// Who might step in, in order of priority. Left out are the player of the last card, and those
    /// whom the cards in sight rule out.
    pub(super) fn repliers(&self) -> Vec<Seat> {
        let unseen = Pile::packs() - self.in_sight().sum::<Pile>();
        let can_reply = |cards: Pile| {
            (cards.of_rank(Rank::Queen) + cards.of_rank(Rank::Joker)).kinds().any(|card| self.may_reply(card).is_ok())
        };
        let (last, any_unseen) =
            (self.turn.replies.last().map_or(self.turn.mover, |reply| reply.seat), can_reply(unseen));
        let might = |&seat: &Seat| {
            let PublicHand { up, down } = self.places[seat.index()].hand;
            seat != last && (can_reply(up) || (down > 0 && any_unseen))
        };
        self.turn.mover.lap(self.places.len()).filter(might).collect()
    }

    /// Every card that lies face up, in piles.
    pub(super) fn in_sight(&self) -> impl Iterator<Item = Pile> + Clone {
        let pending = match self.turn.pending {
            Some(Move::Bank { points, king }) => points + king,
            Some(Move::Deal { king, other, .. }) => Pile::from(king) + other,
            Some(Move::Raid { .. }) | None => Pile::NONE,
        };
        let own = |place: &Place| place.bank.piles.into_iter().chain([place.bank.used, place.hand.up]);
        self.places.iter().flat_map(own).chain([self.dummy.up, self.discard, pending])
    }

    /// The move to which public facts leave no alternative.
    pub(super) fn forced(&self) -> Option<Action> {
        match self.phase {
            Phase::Window(ref listed) if listed.is_empty() => Some(Action::Settle),
            Phase::Move | Phase::Offer(..) => {
                let seat = self.asked()?;
                let hand = self.hand(Target::Player(seat));
                // A pick among the Dummy's Kings doesn't depend on the mover's hand.
                let known = hand.down == 0 || matches!(self.phase, Phase::Offer(_, Target::Dummy));
                known.then(|| self.only_choice(hand.up)).flatten()
            }
            _ => None,
        }
    }

    pub(super) fn waiting(&self) -> Waiting {
        let mover = self.turn.mover;
        match (&self.phase, self.asked()) {
            (Phase::Over, _) => Waiting::over(self.outcome()),
            (Phase::Goodwill(seats), _) => {
                Waiting::on(seats.iter().map(|&seat| Prompt::private(PromptKind::Sealed, seat)))
            }
            (_, asked) if self.forced().is_some() => {
                let prompt = match asked {
                    Some(seat) => Prompt::public(PromptKind::Forced, seat),
                    None => Prompt::shared(PromptKind::Forced, Viewer::Table),
                };
                Waiting::on([prompt]).then(if self.is_raiding() { Some(mover) } else { self.sure_next() })
            }
            (_, Some(seat)) if self.options.open => Waiting::on([Prompt::public(PromptKind::Turn, seat)]),
            (_, Some(seat)) => Waiting::on([Prompt::private(PromptKind::Turn, seat)]).then(Some(mover)),
            (phase, None) => {
                let listed = if let Phase::Window(listed) = phase { &listed[..] } else { &[] };
                let window =
                    Waiting::on(listed.iter().map(|&seat| Prompt::private(PromptKind::Window(self.windows), seat)));
                if self.is_raiding() { window.then(Some(mover)) } else { window.before_turn_of(self.sure_next()) }
            }
        }
    }

    fn is_raiding(&self) -> bool {
        matches!(self.turn.pending, Some(Move::Raid { .. }))
    }

    /// Who has a decision to make next if this window goes by, where that is certain. A last card
    /// may play itself, and a cancelled Queen or King leaves the points open to another window.
    fn sure_next(&self) -> Option<Seat> {
        let ends_turn = self.turn.replies.is_empty()
            || self.turn.standing_reply().is_some_and(|reply| reply.card.rank() == Rank::Queen);
        let held = |seat| self.hand(Target::Player(seat)).count();
        let in_deal = |seat| matches!(self.turn.pending, Some(Move::Deal { with, .. }) if with == Target::Player(seat));
        let next = self.turn.mover.left(self.places.len());
        let ample_stock = usize::from(self.stock) >= super::HAND + 2;
        (ends_turn && (ample_stock || (held(next) > 1 && !in_deal(next)))).then_some(next)
    }
}
