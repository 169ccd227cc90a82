//! The 108 cards.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::kit::by_name::{write_spaced, written_by_name};
use crate::kit::cards::NotACard;
use crate::kit::memory::{Kind, Kinds};
use crate::kit::row::Row;

/// A card's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Colour {
    /// All four, in the order of a sorted hand.
    pub const ALL: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue];
}

/// What is printed on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sign {
    Number(u8),
    Skip,
    Reverse,
    DrawTwo,
    Wild,
    WildFour,
}

/// One of the 54 different cards, ordered by colour with the Wilds last. Written as `R7`, `YS` (Skip),
/// `GR` (Reverse), `B+2`, `W` and `W+4`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

const DECK: usize = 108;
const COLOUR_NAMES: [&str; 5] = ["R", "Y", "G", "B", "W"];
const SIGN_NAMES: [&str; 13] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "S", "R", "+2"];
const WILD_NAMES: [&str; 2] = ["", "+4"];

impl Card {
    /// The Wild +4.
    pub(crate) const WILD_FOUR: Card = Card(53);
    pub(super) const KINDS: usize = 54;
    const ZEROS: Kinds = 1 | 1 << 13 | 1 << 26 | 1 << 39;
    pub(super) const SKIPS: Kinds = Card::ZEROS << 10;
    pub(super) const DRAW_TWOS: Kinds = Card::ZEROS << 12;

    /// The card's colour; a Wild has none.
    #[inline]
    pub fn colour(self) -> Option<Colour> {
        Colour::ALL.get(self.index() / 13).copied()
    }

    /// What is printed on it.
    #[inline]
    pub fn sign(self) -> Sign {
        use Sign::{DrawTwo, Number as N, Reverse, Skip, Wild, WildFour};
        const SIGNS: [Sign; 15] =
            [N(0), N(1), N(2), N(3), N(4), N(5), N(6), N(7), N(8), N(9), Skip, Reverse, DrawTwo, Wild, WildFour];
        SIGNS[self.face()]
    }

    /// The place of its sign among all fifteen.
    #[inline]
    fn face(self) -> usize {
        self.index() % 13 + self.index() / 52 * 13
    }

    /// What it counts for at the end of a round.
    #[inline]
    pub fn points(self) -> u16 {
        const POINTS: [u8; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 20, 20, 50, 50];
        POINTS[self.face()].into()
    }

    /// How many cards it makes the next player draw.
    #[inline]
    pub fn penalty(self) -> u8 {
        match self.sign() {
            Sign::DrawTwo => 2,
            Sign::WildFour => 4,
            _ => 0,
        }
    }

    pub(super) fn all() -> impl Iterator<Item = Card> {
        (0..Card::KINDS as u8).map(Card)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Every card of a colour, or both Wilds.
    #[inline]
    pub(super) fn of_colour(colour: Option<Colour>) -> Kinds {
        colour.map_or(0b11 << 52, |colour| 0x1fff << (13 * colour as u8))
    }

    /// Where it is counted in a tally of the four colours and the Wilds.
    #[inline]
    pub(super) fn group(self) -> usize {
        self.index() / 13
    }

    /// Every card with the same sign.
    #[inline]
    pub(super) fn alike(self) -> Kinds {
        if self.colour().is_some() { Card::ZEROS << (self.0 % 13) } else { self.kind() }
    }

    /// How many of it the deck has.
    #[inline]
    pub(super) fn copies(self) -> usize {
        match self.sign() {
            Sign::Number(0) => 1,
            Sign::Wild | Sign::WildFour => 4,
            _ => 2,
        }
    }
}

impl Kind for Card {
    #[inline]
    fn kind(self) -> Kinds {
        1 << self.0
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let signs: &[&str] = if self.colour().is_some() { &SIGN_NAMES } else { &WILD_NAMES };
        f.write_str(COLOUR_NAMES[self.index() / 13])?;
        f.write_str(signs[self.index() % 13])
    }
}

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Card, NotACard> {
        let find = |names: &[&str], name| names.iter().position(|known| *known == name).ok_or(NotACard);
        let (colour, sign) = text.split_at_checked(1).ok_or(NotACard)?;
        let signs: &[&str] = if colour == "W" { &WILD_NAMES } else { &SIGN_NAMES };
        Ok(Card((find(&COLOUR_NAMES, colour)? * 13 + find(signs, sign)?) as u8))
    }
}

/// Cards in an order. Written as names with spaces between.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Pile(Row<Card, DECK>);

impl Pile {
    pub(super) const NONE: Pile = Pile(Row::empty(Card(0)));

    /// Where the last copy of `card` lies.
    #[inline]
    pub(super) fn last_place(&self, card: Card) -> Option<usize> {
        const ONES: u128 = u128::MAX / 0xff;
        if self.len() >= 16 {
            return self.iter().rposition(|&held| held == card);
        }
        // A short pile is compared all at once, a byte to a card, since the end of a loop would be mispredicted.
        let unlike = u128::from_le_bytes(std::array::from_fn(|at| self.padded()[at].0)) ^ (ONES * u128::from(card.0));
        let alike = !(unlike + ONES * 0x7f) & (ONES * 0x80) & ((1 << (8 * self.len())) - 1);
        alike.checked_ilog2().map(|bit| bit as usize / 8)
    }

    /// The whole deck, sorted.
    pub fn deck() -> Pile {
        let mut deck = Pile::default();
        for card in Card::all() {
            (0..card.copies()).for_each(|_| deck.push(card));
        }
        deck
    }

    /// What it counts for at the end of a round.
    pub fn points(&self) -> u16 {
        self.iter().map(|card| card.points()).sum()
    }

    /// The same cards by colour, with the Wilds last.
    pub fn sorted(&self) -> Pile {
        let mut sorted = self.clone();
        sorted.sort_unstable();
        sorted
    }
}

impl Deref for Pile {
    type Target = Row<Card, DECK>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Pile {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl FromIterator<Card> for Pile {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Pile {
        Pile(cards.into_iter().collect())
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_spaced(f, self.iter())
    }
}

impl FromStr for Pile {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Pile, NotACard> {
        let names = text.split_whitespace();
        if names.clone().count() > DECK { Err(NotACard) } else { names.map(Card::from_str).collect() }
    }
}

written_by_name!(Card, "{}");
written_by_name!(Pile, "[{}]");
