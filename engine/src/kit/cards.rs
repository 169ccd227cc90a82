//! The French pack, with two Jokers.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::by_name::{write_spaced, written_by_name};

/// A suit. The colours alternate, which is how a hand is sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    /// All four, in order.
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

    /// Hearts or diamonds.
    pub fn is_red(self) -> bool {
        matches!(self, Suit::Hearts | Suit::Diamonds)
    }
}

/// A rank, lowest first. Jokers are a rank of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
    Joker,
}

impl Rank {
    /// All fourteen, in order.
    pub const ALL: [Rank; 14] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace, Joker]
    };

    /// The number on a card from two to ten.
    pub fn number(self) -> Option<u8> {
        (self <= Rank::Ten).then_some(self as u8 + 2)
    }
}

/// One of the 54 cards, ordered by rank. Written as `7S`, `10H`, `QC`, `AD`, `RedJoker`, `BlackJoker`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

const RANK_NAMES: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SUIT_NAMES: [&str; 4] = ["S", "H", "C", "D"];
const JOKER_NAMES: [&str; 2] = ["BlackJoker", "RedJoker"];

impl Card {
    /// The 52 cards that aren't Jokers, in order.
    pub(crate) fn pack() -> [Card; 52] {
        std::array::from_fn(|index| Card(index as u8))
    }

    /// The card of this rank and suit. A Joker takes only the suit's colour.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        let variants = if matches!(rank, Rank::Joker) { 2 } else { 4 };
        Card(rank as u8 * 4 + suit as u8 % variants)
    }

    /// Its rank.
    #[inline]
    pub fn rank(self) -> Rank {
        Rank::ALL[usize::from(self.0 / 4)]
    }

    /// Its suit; a Joker has none.
    #[inline]
    pub fn suit(self) -> Option<Suit> {
        (!self.is_joker()).then(|| Suit::ALL[usize::from(self.0 % 4)])
    }

    /// Whether it is a Joker.
    #[inline]
    pub fn is_joker(self) -> bool {
        self.0 >= 52
    }

    /// Hearts, diamonds or the red Joker.
    pub fn is_red(self) -> bool {
        self.0 % 2 == 1
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.suit() {
            Some(suit) => write!(f, "{}{}", RANK_NAMES[self.rank() as usize], SUIT_NAMES[suit as usize]),
            None => f.write_str(JOKER_NAMES[usize::from(self.is_red())]),
        }
    }
}

/// Text that doesn't name a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a card")]
pub struct NotACard;

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Card, NotACard> {
        let find = |names: &[&str], name| names.iter().position(|known| *known == name).map(|index| index as u8);
        if let Some(colour) = find(&JOKER_NAMES, text) {
            return Ok(Card(52 + colour));
        }
        let (rank, suit) = text.split_at_checked(text.len().saturating_sub(1)).ok_or(NotACard)?;
        let (rank, suit) = find(&RANK_NAMES, rank).zip(find(&SUIT_NAMES, suit)).ok_or(NotACard)?;
        Ok(Card(rank * 4 + suit))
    }
}

/// A set of cards from one pack, lowest rank first. Written as names with spaces between.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards(u64);

impl Cards {
    /// No cards.
    pub const NONE: Cards = Cards(0);

    /// The four suits from `lowest` up to the ace.
    #[inline]
    pub(crate) fn pack_from(lowest: Rank) -> Cards {
        Cards((1 << 52) - (1 << (lowest as u8 * 4)))
    }

    /// Every card of a rank.
    #[inline]
    pub fn of_rank(rank: Rank) -> Cards {
        Cards((0b1111 << (rank as u8 * 4)) & ((1 << 54) - 1))
    }

    /// Every card of a suit.
    #[inline]
    pub fn of_suit(suit: Suit) -> Cards {
        Cards(0x1_1111_1111_1111 << suit as u8)
    }

    /// One bit for each card.
    #[inline]
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `cards`, one or many, are all here.
    #[inline]
    pub fn contains(self, cards: impl Into<Cards>) -> bool {
        (cards.into() - self).is_empty()
    }

