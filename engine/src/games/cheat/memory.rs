//! Following cards that move face down. What is certain is the set of places where each card can be.
//! What is likely is a few whole layouts, which replay the game and are mended when a card turns up.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{Event, View};
use crate::kit::cards::{Card, Cards};
use crate::{Rng, Seat};

const MOST_SEATS: usize = 8;
/// The first places are the hands, and the next are the same seats' stacks.
pub(super) const STACKS: usize = MOST_SEATS;
pub(super) const DISCARD: usize = 2 * MOST_SEATS;
/// The pile, on its way into a hand.
const TAKEN: usize = DISCARD + 1;
const PLACES: usize = TAKEN + 1;

/// The cards in each place.
pub(super) type Layout = [Cards; PLACES];

struct Memory<'a> {
    view: &'a View,
    /// The cards that can be in each place.
    may: Layout,
    layouts: Vec<Layout>,
    rng: &'a mut Rng,
}

/// `count` layouts that agree with the view and its events.
pub(super) fn layouts(view: &View, events: &[Event], count: usize, rng: &mut Rng) -> Vec<Layout> {
    let (board, me) = (&view.board, view.seat.map_or(0, Seat::index));
    let mut sizes = [0; PLACES];
    board.places.iter().zip(&mut sizes).for_each(|(place, size)| *size = place.cards.into());
    board.pile.stacks.iter().for_each(|stack| sizes[STACKS + stack.seat.index()] = stack.cards.len());
    sizes[DISCARD] = board.discarded.into();

    let mut memory = Memory { view, may: [Cards::NONE; PLACES], layouts: vec![[Cards::NONE; PLACES]; count], rng };
    // If a damaged history doesn't lead to the view, the layouts are dealt from the view alone.
    if memory.follow(events).is_none() || memory.layouts.iter().any(|layout| layout.map(Cards::len) != sizes) {
        memory.deal(sizes);
    }
    let own = [(me, view.hand), (STACKS + me, view.laid)];
    own.into_iter().for_each(|(place, cards)| memory.see(place, cards));
    if memory.layouts.iter().any(|layout| own.iter().any(|&(place, cards)| layout[place] != cards)) {
        memory.deal(sizes);
        own.into_iter().for_each(|(place, cards)| memory.see(place, cards));
    }
    memory.layouts
}

