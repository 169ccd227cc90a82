//! The facts that everybody knows, and whom the game is waiting for.

use serde::{Deserialize, Serialize};

use super::{HAND, MOST_SEATS, Options};
use crate::kit::cards::{Card, Cards, Suit};
use crate::kit::row::Row;
use crate::{Outcome, Prompt, PromptKind, Seat, Viewer, Waiting, outcome};

/// The public facts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The house rules.
    pub options: Options,
    /// By seat.
    pub places: Row<Place, MOST_SEATS>,
    /// Which deal this is, from 1.
    pub deal: u16,
    /// How many tricks it has.
    pub size: u8,
    /// Who dealt it.
    pub dealer: Seat,
    /// The card turned up for trumps, unless they are named.
    pub turned: Option<Card>,
    /// The trump suit; none until it is named.
    pub trumps: Option<Suit>,
    /// The trick being played.
    pub trick: Trick,
    /// The one before it, if this deal has had one.
    pub last: Trick,
    /// Who has yet to be asked in this trick, the mover first; or who names trumps.
    pub queue: Row<Seat, MOST_SEATS>,
    /// What the game is waiting for.
    pub phase: Phase,
    /// Whether dog's lives have been given out. It happens once.
    pub dogs_spent: bool,
}

/// One player's public standing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// How many cards they hold.
    pub cards: u8,
    /// How many tricks they have taken in this deal.
    pub tricks: u8,
    /// Whether they are on a dog's life; between deals, whether they will be.
    pub dog: bool,
    /// The deal in which they were knocked out.
    pub out: Option<u16>,
    /// How many deals had been played when they came.
    #[serde(default)]
    pub missed: u16,
}

impl Place {
    /// How many deals they had played when they were knocked out.
    pub fn lasted(self) -> Option<u16> {
        self.out.map(|deal| deal.saturating_sub(self.missed))
    }
}

/// Cards in the order they were laid, each with its player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trick(pub Row<(Seat, Card), MOST_SEATS>);

impl Trick {
    /// The suit led.
    #[inline]
    pub(crate) fn led(&self) -> Option<Suit> {
        self.0.first()?.1.suit()
    }

    /// The card that is taking it so far, and whose it is.
    #[inline]
    pub fn best(&self, trumps: Option<Suit>) -> Option<(Seat, Card)> {
        let (cards, led) = (self.cards(), Cards::suit_of(self.0.first()?.1));
        let trumps = cards & trumps.map_or(Cards::NONE, Cards::of_suit);
        let best = if trumps.is_empty() { cards & led } else { trumps }.highest()?;
        Some((self.0.iter().fold(Seat(0), |taker, &(seat, card)| if card == best { seat } else { taker }), best))
    }

    /// Its cards.
    #[inline]
    pub fn cards(&self) -> Cards {
        self.0.iter().map(|(_, card)| *card).collect()
    }
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// For trumps to be named.
    Name,
    /// For a card.
    Play,
    /// For a card that plays itself.
    Forced,
    /// For the table to take in the result and deal again.
    Between,
    /// For nothing: one player is left.
    Over,
}

impl Board {
    /// Whether the dogs have all played, and left one player to take the remaining tricks unopposed.
    pub(super) fn is_walkover(&self) -> bool {
        self.trick.0.is_empty() && self.places.iter().filter(|place| place.cards > 0).count() == 1
    }

    /// Whose move it is.
    #[inline]
    pub fn mover(&self) -> Option<Seat> {
        self.queue.first().copied()
    }

    /// How many tricks are yet to be taken, the one being played included.
    #[inline]
    pub fn tricks_left(&self) -> u8 {
        self.places.iter().fold(self.size, |left, place| left.saturating_sub(place.tricks))
    }

    /// Whether the mover is on a dog's life, and may still keep their card for later.
    #[inline]
    pub fn may_wait(&self) -> bool {
        self.phase == Phase::Play && self.mover().is_some_and(|seat| self.place(seat).dog) && self.tricks_left() > 1
    }

    /// One player's standing.
    #[inline]
    pub fn place(&self, seat: Seat) -> Place {
        self.places[seat.index()]
    }

    /// Whether `seat` has come since the last deal, and has yet to be dealt in.
    pub fn is_newcomer(&self, seat: Seat) -> bool {
        self.phase == Phase::Between && self.place(seat).missed == self.deal
    }

    pub(super) fn next_size(&self) -> u8 {
        if self.options.always_seven { HAND } else { self.size.max(2) - 1 }
    }

    /// Those who haven't been knocked out, clockwise from `seat`.
    pub fn playing_from(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        seat.lap(self.places.len()).filter(|&seat| self.place(seat).out.is_none())
    }

    pub(super) fn left_of(&self, seat: Seat) -> Seat {
        self.playing_from(seat.left(self.places.len())).next().unwrap_or(seat)
    }

    #[inline]
    pub(super) fn waiting(&self) -> Waiting {
        match (self.phase, self.mover()) {
            (Phase::Play | Phase::Forced, Some(seat)) if !self.place(seat).dog => {
                let kind = if self.phase == Phase::Forced { PromptKind::Forced } else { PromptKind::Turn };
                Waiting::on_one(Prompt::private(kind, seat))
            }
            _ => self.waiting_out_of_the_ordinary(),
        }
    }

    fn waiting_out_of_the_ordinary(&self) -> Waiting {
        match (self.phase, self.mover()) {
            (Phase::Over, _) => Waiting::over(self.outcome()),
            (_, None) => Waiting::on([Prompt::shared(PromptKind::Turn, Viewer::Table)]),
            (Phase::Forced, Some(seat)) => Waiting::on([Prompt::private(PromptKind::Forced, seat)]),
            // Waiting needs no hand.
            (_, Some(seat)) if self.may_wait() => {
                Waiting::on([Prompt::private(PromptKind::Turn, seat), Prompt::public(PromptKind::Open, seat)])
            }
            (_, Some(seat)) => Waiting::on([Prompt::private(PromptKind::Turn, seat)]),
        }
    }

    /// Whoever lasts more deals ranks higher, and those who last fewest lose. Deals that were missed don't count.
    fn outcome(&self) -> Outcome {
        let seats = Seat::all(self.places.len());
        let lasted = |seat: Seat| self.place(seat).lasted().map_or(u32::MAX, u32::from);
        Outcome::new(
            outcome::places(&seats.clone().map(lasted).collect::<Vec<_>>()),
            self.playing_from(Seat(0)).collect(),
            seats.clone().filter(|&seat| seats.clone().all(|other| lasted(other) >= lasted(seat))).collect(),
        )
    }
}
