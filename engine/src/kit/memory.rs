//! What a player remembers of face-down cards, and dealing the unseen ones to fit it.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::cards::Card;
use crate::Rng;

/// A set of different cards, with one bit for each.
pub type Kinds = u64;

/// Any card at all.
pub const ANY: Kinds = Kinds::MAX;

/// How often a deal takes a player to play as most people do.
const TRUST_IN_SENSE: f32 = 0.95;
/// How often it takes them to keep to the rules of thumb too, until they prove not to.
const TRUST_IN_HABITS: f32 = 0.9;
/// What is left of that trust after each such proof.
const AFTER_A_SURPRISE: f32 = 0.6;

/// A card of a deck that has at most 64 different ones.
pub trait Kind: Copy {
    /// The set of just this card.
    fn kind(self) -> Kinds;
}

impl Kind for Card {
    #[inline]
    fn kind(self) -> Kinds {
        super::cards::Cards::from(self).bits()
    }
}

/// One face-down card.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// What it can be.
    may: Kinds,
    /// What it can be if its holder plays as most people do.
    likely: Kinds,
    /// What it can be if its holder also keeps to the plain bot's rules of thumb.
    usual: Kinds,
}

impl Slot {
    fn of(kinds: Kinds) -> Slot {
        Slot { may: kinds, likely: kinds, usual: kinds }
    }
}

/// The cards of each place: a hand, a stock, a discard. A damaged save can name a place that isn't
/// there, or a card that can't be, and that is ignored.
#[derive(Clone, Debug)]
pub struct Memory {
    /// By place.
    pub places: Vec<Vec<Slot>>,
    /// By place, how often its holder has proved not to keep to the rules of thumb.
    surprises: Vec<u8>,
}

impl Memory {
    /// This many empty places.
    pub fn new(places: usize) -> Memory {
        Memory { places: vec![Vec::new(); places], surprises: vec![0; places] }
    }

    /// `count` unseen cards arrive, each of them one of `kinds`.
    pub fn draw(&mut self, place: usize, count: usize, kinds: Kinds) {
        self.put(place, vec![Slot::of(kinds); count]);
    }

    /// Cards arrive in plain sight.
    pub fn gain(&mut self, place: usize, cards: impl Iterator<Item = impl Kind>) {
        self.put(place, cards.map(|card| Slot::of(card.kind())).collect());
    }

    /// Cards leave in plain sight.
    pub fn lose(&mut self, place: usize, cards: impl Iterator<Item = impl Kind>) {
        let Some(slots) = self.places.get_mut(place) else { return };
        for kind in cards.map(Kind::kind) {
            // The slot that was best known goes, and any other that could have been it takes on its doubt.
            let doubt = |slot: &Slot| {
                let misfit = (slot.may != kind, slot.usual & kind == 0, slot.likely & kind == 0);
                (misfit, slot.may.count_ones(), slot.usual.count_ones())
            };
            let fitting = (0..slots.len()).filter(|&at| slots[at].may & kind != 0);
            let Some(at) = fitting.min_by_key(|&at| doubt(&slots[at])) else { continue };
            let gone = slots.swap_remove(at);
            slots.iter_mut().filter(|slot| slot.may & kind != 0).for_each(|slot| slot.may |= gone.may);
            self.surprises[place] = self.surprises[place].saturating_add((gone.usual & kind == 0).into());
        }
    }

    /// Some of a place's cards are shown, and stay there.
    pub fn show(&mut self, place: usize, cards: impl Iterator<Item = impl Kind> + Clone) {
        self.lose(place, cards.clone());
        self.gain(place, cards);
    }

    /// The rules prove that a place has none of `kinds`.
    pub fn lacks(&mut self, place: usize, kinds: Kinds) {
        self.slots(place).for_each(|slot| slot.may &= !kinds);
    }

    /// A player has acted as if they had none of `kinds`.
    pub fn seems_to_lack(&mut self, place: usize, kinds: Kinds) {
        self.slots(place).for_each(|slot| slot.likely &= !kinds);
        self.passed_over(place, kinds);
    }

