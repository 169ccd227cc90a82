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
        SIGNS[self.index() % 13 + self.index() / 52 * 13]
    }

    /// What it counts for at the end of a round.
    pub fn points(self) -> u16 {
        match self.sign() {
            Sign::Number(number) => number.into(),
            Sign::Skip | Sign::Reverse | Sign::DrawTwo => 20,
            Sign::Wild | Sign::WildFour => 50,
        }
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

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Every card of a colour, or both Wilds.
    pub(super) fn of_colour(colour: Option<Colour>) -> Kinds {
        colour.map_or(0b11 << 52, |colour| 0x1fff << (13 * colour as u8))
    }

    /// Every card with the same sign.
    pub(super) fn alike(self) -> Kinds {
        const ZEROS: Kinds = 1 | 1 << 13 | 1 << 26 | 1 << 39;
        if self.colour().is_some() { ZEROS << (self.0 % 13) } else { self.kind() }
    }

    /// How many of it the deck has.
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
    /// The whole deck, sorted.
    pub fn deck() -> Pile {
        Card::all().flat_map(|card| std::iter::repeat_n(card, card.copies())).collect()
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
