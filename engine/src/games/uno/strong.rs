//! The strong bot: it counts the pile, notices what people draw on and pass over, and never misses a call.

use super::sight::fitting;
use super::{Action, Card, Choice, Colour, Event, Phase, Pile, Sign, State, Target, Uno, View, bot};
use crate::kit::memory::{ANY, Dealer, Kind, Kinds, Memory};
use crate::kit::search::{self, Model};
use crate::{BotContext, Cx, Level, Rng, Seat};

/// A playout stops once this many cards have been laid. Further on, luck would drown what the move did.
const CARDS_AHEAD: usize = 10;
/// What each of a hand's [`features`] adds to the logarithm of its odds of going out first. They are fitted to
/// rounds between plain bots.
const WEIGHTS: [f32; 10] = [-0.06, 0.64, -0.25, 3.1, -0.03, 0.55, 0.37, 0.14, 0.73, 1.14];

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    if view.allows(Action::Overlook) {
        return [Action::Call, Action::Catch].into_iter().find(|&action| view.allows(action));
    }
    let called = |action| match action {
        Action::Play { card, choice, .. } => Action::Play { card, choice, call: view.is_call_due(card) },
        other => other,
    };
    // A Wild can be worth the card that it costs to keep it.
    let is_spared = |card: Card| card.colour().is_none() && !view.board.options.draw_until;
    let may_decline = view.playable().all(is_spared);
    let declining = [Action::Draw, Action::Keep].into_iter().filter(|&action| may_decline && view.allows(action));
    let is_a_turn = |action: &Action| !matches!(action, Action::Call | Action::Catch | Action::Draw);
    let plain = bot::choose(view, &[], &mut BotContext::new(Level::Plain, 0));
    let moves =
        search::distinct(plain.into_iter().chain(view.actions()).filter(is_a_turn).map(called).chain(declining));
    match moves[..] {
        [only] => Some(only),
        _ => search::best(&Guess::new(view, events)?, view.seat?, &moves, context),
    }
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
    const STEPS: u32 = 200_000;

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
        let count = |seat: Seat| world.hands[seat.index()].len() as u8;
        Some((seat, bot::choose_with(world.sight(Some(seat)), count, plain)?))
    }

    fn try_move(
        &self,
        mut world: State,
        first: (Seat, Action),
        plain: &mut BotContext,
        cx: &mut Cx<Uno>,
    ) -> (f32, u32) {
        let laid = world.pile.len();
        let goes_on =
            |world: &State, _: &[_]| world.pile.len().abs_diff(laid) < CARDS_AHEAD || world.board.phase != Phase::Play;
        let steps = search::play_out(self, &mut world, first, plain, cx, goes_on);
        (self.worth(&world), steps)
    }

    /// The chance of going out first; less, for failing that, the points that the hand would cost.
    fn worth(&self, world: &State) -> f32 {
        let (board, hand) = (&world.board, &world.hands[self.seat.index()]);
        let odds = |seat| features(world, seat).iter().zip(WEIGHTS).map(|(it, weight)| it * weight).sum::<f32>().exp();
        let chance = match board.is_between_rounds() {
            true => f32::from(hand.is_empty()),
            false => odds(self.seat) / board.all().map(odds).sum::<f32>(),
        };
        let cost = match board.options.target {
            Target::Points(_) => 0.01,
            Target::OneRound if board.seats > 2 => 0.002,
            Target::OneRound => 0.0,
        };
        chance - (1.0 - chance) * cost * f32::from(hand.points())
    }
}

/// What a player's chances depend on, at the start of somebody's turn.
fn features(world: &State, seat: Seat) -> [f32; 10] {
    let (board, hand) = (&world.board, &world.hands[seat.index()]);
    let count = |kinds: Kinds| hand.iter().filter(|card| card.kind() & kinds != 0).count() as f32;
    let (size, held) = (hand.len() as f32, kinds(hand.iter().copied()));
    let colours = Colour::ALL.iter().filter(|&&colour| held & Card::of_colour(Some(colour)) != 0).count() as f32;
    let (wilds, can_play) =
        (count(Card::of_colour(None)), held & fitting(world.pile.last().copied(), board.colour) != 0);
    let moves = f32::from(seat == board.turn);
    [
        size,
        1.0 / size,
        colours,
        wilds / size,
        wilds.min(1.0),
        count(Card::WILD_FOUR.kind()),
        count(Card::DRAW_TWOS),
        count(Card::SKIPS),
        moves * f32::from(can_play) / size,
        f32::from(held & Card::of_colour(board.colour) != 0) / size,
    ]
}

/// Follows this round's pile, the hands that were shown or swapped, and what each move suggests.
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
                let (held, fits) = (memory.count(seat.index()), fitting(pile.last().copied(), colour));
                let is_pressed =
                    (0..seats).any(|other| other != seat.index() && memory.count(other) <= bot::DANGER.into());
                match card.colour() {
                    // A Wild is kept for when nothing else fits, or to stop somebody going out.
                    None if card == Card::WILD_FOUR && is_pressed => {}
                    None => memory.passed_over(seat.index(), fits & !of_colour(None)),
                    // Of one colour, the dearest card goes first.
                    own if own == colour && !view.board.options.seven_zero => {
                        let dearer = kinds(Card::all().filter(|other| other.points() > card.points()));
                        memory.passed_over(seat.index(), dearer & of_colour(own));
                    }
                    _ => {}
                }
                if let Some(Choice::Colour(named)) = choice {
                    memory.seems_to_hold(seat.index(), held.div_ceil(3), of_colour(Some(named)) | of_colour(None));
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
            Event::Rotated if clockwise => memory.places[..seats].rotate_right(1),
            Event::Rotated => memory.places[..seats].rotate_left(1),
            Event::Drew(seat, count)
            | Event::Hit(seat, count)
            | Event::Challenged { loser: seat, count, .. }
            | Event::Caught { seat, count, .. } => {
                if matches!(event, Event::Drew(..)) {
                    memory.seems_to_lack(seat.index(), fitting(pile.last().copied(), colour));
                }
                memory.draw(seat.index(), if seat == me { 0 } else { count.into() }, drawn);
                drawn = stock;
            }
            Event::Kept(seat) => {
                memory.seems_to_lack(seat.index(), of_colour(colour));
                memory.passed_over(seat.index(), fitting(pile.last().copied(), colour));
            }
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