    /// By the rules of thumb, a player who held any of `kinds` would have moved otherwise.
    pub fn passed_over(&mut self, place: usize, kinds: Kinds) {
        self.slots(place).for_each(|slot| slot.usual &= !kinds);
    }

    /// By the rules of thumb, a player's move means that they hold `count` of `kinds`.
    pub fn seems_to_hold(&mut self, place: usize, count: usize, kinds: Kinds) {
        let Some(slots) = self.places.get_mut(place) else { return };
        let odds = |slot: &Slot| {
            64 * (slot.may & slot.usual & kinds).count_ones() / (slot.may & slot.usual).count_ones().max(1)
        };
        slots.sort_by_key(odds);
        slots.iter_mut().rev().take(count).filter(|slot| odds(slot) > 0).for_each(|slot| slot.usual &= kinds);
    }

    /// How many cards a place has.
    pub fn count(&self, place: usize) -> usize {
        self.places.get(place).map_or(0, Vec::len)
    }

    /// Empties a place, and returns what was known of its cards.
    pub fn take(&mut self, place: usize) -> Vec<Slot> {
        self.places.get_mut(place).map(std::mem::take).unwrap_or_default()
    }

    /// Adds cards that were taken from another place.
    pub fn put(&mut self, place: usize, slots: Vec<Slot>) {
        if let Some(held) = self.places.get_mut(place) {
            held.extend(slots);
        }
    }

    /// A dealer of `unseen` into places that hold `counts` of them. A place whose count isn't the one
    /// remembered can get anything.
    pub fn dealer<C: Kind>(mut self, mut unseen: Vec<C>, counts: impl Iterator<Item = usize>) -> Dealer<C> {
        let (mut known, mut slots, mut trust) = (Vec::new(), Vec::new(), Vec::new());
        for (place, count) in counts.enumerate() {
            let held = Some(self.take(place)).filter(|held| held.len() == count);
            let mut surprises = self.surprises.get(place).map_or(0, |&surprises| i32::from(surprises));
            for slot in held.unwrap_or_else(|| vec![Slot::of(ANY); count]) {
                surprises += i32::from(slot.may & slot.usual == 0);
                match unseen.iter().position(|card| card.kind() == slot.may) {
                    Some(at) => known.push((place, unseen.swap_remove(at))),
                    None => slots.push((place, slot)),
                }
            }
            trust.push((0..surprises).fold(TRUST_IN_HABITS, |trust, _| trust * AFTER_A_SURPRISE));
        }
        slots.truncate(unseen.len());
        let all = unseen.iter().fold(0, |all, card| all | card.kind());
        slots.sort_by_key(|(_, slot)| ((slot.may & slot.usual & all).count_ones(), slot.may.count_ones()));
        Dealer { known, unseen, slots, trust }
    }

    fn slots(&mut self, place: usize) -> impl Iterator<Item = &mut Slot> {
        self.places.get_mut(place).into_iter().flatten()
    }
}

/// Deals the cards that a player can't see, in ways that agree with their [`Memory`].
pub struct Dealer<C> {
    known: Vec<(usize, C)>,
    unseen: Vec<C>,
    /// The slots to fill, each with its place, the hardest first.
    slots: Vec<(usize, Slot)>,
    /// By place, how often its holder is taken to keep to the rules of thumb.
    trust: Vec<f32>,
}

impl<C: Kind> Dealer<C> {
    /// Calls `give` with each card and its place. Cards that no place has room for are left out. What a player's
    /// moves suggest only makes some deals more frequent: any that the rules allow can come.
    pub fn deal(&self, rng: &mut Rng, mut give: impl FnMut(usize, C)) {
        let mut cards = self.unseen.clone();
        cards.shuffle(rng);
        let (mut sensible, mut habitual) = (0u32, 0u32);
        for (place, &trust) in self.trust.iter().enumerate() {
            let doubt: f32 = rng.random();
            sensible |= u32::from(doubt < TRUST_IN_SENSE) << place;
            habitual |= u32::from(doubt < trust) << place;
        }
        for (at, (place, slot)) in self.slots.iter().enumerate() {
            let mut try_for =
                |trusted: u32, kinds| trusted >> place & 1 == 1 && draw(&mut cards, at, at, slot.may & kinds, rng);
            if !try_for(habitual, slot.usual) && !try_for(sensible, slot.likely) {
                self.fill(&mut cards, at, at, &mut 0, rng);
            }
        }
        self.known.iter().for_each(|&(place, card)| give(place, card));
        self.slots.iter().zip(cards).for_each(|(&(place, _), card)| give(place, card));
    }

