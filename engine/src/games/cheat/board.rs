//! What everybody at the table can see, and all that follows from it alone.

use serde::{Deserialize, Serialize};

use super::{Action, Options, Refusal};
use crate::kit::cards::{Card, Cards, Rank};
use crate::{Outcome, Prompt, PromptKind, Seat, Viewer, Waiting};

/// The public facts. Every view holds all of this, so nothing secret may be added to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// By seat.
    pub places: Vec<Place>,
    /// Who opens, answers or has doubted.
    pub turn: Seat,
    /// What the round is waiting for.
    pub phase: Phase,
    /// The round in play.
    pub pile: Pile,
    /// The last round, which stays on show until the next is opened.
    pub settled: Option<Settled>,
    /// How many cards have left the game.
    pub discarded: u8,
    /// The ranks that left as four of a kind.
    pub fours: Vec<Rank>,
}

/// What is known of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// How many cards they hold.
    pub cards: u8,
    /// The place they finished in, once they are out.
    pub out: Option<u8>,
}

/// The cards of one round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pile {
    /// What they are all said to be.
    pub rank: Option<Rank>,
    /// One for each player who has laid any, with the latest last.
    pub stacks: Vec<Stack>,
    /// How many players have passed since cards were last laid.
    pub(super) passes: u8,
    /// Whose hands have run out this round, in order.
    pub(super) emptied: Vec<Seat>,
}

/// One player's cards in the pile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    /// Whose they are.
    pub seat: Seat,
    /// `None` lies face down.
    pub cards: Vec<Option<Card>>,
}

/// Where a card lies in the pile: whose it is, and which of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub Seat, pub u8);

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settled {
    /// As it lay at the end.
    pub pile: Pile,
    /// Who picked it up, unless it was discarded.
    pub taker: Option<Seat>,
}

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The first cards and a rank.
    Open,
    /// Belief, doubt or a pass.
    Answer,
    /// The doubter's choice of a card.
    Pick,
    /// This card is about to be turned.
    Turning(Spot),
    /// The stacks are being turned, one by one.
    Showdown,
    /// The pile is about to go to this player, or to the discard.
    Settle(Option<Seat>),
    /// The game has ended.
    Over,
}

impl Pile {
    /// How many cards it holds.
    pub fn count(&self) -> usize {
        self.stacks.iter().map(|stack| stack.cards.len()).sum()
    }

    /// Who laid the latest cards, and so answers for all of them.
    pub fn answerable(&self) -> Option<Seat> {
        self.stacks.last().map(|stack| stack.seat)
    }

    /// The cards that have been turned over.
    pub fn face_up(&self) -> Cards {
        self.stacks.iter().flat_map(|stack| stack.cards.iter().flatten().copied()).collect()
    }

    pub(super) fn stack(&self, seat: Seat) -> Option<&Stack> {
        self.stacks.iter().find(|stack| stack.seat == seat)
    }
}

impl Board {
    /// Every card in the game.
    pub fn pack(&self) -> Cards {
        self.options.deck.pack(self.places.len())
    }

    /// The ranks that can be named.
    pub fn ranks(&self) -> impl Iterator<Item = Rank> + use<> {
        let pack = self.pack();
        Rank::ALL.into_iter().filter(move |&rank| rank != Rank::Joker && pack.contains(Cards::of_rank(rank)))
    }

    /// The cards that are true when `rank` is named.
    pub fn true_as(&self, rank: Option<Rank>) -> Cards {
        let jokers = self.options.true_jokers.then_some(Rank::Joker);
        rank.into_iter().chain(jokers).map(Cards::of_rank).collect::<Cards>() & self.pack()
    }

    /// Whether the player whose turn it is would bring on the showdown by believing.
    pub fn closes_lap(&self) -> bool {
        let has_laid = |seat| seat == self.turn || self.pile.stack(seat).is_some();
        !self.options.no_showdown && self.playing_from(self.turn).all(has_laid)
    }

    /// Why the doubter may not turn this card, if they may not.
    pub(crate) fn may_turn(&self, Spot(owner, index): Spot) -> Result<(), Refusal> {
        if self.pile.stack(owner).is_none_or(|stack| usize::from(index) >= stack.cards.len()) {
            Err(Refusal::NotInPile)
        } else if owner == self.turn {
            Err(Refusal::OwnCard)
        } else if self.options.last_only && Some(owner) != self.pile.answerable() {
            Err(Refusal::NotTheLast)
        } else {
            Ok(())
        }
    }

    /// Every card that the doubter may turn.
    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        let of = |stack: &Stack| std::iter::repeat(stack.seat).zip(0..stack.cards.len() as u8);
        let spots = self.pile.stacks.iter().flat_map(of).map(|(seat, index)| Spot(seat, index));
        spots.filter(|&spot| self.may_turn(spot).is_ok())
    }

    pub(super) fn held(&self, seat: Seat) -> usize {
        self.places[seat.index()].cards.into()
    }

    /// Those still in the game, clockwise from `seat` itself.
    pub(super) fn playing_from(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        seat.lap(self.places.len()).filter(|seat| self.places[seat.index()].out.is_none())
    }

    /// The move to which public facts leave no alternative.
    pub(super) fn forced(&self) -> Option<Action> {
        match self.phase {
            Phase::Answer if self.held(self.turn) == 0 && !self.options.passing => Some(Action::Doubt),
            Phase::Pick if self.spots().count() == 1 => self.spots().next().map(Action::Turn),
            Phase::Turning(_) | Phase::Showdown | Phase::Settle(_) => Some(Action::Proceed),
            _ => None,
        }
    }

    pub(super) fn waiting(&self) -> Waiting {
        match self.phase {
            Phase::Over => Waiting::over(self.outcome()),
            _ if self.forced().is_some() => Waiting::on([Prompt::shared(PromptKind::Forced, Viewer::Table)]),
            // Neither choosing a card nor answering with none left needs a look at a hand.
            _ if self.phase == Phase::Pick || self.held(self.turn) == 0 => {
                Waiting::on([Prompt::public(PromptKind::Turn, self.turn)])
            }
            _ => Waiting::on([Prompt::private(PromptKind::Turn, self.turn)]),
        }
    }

    fn outcome(&self) -> Outcome {
        let last = self.places.len() as u8;
        let places: Vec<u8> = self.places.iter().map(|place| place.out.unwrap_or(last)).collect();
        let placed = |place| Seat::all(places.len()).filter(|seat| places[seat.index()] == place).collect();
        let (winners, losers) = (placed(1), placed(last));
        Outcome::new(places, winners, losers)
    }
}
