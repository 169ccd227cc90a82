//! The strong bot: it counts cards and voids, notices what people didn't play, and plays to stay in while knocking others out.

use super::bot::{self, Odds};
use super::{Action, Board, Event, MOST_SEATS, Phase, State, Trick, View, Whist};
use crate::kit::cards::{Card, Cards, Rank};
use crate::kit::memory::{ANY, Dealer, Memory};
use crate::kit::search::{self, Model};
use crate::{BotContext, Cx, Rng, Seat};

/// A dog's chance of winning the game, beside that of a player with a full hand.
const DOGS_CHANCE: f32 = 0.25;
/// The chance of whoever leads the last deal, of one card, beside another's.
const LAST_LEADERS_CHANCE: f32 = 2.1;

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let guess = Guess::new(view, events)?;
    let plain = bot::plain(view).filter(|&action| view.allows(action));
    search::best(&guess, guess.seat, &search::distinct(plain.into_iter().chain(view.actions())), context)
}

pub(super) struct Guess<'a> {
    view: &'a View,
    seat: Seat,
    /// Deals the unseen cards into the hands.
    dealer: Dealer<Card>,
}

impl<'a> Guess<'a> {
    pub(super) fn new(view: &'a View, events: &[Event]) -> Option<Self> {
        let (board, seat) = (&view.board, view.seat?);
        let held = |other| if other == seat { 0 } else { usize::from(board.place(other).cards) };
        let counts = Seat::all(board.places.len()).map(held);
        let dealt = events.iter().rposition(|event| matches!(event, Event::Dealt { .. }));
        let (memory, played) = remember(board, &events[dealt.unwrap_or(0)..]);
        let in_sight = view.hand | board.trick.cards() | board.last.cards() | Cards::from_iter(board.turned);
        let unseen = Cards::pack_from(Rank::Two) - in_sight;
        // The played cards are left out, unless a damaged history would then leave too few to deal.
        let enough = (unseen - played).len() >= counts.clone().sum();
        let unseen = if enough { unseen - played } else { unseen };
        Some(Guess { view, seat, dealer: memory.dealer(unseen.iter().collect(), counts) })
    }
}

impl Model<Whist> for Guess<'_> {
    const STEPS: u32 = 600_000;

    fn sample(&self, rng: &mut Rng) -> State {
        let board = self.view.board.clone();
        let mut hands: arrayvec::ArrayVec<_, _> = board.places.iter().map(|_| Cards::NONE).collect();
        hands[self.seat.index()] = self.view.hand;
        self.dealer.deal(rng, |place, card| hands[place] = hands[place] | card);
        State { board, hands }
    }

    fn play(&self, world: &mut State, _: Seat, action: Action, cx: &mut Cx<Whist>) {
        world.carry_out(action, cx);
    }

    /// Plays to the end of the deal; or until all are safe, if no more tricks can matter.
    fn next(&self, world: &State, _: &mut BotContext) -> Option<(Seat, Action)> {
        let board = &world.board;
        let matters = board.options.name_trumps || board.places.iter().any(|it| it.out.is_none() && it.tricks == 0);
        let seat = board.mover().filter(|_| matters)?;
        let hand = world.hands[seat.index()];
        if seat == self.seat && may_duck(board, seat) {
            let worst = Odds::of(&board.trick, board.trumps, false).cheapest(board.allowed(hand));
            return Some((seat, Action::Play(worst?)));
        }
        Some((seat, bot::plain_with(board, hand)?))
    }

    /// The bot's share of the winning chances of those who are left.
    fn worth(&self, world: &State) -> f32 {
        let board = &world.board;
        let most = board.places.iter().map(|place| place.tricks).max();
        let is_last_next = board.phase == Phase::Between && board.next_size() == 1;
        let last_leader = is_last_next.then(|| board.left_of(board.left_of(board.dealer)));
        let chance = |seat| match board.place(seat) {
            place if place.out.is_some() => 0.0,
            place if place.dog && board.phase == Phase::Between => DOGS_CHANCE,
            _ if last_leader == Some(seat) && !board.options.name_trumps => LAST_LEADERS_CHANCE,
            place if board.options.name_trumps && Some(place.tricks) == most => 1.3,
            _ => 1.0,
        };
        chance(self.seat) / Seat::all(board.places.len()).map(chance).sum::<f32>()
    }
}

/// Whether `seat` is safe, and this trick can no longer save anybody who isn't.
fn may_duck(board: &Board, seat: Seat) -> bool {
    let is_safe = |seat: Seat| board.place(seat).tricks > 0;
    !board.options.name_trumps
        && is_safe(seat)
        && board.queue.iter().all(|&seat| is_safe(seat))
        && board.trick.best(board.trumps).is_some_and(|(taker, _)| is_safe(taker))
}

/// What the `events` of this deal prove and suggest of the hands, and the cards that they played.
fn remember(board: &Board, events: &[Event]) -> (Memory, Cards) {
    let mut memory = Memory::new(board.places.len());
    for seat in Seat::all(board.places.len()) {
        let laid = events.iter().filter(|event| matches!(event, Event::Played(player, _) if *player == seat));
        memory.draw(seat.index(), usize::from(board.place(seat).cards) + laid.count(), ANY);
    }
    let (mut played, mut trick) = (Cards::NONE, Trick::default());
    for (at, event) in events.iter().enumerate() {
        match *event {
            Event::Played(player, card) if trick.0.len() < MOST_SEATS => {
                played = played | card;
                memory.lose(player.index(), [card].into_iter());
                let led = trick.led().map_or(Cards::pack_from(Rank::Two), Cards::of_suit);
                let free = board.trumps.filter(|_| board.options.free_trumping).map_or(Cards::NONE, Cards::of_suit);
                let rivals = if led.contains(card) { led | free } else { Cards::pack_from(Rank::Two) };
                if !(led | free).contains(card) {
                    memory.lacks(player.index(), led.bits());
                }
                let odds = Odds::of(&trick, board.trumps, matches!(events.get(at + 1), Some(Event::Took(..))));
                let is_better = |&other: &Card| odds.pick(Cards::from(card) | other) == Some(other);
                let better: Cards = (rivals - Cards::of_rank(card.rank())).iter().filter(is_better).collect();
                memory.passed_over(player.index(), better.bits());
                trick.0.push((player, card));
            }
            Event::Took(..) => trick = Trick::default(),
            _ => {}
        }
    }
    (memory, played)
}