impl Memory<'_> {
    fn follow(&mut self, events: &[Event]) -> Option<()> {
        let (board, me) = (&self.view.board, self.view.seat?.index());
        let seats = board.places.len();
        let hand = |seat: Seat| Some(seat.index()).filter(|&place| place < seats);
        let (mut chosen, mut is_dealt) = (0, false);
        let is_own_lay = |event: &&Event| matches!(event, Event::Opened { seat, .. } | Event::Believed { seat, .. } if seat.index() == me);
        // An older save lacks the viewer's earliest lays.
        let forgotten = events.iter().filter(is_own_lay).count().saturating_sub(self.view.lays.len());
        let mut own_lays = std::iter::repeat_n(None, forgotten).chain(self.view.lays.iter().copied().map(Some));
        for event in events {
            match *event {
                Event::Dealt { dealer } => {
                    let (mut sizes, first) = ([0; PLACES], hand(dealer)? + 1);
                    (0..board.pack().len()).for_each(|card| sizes[(first + card) % seats] += 1);
                    self.deal(sizes);
                }
                Event::Got { cards } => {
                    self.see(if is_dealt { TAKEN } else { me }, cards);
                    self.pour(TAKEN, me);
                    is_dealt = true;
                }
                Event::Opened { seat, rank, count } | Event::Believed { seat, rank, count } => {
                    let opens = matches!(event, Event::Opened { .. });
                    match (seat.index() == me).then(|| own_lays.next()?).flatten() {
                        Some(cards) => self.follow_cards(cards, me, STACKS + me),
                        None => self.lay(hand(seat)?, board.true_as(Some(rank)), count.into(), opens),
                    }
                }
                Event::Chose { owner, .. } => chosen = STACKS + hand(owner)?,
                Event::Turned { card, .. } => self.see(chosen, card.into()),
                Event::Shown { seat, cards, .. } => self.see(STACKS + hand(seat)?, cards),
                Event::PickedUp { seat, .. } => {
                    let taker = hand(seat)?;
                    // With no pile, what is picked up is the other player's false Joker.
                    let has_pile = self.may[STACKS..DISCARD].iter().any(|cards| !cards.is_empty());
                    let from = if has_pile { STACKS..DISCARD } else { 0..STACKS };
                    let to = if taker == me { TAKEN } else { taker };
                    from.filter(|&place| place != taker).for_each(|place| self.pour(place, to));
                }
                Event::Discarded { .. } => (STACKS..DISCARD).for_each(|place| self.pour(place, DISCARD)),
                Event::Four { seat, rank } => self.follow_cards(Cards::of_rank(rank), hand(seat)?, DISCARD),
                _ => {}
            }
        }
        Some(())
    }

    fn deal(&mut self, sizes: [usize; PLACES]) {
        let pack = self.view.board.pack();
        let mut deck: Vec<Card> = pack.iter().collect();
        self.may = sizes.map(|size| if size > 0 { pack } else { Cards::NONE });
        for layout in &mut self.layouts {
            deck.shuffle(self.rng);
            let mut rest = deck.iter().copied();
            *layout = sizes.map(|size| rest.by_ref().take(size).collect());
        }
    }

    /// These cards are certainly in this place.
    fn see(&mut self, place: usize, cards: Cards) {
        for card in cards.iter() {
            self.may = self.may.map(|may| may - card);
            self.may[place] = self.may[place] | card;
            self.layouts.iter_mut().for_each(|layout| fetch(layout, &self.may, card, place, card.into(), self.rng));
        }
        if self.layouts.first().is_some_and(|layout| layout[place] == cards) {
            self.may[place] = cards;
        }
    }

    /// These cards are seen to go from one place to another.
    fn follow_cards(&mut self, cards: Cards, from: usize, to: usize) {
        self.see(from, cards);
        for layout in self.layouts.iter_mut().chain([&mut self.may]) {
            carry(layout, cards & layout[from], from, to);
        }
    }

    /// Everything in one place goes to another.
    fn pour(&mut self, from: usize, to: usize) {
        for layout in self.layouts.iter_mut().chain([&mut self.may]) {
            carry(layout, layout[from], from, to);
        }
    }

    /// People lay the true cards that they have, and make up the number with odd ones. A claim is
    /// evidence too, so a layout that lacks the cards for it is usually given them.
    fn lay(&mut self, hand: usize, truth: Cards, count: usize, opens: bool) {
        let Memory { may, layouts, rng, .. } = self;
        for layout in layouts {
            let credit = if opens || count > 1 { 0.9 } else { 0.4 };
            let padded = opens && count > 1 && rng.random_bool(0.35);
            let claimed = if rng.random_bool(credit) { count - usize::from(padded) } else { 0 };
            for _ in (layout[hand] & truth).len()..claimed {
                if let Some(card) = ((truth & may[hand]) - layout[hand]).iter().choose(rng) {
                    fetch(layout, may, card, hand, truth, rng);
                }
            }
            let is_bluff = opens && count == 1 && rng.random_bool(0.3);
            for _ in 0..count {
                let held = layout[hand];
                let odd = || held.iter().min_by_key(|card| (held & Cards::of_rank(card.rank())).len());
                let card = (held & truth).lowest().filter(|_| !is_bluff).or_else(odd);
                carry(layout, Cards::from_iter(card), hand, STACKS + hand);
            }
        }
        may[STACKS + hand] = may[STACKS + hand] | may[hand];
    }
}

fn carry(layout: &mut Layout, cards: Cards, from: usize, to: usize) {
    layout[from] = layout[from] - cards;
    layout[to] = layout[to] | cards;
}

/// Brings `card` to `place`, if other cards than those to `keep` can make room for it.
fn fetch(layout: &mut Layout, may: &Layout, card: Card, place: usize, keep: Cards, rng: &mut Rng) {
    let Some(from) = layout.iter().position(|cards| cards.contains(card)).filter(|&from| from != place) else { return };
    if shift(layout, may, (place, from), keep, &mut 0, rng) {
        carry(layout, card.into(), from, place);
    }
}

/// Moves one card out of `full` and one into `short`, by way of other places if it has to.
fn shift(layout: &mut Layout, may: &Layout, ends: (usize, usize), keep: Cards, tried: &mut u32, rng: &mut Rng) -> bool {
    let (full, short) = ends;
    *tried |= 1 << full;
    for next in [short].into_iter().chain(0..PLACES) {
        let movable = (layout[full] - keep) & may[next];
        if *tried & (1 << next) == 0
            && !movable.is_empty()
            && (next == short || shift(layout, may, (next, short), keep, tried, rng))
        {
            let card = movable.iter().nth(rng.random_range(0..movable.len()));
            carry(layout, Cards::from_iter(card), full, next);
            return true;
        }
    }
    false
}