    /// Finds slot `at` a card among those from `free` on; or takes an earlier slot's, and finds that
    /// one another. So it fails only if no deal fits.
    fn fill(&self, cards: &mut [C], at: usize, free: usize, tried: &mut u128, rng: &mut Rng) -> bool {
        let may = self.slots[at].1.may;
        if draw(cards, at, free, may, rng) {
            return true;
        }
        *tried |= 1 << at;
        for other in 0..free {
            if *tried & (1 << other) == 0 && cards[other].kind() & may != 0 {
                cards.swap(at, other);
                if self.fill(cards, other, free.max(at + 1), tried, rng) {
                    return true;
                }
                cards.swap(at, other);
            }
        }
        false
    }
}

/// Unless one of `kinds` is at `at` already, swaps in a random one from `free` on.
fn draw<C: Kind>(cards: &mut [C], at: usize, free: usize, kinds: Kinds, rng: &mut Rng) -> bool {
    if cards[at].kind() & kinds != 0 {
        return true;
    }
    let start = rng.random_range(free..=cards.len());
    let found = (start..cards.len()).chain(free..start).find(|&other| cards[other].kind() & kinds != 0);
    found.inspect(|&other| cards.swap(at, other)).is_some()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::kit::cards::Cards;

    fn cards(names: &str) -> Cards {
        names.parse().unwrap()
    }

    fn deals(memory: Memory, unseen: &str, counts: [usize; 3]) -> Vec<[Cards; 3]> {
        let dealer = memory.dealer(cards(unseen).iter().collect(), counts.into_iter());
        let deal = |seed| {
            let mut places = [Cards::NONE; 3];
            dealer.deal(&mut Rng::seed_from_u64(seed), |place, card| places[place] = places[place] | card);
            places
        };
        (0..200).map(deal).collect()
    }

    #[test]
    fn the_only_deal_that_fits_is_always_found() {
        let mut memory = Memory::new(3);
        for (place, may) in ["2S 3S", "3S 4S", "3S 4S"].into_iter().enumerate() {
            memory.draw(place, 1, cards(may).bits());
        }
        let deals = deals(memory, "2S 3S 4S", [1; 3]);
        assert!(deals.iter().all(|deal| deal[0] == cards("2S")));
        assert!(deals.iter().any(|deal| deal[1] != deals[0][1]));
    }

    #[test]
    fn a_card_that_was_passed_over_is_rare_but_possible_and_less_rare_after_surprises() {
        let holds_it = |played: &str| {
            let mut memory = Memory::new(3);
            memory.draw(0, 1 + cards(played).len(), ANY);
            memory.passed_over(0, cards("2S 2H 2C 2D").bits());
            memory.lose(0, cards(played).iter());
            deals(memory, "2S AS", [1, 1, 0]).iter().filter(|deal| deal[0] == cards("2S")).count()
        };
        assert!((1..25).contains(&holds_it("KH KC KD")), "{}", holds_it("KH KC KD"));
        assert!((55..100).contains(&holds_it("2H 2C 2D")), "{}", holds_it("2H 2C 2D"));
    }

    #[test]
    fn a_card_drawn_later_is_free_of_what_the_hand_lacked() {
        let mut memory = Memory::new(3);
        memory.draw(0, 2, ANY);
        memory.lacks(0, cards("2S 3S").bits());
        memory.draw(0, 1, ANY);
        memory.lose(0, cards("AH").iter());
        let spades = |deal: &[Cards; 3]| (deal[0] & cards("2S 3S")).len();
        assert_eq!(deals(memory, "2S 3S 2H 3H", [2, 2, 0]).iter().map(spades).max(), Some(1));
    }
}
