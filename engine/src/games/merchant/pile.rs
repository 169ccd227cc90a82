//! Cards from two packs, so that each may be there twice.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::str::FromStr;

use crate::kit::by_name::{write_spaced, written_by_name};
use crate::kit::cards::{Card, Cards, NotACard, Rank, Suit};

/// Up to two of each card, lowest rank first. Written as names with spaces between.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pile {
    once: Cards,
    /// Those of `once` that have a twin.
    twice: Cards,
}

impl Pile {
    /// No cards.
    pub const NONE: Pile = Pile { once: Cards::NONE, twice: Cards::NONE };

    /// All 108.
    pub(crate) fn packs() -> Pile {
        let pack = Cards::pack_from(Rank::Two) | Cards::of_rank(Rank::Joker);
        Pile { once: pack, twice: pack }
    }

    /// How many there are.
    pub fn len(self) -> usize {
        self.once.len() + self.twice.len()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.once.is_empty()
    }

    /// Whether `cards`, one or many, are all here.
    pub fn contains(self, cards: impl Into<Pile>) -> bool {
        (cards.into() - self).is_empty()
    }

    /// Each card, twins side by side.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.kinds().flat_map(move |card| std::iter::repeat_n(card, 1 + usize::from(self.twice.contains(card))))
    }

    /// Each card, with no twins.
    pub fn kinds(self) -> impl Iterator<Item = Card> + Clone {
        self.once.iter()
    }

    /// The card of lowest rank.
    pub fn lowest(self) -> Option<Card> {
        self.once.lowest()
    }

    /// Those of one rank.
    pub fn of_rank(self, rank: Rank) -> Pile {
        self.only(Cards::of_rank(rank))
    }

    /// Those of one suit. A Joker has none.
    pub fn of_suit(self, suit: Option<Suit>) -> Pile {
        self.only(suit.map_or(Cards::of_rank(Rank::Joker), Cards::of_suit))
    }

    /// Those from two to ten.
    pub fn points(self) -> Pile {
        self.only(Cards::pack_from(Rank::Two) - Cards::pack_from(Rank::Jack))
    }

    /// The points added up.
    pub fn value(self) -> i32 {
        self.iter().filter_map(|card| card.rank().number()).map(i32::from).sum()
    }

    fn only(self, kinds: Cards) -> Pile {
        Pile { once: self.once & kinds, twice: self.twice & kinds }
    }
}

impl From<Card> for Pile {
    fn from(card: Card) -> Pile {
        Pile { once: card.into(), twice: Cards::NONE }
    }
}

impl From<Option<Card>> for Pile {
    fn from(card: Option<Card>) -> Pile {
        card.map_or(Pile::NONE, Pile::from)
    }
}

/// A third copy of a card is lost, so `check` counts the cards as well.
impl<T: Into<Pile>> Add<T> for Pile {
    type Output = Pile;

    fn add(self, other: T) -> Pile {
        let other = other.into();
        Pile { once: self.once | other.once, twice: self.twice | other.twice | (self.once & other.once) }
    }
}

impl<T: Into<Pile>> Sub<T> for Pile {
    type Output = Pile;

    fn sub(self, other: T) -> Pile {
        let other = other.into();
        Pile { once: (self.once - other.once) | (self.twice - other.twice), twice: self.twice - other.once }
    }
}

impl<T: Into<Pile>> AddAssign<T> for Pile {
    fn add_assign(&mut self, other: T) {
        *self = *self + other;
    }
}

impl<T: Into<Pile>> SubAssign<T> for Pile {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl<T: Into<Pile>> Sum<T> for Pile {
    fn sum<I: Iterator<Item = T>>(parts: I) -> Pile {
        parts.fold(Pile::NONE, Add::add)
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
        let pile = text.split_whitespace().try_fold(Pile::NONE, |pile, name| Ok(pile + name.parse::<Card>()?))?;
        if pile.len() == text.split_whitespace().count() { Ok(pile) } else { Err(NotACard) }
    }
}

written_by_name!(Pile, "[{}]");
