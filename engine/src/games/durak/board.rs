//! What everybody at the table can see, and all that follows from it alone.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{HAND, MOST_SEATS, Options, Refusal, Throwers};
use crate::kit::cards::{Card, Cards, Rank, Suit};
use crate::{Outcome, Prompt, PromptKind, Seat, Viewer, Waiting};

/// The public facts. Every view holds all of this, so nothing secret may be added to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// By seat.
    pub places: ArrayVec<Place, MOST_SEATS>,
    /// The card that was turned up for trumps.
    pub trump: Card,
    /// How many cards are left to draw.
    pub stock: u8,
    /// How many cards have been beaten off.
    pub discarded: u8,
    /// The bout in play; once the game is over, the last one.
    pub bout: Bout,
    /// What the bout is waiting for.
    pub phase: Phase,
    /// Whether this is the deal's first bout.
    pub first_bout: bool,
    pub(super) windows: u32,
}

/// What is known of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// How many cards they hold.
    pub cards: u8,
    /// The place they finished in, once they are out.
    pub out: Option<u8>,
}

/// One attack, from the lead until the table is cleared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bout {
    /// Who led, or last transferred.
    pub attacker: Seat,
    /// Who has to beat the cards.
    pub defender: Seat,
    /// The cards on the table.
    pub pairs: ArrayVec<Pair, HAND>,
    /// Whether the defender has given up.
    pub taking: bool,
    /// The trump that was shown for a transfer.
    pub shown: Option<Card>,
}

/// An attacking card, and the card that beat it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Pair {
    pub attack: Card,
    pub cover: Option<Card>,
}

/// What a bout is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// The attacker's first cards.
    Lead,
    /// The defender's answer.
    Defend,
    /// Throw-ins from these players, in order of priority.
    Window(ArrayVec<Seat, MOST_SEATS>),
    /// Nothing more can be added, and the cards are about to go.
    Clear,
    /// The game has ended.
    Over,
}

impl Bout {
    pub(super) fn new(attacker: Seat, defender: Seat) -> Bout {
        Bout { attacker, defender, pairs: ArrayVec::new(), taking: false, shown: None }
    }

    /// Every card on the table.
    #[inline]
    pub fn cards(&self) -> Cards {
        self.pairs.iter().fold(Cards::NONE, |cards, pair| cards | pair.attack | pair.cover.unwrap_or(pair.attack))
    }

    /// The attacking cards that aren't beaten yet, in the order they were laid.
    #[inline]
    pub fn unbeaten(&self) -> impl Iterator<Item = Card> + Clone {
        self.pairs.iter().filter(|pair| pair.cover.is_none()).map(|pair| pair.attack)
    }

    #[inline]
    fn beaten(&self) -> usize {
        self.pairs.len() - self.unbeaten().count()
    }
}

impl Board {
    /// The trump suit.
    #[inline]
    pub fn trumps(&self) -> Suit {
        // A Joker is never turned up, and `check` refuses a save in which one is.
        self.trump.suit().unwrap_or(Suit::Spades)
    }

    /// Whether a card is of the trump suit.
    pub fn is_trump(&self, card: Card) -> bool {
        card.suit() == Some(self.trumps())
    }

    /// Which of two sides a seat is on, if there are teams.
    #[inline]
    pub fn team(&self, seat: Seat) -> Option<u8> {
        self.options.teams.then_some(seat.0 % 2)
    }

    /// Whether `card` beats `target`.
    pub(crate) fn beats(&self, card: Card, target: Card) -> bool {
        if target.is_joker() {
            false
        } else if card.is_joker() {
            !self.options.joker_colour || card.is_red() == target.is_red()
        } else if card.suit() == target.suit() {
            card.rank() > target.rank()
        } else {
            self.is_trump(card)
        }
    }