    /// The card of lowest rank.
    #[inline]
    pub fn lowest(self) -> Option<Card> {
        (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// The card of highest rank.
    #[inline]
    pub(crate) fn highest(self) -> Option<Card> {
        self.0.checked_ilog2().map(|index| Card(index as u8))
    }

    /// Every card of a higher rank than `card`.
    #[inline]
    pub(crate) fn above(card: Card) -> Cards {
        Cards((u64::MAX << (card.0 | 3) << 1) & ((1 << 54) - 1))
    }

    /// Every card of a lower rank than `card`.
    #[inline]
    pub(crate) fn below(card: Card) -> Cards {
        Cards((1 << (card.0 & !3)) - 1)
    }

    /// Every card of the same suit as `card`; for a Joker, none.
    #[inline]
    pub(crate) fn suit_of(card: Card) -> Cards {
        if card.is_joker() { Cards::NONE } else { Cards(0x1_1111_1111_1111 << (card.0 % 4)) }
    }

    /// Every card that shares a rank with one of these.
    #[inline]
    pub(crate) fn whole_ranks(self) -> Cards {
        let pairs = self.0 | self.0 >> 2;
        Cards((((pairs | pairs >> 1) & 0x11_1111_1111_1111) * 0b1111) & ((1 << 54) - 1))
    }

    /// Each card, lowest rank first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || rest.lowest().inspect(|&card| rest = rest - card))
    }

    /// The lowest `N` cards, with nonsense in place of any that are missing.
    #[inline]
    pub(crate) fn padded<const N: usize>(self) -> [Card; N] {
        let mut rest = self.0;
        std::array::from_fn(|_| {
            let lowest = (rest | 1 << 53).trailing_zeros();
            rest &= rest.wrapping_sub(1);
            Card(lowest as u8)
        })
    }

    /// Every subset but the empty one.
    pub(crate) fn subsets(self) -> impl Iterator<Item = Cards> {
        let next = move |subset: &Cards| Some(Cards(subset.0.wrapping_sub(self.0) & self.0));
        std::iter::successors(Some(Cards::NONE), next).skip(1).take_while(|subset| !subset.is_empty())
    }
}

impl From<Card> for Cards {
    #[inline]
    fn from(card: Card) -> Cards {
        Cards(1 << card.0)
    }
}

impl<T: Into<Cards>> FromIterator<T> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(cards: I) -> Cards {
        cards.into_iter().fold(Cards::NONE, |all, more| all | more)
    }
}

impl<T: Into<Cards>> BitOr<T> for Cards {
    type Output = Cards;

    #[inline]
    fn bitor(self, other: T) -> Cards {
        Cards(self.0 | other.into().0)
    }
}

impl<T: Into<Cards>> Sub<T> for Cards {
    type Output = Cards;

    #[inline]
    fn sub(self, other: T) -> Cards {
        Cards(self.0 & !other.into().0)
    }
}

impl BitAnd for Cards {
    type Output = Cards;

    #[inline]
    fn bitand(self, other: Cards) -> Cards {
        Cards(self.0 & other.0)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_spaced(f, self.iter())
    }
}

impl FromStr for Cards {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Cards, NotACard> {
        text.split_whitespace().map(Card::from_str).collect()
    }
}

written_by_name!(Card, "{}");
written_by_name!(Cards, "[{}]");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_reads_back_from_its_name() {
        let pack = Cards::pack_from(Rank::Two) | Cards::of_rank(Rank::Joker);
        assert_eq!(pack.len(), 54);
        assert_eq!(pack.to_string().parse(), Ok(pack));
        for card in pack.iter().filter(|card| !card.is_joker()) {
            let suit = card.suit().unwrap();
            assert_eq!(Card::new(card.rank(), suit), card);
            assert_eq!(card.is_red(), suit.is_red());
            assert!(Cards::of_suit(suit).contains(card));
        }
        assert_eq!(Card::new(Rank::Joker, Suit::Diamonds).to_string(), "RedJoker");
    }

    #[test]
    fn other_text_is_not_a_card() {
        for text in ["", "S", "1S", "7", "7X", "7♠", "Joker"] {
            assert_eq!(text.parse::<Card>(), Err(NotACard), "{text}");
        }
    }

    #[test]
    fn subsets_are_all_but_the_empty_one() {
        let subsets: Vec<String> = "7S 9H".parse::<Cards>().unwrap().subsets().map(|set| set.to_string()).collect();
        assert_eq!(subsets, ["7S", "9H", "7S 9H"]);
        assert_eq!(Cards::NONE.subsets().count(), 0);
    }
}
