//! The strong bot: it counts the pile, notices which colours people draw on, and never misses a call.

use super::{Action, Card, Choice, Event, Pile, Sign, State, Uno, View, bot};
use crate::kit::memory::{ANY, Dealer, Kind, Kinds, Memory};
use crate::kit::search::{self, Model};
use crate::{BotContext, Cx, Game, Level, Rng, Seat, Viewer};

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    if view.allows(Action::Overlook) {
        return [Action::Call, Action::Catch].into_iter().find(|&action| view.allows(action));
    }
    let called = |action| match action {
        Action::Play { card, choice, .. } => Action::Play { card, choice, call: view.is_call_due(card) },
        other => other,
    };
    let can_play = view.playable().next().is_some();
    let is_a_turn = |action: &Action| match action {
        Action::Draw => !can_play,
        other => !matches!(other, Action::Call | Action::Catch),
    };
    let plain = bot::choose(view, &[], &mut BotContext::new(Level::Plain, 0));
    let moves = search::distinct(plain.into_iter().chain(view.actions()).filter(is_a_turn).map(called));
    let guess = Guess::new(view, events)?;
    search::best(&guess, guess.seat, &moves, context)
}

pub(super) struct Guess<'a> {
    view: &'a View,
    pub(super) seat: Seat,
    /// Deals the unseen cards into the hands, the buried part of the pile, and the stock.
    dealer: Dealer<Card>,
}

impl<'a> Guess<'a> {
    pub(super) fn new(view: &'a View, events: &[Event]) -> Option<Self> {
        let seat = view.seat?;
        let unseen = deck_without(view.hand.iter().chain(view.pile.iter()));
        let hands = view.board.all().map(|other| if other == seat { 0 } else { view.counts[other.index()] });
        let counts = hands.chain([view.buried, view.stock]).map(usize::from);
        Some(Guess { view, seat, dealer: remember(view, seat, events).dealer(unseen, counts) })
    }
}

impl Model<Uno> for Guess<'_> {
    const STEPS: u32 = 30_000;

    fn sample(&self, rng: &mut Rng) -> State {
        let mut hands = vec![Pile::default(); self.view.counts.len() + 2];
        hands[self.seat.index()] = self.view.hand.clone();
        self.dealer.deal(rng, |place, card| hands[place].push(card));
        let (stock, mut pile) = (hands.pop().unwrap_or_default(), hands.pop().unwrap_or_default());
        pile.extend(self.view.pile.iter().copied());
        State { board: self.view.board.clone(), hands, stock, pile }
    }

    /// In a playout everybody calls their last card in time.
    fn play(&self, world: &mut State, seat: Seat, action: Action, cx: &mut Cx<Uno>) {
        world.carry_out(Some(seat), action, cx);
        (world.board.pause, world.board.silence) = (None, None);
    }

    fn next(&self, world: &State, plain: &mut BotContext) -> Option<(Seat, Action)> {
        let seat = world.board.mover()?;
        Some((seat, bot::choose(&Uno::view(world, Viewer::Seat(seat)), &[], plain)?))
    }

    /// Scores going out first and, failing that, being left with little.
    fn worth(&self, world: &State) -> f32 {
        let hand = &world.hands[self.seat.index()];
        if hand.is_empty() { 1.0 } else { -f32::from(hand.points()) / 100.0 }
    }
}

/// Follows this round's pile, the hands that were shown or swapped, and the colours that were drawn on.
fn remember(view: &View, me: Seat, events: &[Event]) -> Memory {
    let seats = view.counts.len();
    let of_colour = Card::of_colour;
    let mut memory = Memory::new(seats + 2);
    let (mut pile, mut colour, mut clockwise) = (Vec::new(), None, true);
    // What the stock can hold, and what the next draw can, which may begin before the pile is shuffled.
    let (mut stock, mut drawn) = (ANY, ANY);
    let dealt = events.iter().rposition(|event| matches!(event, Event::Dealt { .. }));
    for event in &events[dealt.unwrap_or(0)..] {
        match *event {
            Event::Dealt { top, .. } => {
                (pile, colour, clockwise) = (vec![top], top.colour(), top.sign() != Sign::Reverse);
                (0..seats).for_each(|place| memory.draw(place, super::rules::HAND, ANY));
            }
            Event::Holds(ref cards) => {
                memory.take(me.index());
                memory.gain(me.index(), cards.iter().copied());
            }
            Event::Got(ref cards) => memory.gain(me.index(), cards.iter().copied()),
            Event::Shown { seat, ref cards } => memory.show(seat.index(), cards.iter().copied()),
            Event::Played { seat, card, choice } => {
                memory.lose(seat.index(), [card].into_iter());
                if card.colour().is_none() {
                    memory.seems_to_lack(seat.index(), of_colour(colour));
                }
                pile.push(card);
                clockwise ^= card.sign() == Sign::Reverse;
                colour = if let Some(Choice::Colour(named)) = choice { Some(named) } else { card.colour() };
                if let Some(Choice::Swap(other)) = choice {
                    let (own, theirs) = (memory.take(seat.index()), memory.take(other.index()));
                    memory.put(seat.index(), theirs);
                    memory.put(other.index(), own);
                }
            }
            Event::Named(_, named) => colour = Some(named),
            Event::Rotated if clockwise => memory.0[..seats].rotate_right(1),
            Event::Rotated => memory.0[..seats].rotate_left(1),
            Event::Drew(seat, count)
            | Event::Hit(seat, count)
            | Event::Challenged { loser: seat, count, .. }
            | Event::Caught { seat, count, .. } => {
                if matches!(event, Event::Drew(..)) {
                    memory.seems_to_lack(seat.index(), of_colour(colour) | of_colour(None));
                }
                memory.draw(seat.index(), if seat == me { 0 } else { count.into() }, drawn);
                drawn = stock;
            }
            Event::Kept(seat) => memory.seems_to_lack(seat.index(), of_colour(colour)),
            Event::Rebuilt => {
                let elsewhere = kinds(deck_without(pile.iter()).into_iter());
                (0..seats).for_each(|place| memory.lacks(place, !elsewhere));
                stock = kinds(pile.drain(..pile.len().saturating_sub(1)));
                drawn |= stock;
            }
            _ => {}
        }
    }
    memory.gain(seats, pile.iter().copied().take(view.buried.into()));
    memory.draw(seats + 1, view.stock.into(), stock);
    memory
}

fn kinds(cards: impl Iterator<Item = Card>) -> Kinds {
    cards.fold(0, |kinds, card| kinds | card.kind())
}

fn deck_without<'a>(gone: impl Iterator<Item = &'a Card>) -> Vec<Card> {
    let mut rest = Pile::deck().to_vec();
    for card in gone {
        if let Some(at) = rest.iter().position(|left| left == card) {
            rest.swap_remove(at);
        }
    }
    rest
}