    /// Every card that beats `target`, but for the rule that the suit comes first.
    #[inline]
    pub(super) fn beating(&self, target: Card) -> Cards {
        if target.is_joker() {
            return Cards::NONE;
        }
        let (suit, trumps) = (Cards::suit_of(target), Cards::of_suit(self.trumps()));
        let jokers = match target.suit().filter(|_| self.options.joker_colour) {
            Some(suit) => Card::new(Rank::Joker, suit).into(),
            None => Cards::of_rank(Rank::Joker),
        };
        (suit & Cards::above(target)) | (trumps - suit) | jokers
    }

    /// Every card that is neither a trump nor a Joker.
    #[inline]
    pub(super) fn non_trumps(&self) -> Cards {
        Cards::pack_from(Rank::Two) - Cards::of_suit(self.trumps())
    }

    /// How many more attacking cards the bout can hold.
    #[inline]
    pub(crate) fn room(&self) -> usize {
        let held_at_start = self.held(self.bout.defender) + self.bout.beaten();
        self.bout_limit().min(held_at_start).saturating_sub(self.bout.pairs.len())
    }

    /// Every card that could be thrown in, wherever it is.
    #[inline]
    pub(crate) fn matching(&self) -> Cards {
        let table = self.bout.cards();
        let suits = if self.options.throw_by_suit { table.iter().map(Cards::suit_of).collect() } else { Cards::NONE };
        ((table.whole_ranks() | suits) & self.options.pack()) - table
    }

    /// The ranks on the table of which somebody might still hold a card, lowest first.
    pub fn ranks_to_throw(&self) -> impl Iterator<Item = Rank> + use<> {
        let (table, open) = (self.bout.cards(), self.in_hands(self.matching()));
        let is_in = |cards: Cards, rank| !(cards & Cards::of_rank(rank)).is_empty();
        Rank::ALL.into_iter().filter(move |&rank| is_in(table, rank) && is_in(open, rank))
    }

    /// The suits on the table, if cards may be thrown in by suit.
    pub fn suits_to_throw(&self) -> impl Iterator<Item = Suit> + use<> {
        let table = if self.options.throw_by_suit { self.bout.cards() } else { Cards::NONE };
        Suit::ALL.into_iter().filter(move |&suit| !(table & Cards::of_suit(suit)).is_empty())
    }

    /// How many sixes the fool wears, once the game is over.
    pub fn epaulettes(&self) -> usize {
        let earned = self.options.epaulettes && self.phase == Phase::Over && self.bout.taking;
        self.bout.pairs.iter().filter(|pair| earned && pair.attack.rank() == Rank::Six).count()
    }

    #[inline]
    pub(super) fn held(&self, seat: Seat) -> usize {
        self.places[seat.index()].cards.into()
    }

    #[inline]
    pub(super) fn rivals(&self, one: Seat, other: Seat) -> bool {
        one != other && (!self.options.teams || self.team(one) != self.team(other))
    }

    /// Those still in the game, clockwise from `seat` itself.
    #[inline]
    pub(super) fn playing_from(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        seat.lap(self.places.len()).filter(|seat| self.places[seat.index()].out.is_none())
    }

    /// The opponents of `seat` who are still in the game, clockwise.
    #[inline]
    pub(super) fn rivals_of(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.playing_from(seat).filter(move |&other| self.rivals(seat, other))
    }

    /// Who has the right to throw in, in order of priority. Empty when public facts rule it out.
    pub(super) fn throwers(&self) -> ArrayVec<Seat, MOST_SEATS> {
        let Bout { attacker, defender, .. } = self.bout;
        let mut throwers = ArrayVec::new();
        if self.room() == 0 || self.in_hands(self.matching()).is_empty() {
            return throwers;
        }
        let rivals = || self.rivals_of(defender);
        let allowed = |seat: Seat| match self.options.throwers {
            Throwers::All => true,
            Throwers::Neighbours => [Some(attacker), rivals().next(), rivals().last()].contains(&Some(seat)),
            Throwers::None => false,
        };
        for seat in self.playing_from(attacker) {
            if self.rivals(defender, seat) && self.held(seat) > 0 && allowed(seat) {
                throwers.push(seat);
            }
        }
        throwers
    }

