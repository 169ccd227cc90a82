//! The strong bot: it counts cards and voids, and plays to stay in while knocking others out.

use super::{Action, Event, Phase, State, View, Whist, bot};
use crate::kit::cards::{Card, Cards, Rank};
use crate::kit::memory::{ANY, Dealer, Memory};
use crate::kit::search::{self, Model};
use crate::{BotContext, Cx, Game, Rng, Seat, Viewer};

/// A dog's chance of winning the game, beside that of a player with a full hand.
const DOGS_CHANCE: f32 = 0.25;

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
        let mut memory = Memory::new(board.places.len());
        counts.clone().enumerate().for_each(|(place, count)| memory.draw(place, count, ANY));

        let (mut played, mut led) = (Cards::NONE, None);
        let dealt = events.iter().rposition(|event| matches!(event, Event::Dealt { .. }));
        for event in &events[dealt.unwrap_or(0)..] {
            match *event {
                Event::Played(player, card) => {
                    played = played | card;
                    led = led.or(card.suit());
                    let was_free = card.suit() == led || (board.options.free_trumping && card.suit() == board.trumps);
                    if let Some(void) = led.filter(|_| !was_free) {
                        memory.lacks(player.index(), Cards::of_suit(void).bits());
                    }
                }
                Event::Took(..) => led = None,
                _ => {}
            }
        }
        let in_sight = view.hand | board.trick.cards() | board.last.cards() | Cards::from_iter(board.turned);
        let unseen = Cards::pack_from(Rank::Two) - in_sight;
        // The played cards are left out, unless a damaged history would then leave too few to deal.
        let enough = (unseen - played).len() >= counts.clone().sum();
        let unseen = if enough { unseen - played } else { unseen };
        Some(Guess { view, seat, dealer: memory.dealer(unseen.iter().collect(), counts) })
    }
}

impl Model<Whist> for Guess<'_> {
    const STEPS: u32 = 20_000;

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
        Some((seat, bot::plain(&Whist::view(world, Viewer::Seat(seat)))?))
    }

    /// The bot's share of the winning chances of those who are left.
    fn worth(&self, world: &State) -> f32 {
        let board = &world.board;
        let most = board.places.iter().map(|place| place.tricks).max();
        let chance = |seat| match board.place(seat) {
            place if place.out.is_some() => 0.0,
            place if place.dog && board.phase == Phase::Between => DOGS_CHANCE,
            place if board.options.name_trumps && Some(place.tricks) == most => 1.3,
            _ => 1.0,
        };
        chance(self.seat) / Seat::all(board.places.len()).map(chance).sum::<f32>()
    }
}
