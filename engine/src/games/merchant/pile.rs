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
    #[inline]
    pub(crate) fn packs() -> Pile {
        let pack = Cards::pack_from(Rank::Two) | Cards::of_rank(Rank::Joker);
        Pile { once: pack, twice: pack }
    }

    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        self.once.len() + self.twice.len()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.once.is_empty()
    }

    /// Whether `cards`, one or many, are all here.
    #[inline]
    pub fn contains(self, cards: impl Into<Pile>) -> bool {
        (cards.into() - self).is_empty()
    }

    /// Each card, twins side by side.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.kinds().flat_map(move |card| std::iter::repeat_n(card, 1 + usize::from(self.twice.contains(card))))
    }

    /// Each card, with no twins.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = Card> + Clone {
        self.once.iter()
    }

    /// The card of lowest rank.
    #[inline]
    pub fn lowest(self) -> Option<Card> {
        self.once.lowest()
    }

    /// Those of one rank.
    #[inline]
    pub fn of_rank(self, rank: Rank) -> Pile {
        self.only(Cards::of_rank(rank))
    }

    /// Those of one suit. A Joker has none.
    #[inline]
    pub fn of_suit(self, suit: Option<Suit>) -> Pile {
        self.only(suit.map_or(Cards::of_rank(Rank::Joker), Cards::of_suit))
    }

    /// Those from two to ten.
    #[inline]
    pub fn points(self) -> Pile {
        self.only(Cards::pack_from(Rank::Two) - Cards::pack_from(Rank::Jack))
    }

    /// The points added up.
    #[inline]
    pub fn value(self) -> i32 {
        // Each rank has four bits. They are counted in place, and a multiplication then weighs and adds the counts
        // of the even ranks in one byte, and another those of the odd ones.
        let count = |cards: Cards| {
            let pairs = cards.bits() - (cards.bits() >> 1 & 0x5_5555_5555);
            (pairs & 0x3_3333_3333) + (pairs >> 2 & 0x3_3333_3333)
        };
        let counts = count(self.once) + count(self.twice);
        let even = (counts & 0x0f_0f0f_0f0f).wrapping_mul(0x02_0406_080a) >> 32 & 0xff;
        let odd = (counts >> 4 & 0x0f0f_0f0f).wrapping_mul(0x0305_0709) >> 24 & 0xff;
        (even + odd) as i32
    }

    #[inline]
    fn only(self, kinds: Cards) -> Pile {
        Pile { once: self.once & kinds, twice: self.twice & kinds }
    }
}

impl From<Card> for Pile {
    #[inline]
    fn from(card: Card) -> Pile {
        Pile { once: card.into(), twice: Cards::NONE }
    }
}

impl From<Option<Card>> for Pile {
    #[inline]
    fn from(card: Option<Card>) -> Pile {
        card.map_or(Pile::NONE, Pile::from)
    }
}

/// A third copy of a card is lost, so `check` counts the cards as well.
impl<T: Into<Pile>> Add<T> for Pile {
    type Output = Pile;

    #[inline]
    fn add(self, other: T) -> Pile {
        let other = other.into();
        Pile { once: self.once | other.once, twice: self.twice | other.twice | (self.once & other.once) }
    }
}

impl<T: Into<Pile>> Sub<T> for Pile {
    type Output = Pile;

    #[inline]
    fn sub(self, other: T) -> Pile {
        let other = other.into();
        Pile { once: (self.once - other.once) | (self.twice - other.twice), twice: self.twice - other.once }
    }
}

impl<T: Into<Pile>> AddAssign<T> for Pile {
    #[inline]
    fn add_assign(&mut self, other: T) {
        *self = *self + other;
    }
}

impl<T: Into<Pile>> SubAssign<T> for Pile {
    #[inline]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl<T: Into<Pile>> Sum<T> for Pile {
    #[inline]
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

#[cfg(test)]
mod tests {
    use super::Pile;

    #[test]
    fn a_piles_value_is_the_sum_of_its_numbers() {
        let mut pile = Pile::NONE;
        let cards: Vec<_> = Pile::packs().iter().collect();
        for at in 0..cards.len() {
            pile += cards[at * 47 % cards.len()];
            assert_eq!(pile.value(), pile.iter().filter_map(|card| card.rank().number()).map(i32::from).sum::<i32>());
        }
        assert_eq!(pile.value(), 432);
    }
}