    /// Who would defend after a transfer that lays `laid` more cards.
    pub(super) fn receiver(&self, laid: usize) -> Result<Seat, Refusal> {
        if !self.options.transfer {
            return Err(Refusal::NoTransfers);
        }
        if self.first_bout {
            return Err(Refusal::FirstBout);
        }
        if self.bout.beaten() > 0 {
            return Err(Refusal::AlreadyBeating);
        }
        // An empty hand means the stock is gone, so that player is as good as out.
        let next = self.rivals_of(self.bout.defender).find(|&seat| self.held(seat) > 0);
        next.filter(|&seat| self.held(seat) >= self.bout.pairs.len() + laid).ok_or(Refusal::ReceiverShort)
    }

    pub(super) fn may_show_trump(&self) -> bool {
        self.options.trump_pass && self.stock > 0 && self.bout.shown.is_none()
    }

    /// Whether no hand at all would give the defender anything to do but take.
    pub(super) fn must_take(&self) -> bool {
        let unseen = self.in_hands(self.options.pack() - self.bout.cards());
        let beatable = |target| unseen.iter().any(|card| self.beats(card, target));
        let transferable = self.receiver(usize::from(!self.may_show_trump())).is_ok();
        !transferable && !self.bout.unbeaten().any(beatable)
    }

    pub(super) fn waiting(&self) -> Waiting {
        let Bout { attacker, defender, taking, .. } = self.bout;
        let turn = |seat, forced| {
            Waiting::on([Prompt::private(if forced { PromptKind::Forced } else { PromptKind::Turn }, seat)])
        };
        let defender_goes_on = (!taking).then_some(defender);
        match &self.phase {
            Phase::Lead => turn(attacker, self.held(attacker) == 1).before_turn_of(Some(defender)),
            Phase::Defend => turn(defender, self.must_take()).then(Some(attacker)),
            Phase::Window(seats) => {
                let prompts = seats.iter().map(|&seat| Prompt::private(PromptKind::Window(self.windows), seat));
                Waiting::on(prompts).then(defender_goes_on)
            }
            Phase::Clear => {
                let leads_next = if taking { self.rivals_of(defender).next() } else { Some(defender) };
                Waiting::on([Prompt::shared(PromptKind::Forced, Viewer::Table)]).then(leads_next)
            }
            Phase::Over => Waiting::over(self.outcome()),
        }
    }

    /// Whether at most one player, or one side, still holds cards.
    pub(super) fn is_decided(&self) -> bool {
        self.playing_from(Seat(0)).next().is_none_or(|seat| self.rivals_of(seat).next().is_none())
    }

    /// The place that the next players to go out will share.
    pub(super) fn next_place(&self) -> u8 {
        self.places.iter().filter(|place| place.out.is_some()).count() as u8 + 1
    }

    fn outcome(&self) -> Outcome {
        let places: Vec<u8> = self.places.iter().map(|place| place.out.unwrap_or(self.next_place())).collect();
        let seats = Seat::all(places.len());
        let fool = self.playing_from(Seat(0)).next();
        let losers = seats.clone().filter(|&seat| fool.is_some_and(|fool| !self.rivals(fool, seat))).collect();
        let winners = if self.options.teams {
            seats.filter(|&seat| fool.is_some_and(|fool| self.rivals(fool, seat))).collect()
        } else {
            let all_level = places.iter().all(|&place| place == 1);
            seats.filter(|seat| !all_level && places[seat.index()] == 1).collect()
        };
        Outcome::new(places, winners, losers)
    }

    #[inline]
    fn bout_limit(&self) -> usize {
        if self.options.first_bout_five && self.discarded == 0 { HAND - 1 } else { HAND }
    }

    /// Those of `cards` that somebody might hold. The discard isn't counted out, since that would
    /// do the players' remembering for them.
    #[inline]
    fn in_hands(&self, cards: Cards) -> Cards {
        if self.stock > 0 { cards - self.trump } else { cards }
    }
}
