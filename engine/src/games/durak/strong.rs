//! The strong bot: it remembers every card, notices what people didn't play, searches while any is hidden, and solves the ending.

use super::{Action, Board, Durak, Event, HAND, Opening, Phase, State, Throwers, View, bot, ending, swindle};
use crate::kit::cards::{Card, Cards};
use crate::kit::memory::{ANY, Dealer, Memory};
use crate::kit::search::{self, Model};
use crate::{BotContext, Cx, Rng, Seat};

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let guess = Guess::new(view, events)?;
    let mut moves = candidates(view);
    if moves.len() > 1 && view.board.stock == 0 && view.board.playing_from(guess.seat).count() == 2 {
        // The other hand is all that is left of the pack, so the one sample is the truth.
        let world = guess.sample(&mut context.rng);
        moves = ending::best_moves(&world, guess.seat, &moves, context.steps(ending::STEPS)).unwrap_or(moves);
        if moves.len() > 1 {
            moves =
                swindle::find(&world, guess.seat, &moves, context.steps(swindle::STEPS)).map_or(moves, |it| vec![it]);
        }
    }
    search::best(&guess, guess.seat, &moves, context)
}

/// The moves to search, the plain bot's first. Cards are laid one at a time wherever the rest can still follow,
/// which loses nothing and tells the defender less.
pub(super) fn candidates(view: &View) -> Vec<Action> {
    let options = view.board.options;
    let is_needed = |action: &Action| match action {
        Action::Lead(cards) => cards.len() == 1 || options.transfer || options.throwers == Throwers::None,
        Action::ThrowIn(cards) => cards.len() == 1,
        _ => true,
    };
    let plain = bot::plain(view).filter(|&action| view.allows(action));
    search::distinct(plain.into_iter().chain(view.actions().into_iter().filter(is_needed)))
}

/// Whoever moves next; in a window, the first in priority.
pub(super) fn mover(world: &State) -> Option<Seat> {
    match &world.board.phase {
        Phase::Lead | Phase::Clear => Some(world.board.bout.attacker),
        Phase::Defend => Some(world.board.bout.defender),
        Phase::Window(listed) => listed.first().copied(),
        Phase::Over => None,
    }
}

pub(super) struct Guess<'a> {
    view: &'a View,
    pub(super) seat: Seat,
    /// Deals the unseen cards into the hands, the discard and the stock.
    dealer: Dealer<Card>,
}

impl<'a> Guess<'a> {
    pub(super) fn new(view: &'a View, events: &[Event]) -> Option<Self> {
        let (board, seat) = (&view.board, view.seat?);
        let turned_up = Some(board.trump).filter(|_| board.stock > 0);
        let unseen = board.options.pack() - view.hand - board.bout.cards() - Cards::from_iter(turned_up);
        let hands = Seat::all(board.places.len()).map(|other| if other == seat { 0 } else { board.held(other) });
        let counts = hands.chain([board.discarded, board.stock.saturating_sub(1)].map(usize::from));
        Some(Guess { view, seat, dealer: remember(view, events).dealer(unseen.iter().collect(), counts) })
    }
}

impl Model<Durak> for Guess<'_> {
    const STEPS: u32 = 300_000;

    fn sample(&self, rng: &mut Rng) -> State {
        let board = self.view.board.clone();
        let mut hands: arrayvec::ArrayVec<_, _> = board.places.iter().map(|_| Cards::NONE).collect();
        hands[self.seat.index()] = self.view.hand;
        let stock = Some(board.trump).filter(|_| board.stock > 0).into_iter().collect();
        let mut world = State { board, hands, stock, discard: Cards::NONE };
        let discard = world.hands.len();
        self.dealer.deal(rng, |place, card| match world.hands.get_mut(place) {
            Some(hand) => *hand = *hand | card,
            None if place == discard => world.discard = world.discard | card,
            None => world.stock.push(card),
        });
        world
    }

    fn play(&self, world: &mut State, seat: Seat, action: Action, cx: &mut Cx<Durak>) {
        world.play(seat, action, cx);
    }

    fn next(&self, world: &State, _: &mut BotContext) -> Option<(Seat, Action)> {
        let is_settled = !world.board.options.teams && world.board.places[self.seat.index()].out.is_some();
        let seat = mover(world).filter(|_| !is_settled)?;
        Some((seat, bot::plain_with(&world.board, world.hands[seat.index()]).unwrap_or(Action::Clear)))
    }

    /// Scores mostly whether the bot escapes being the fool, and a little whether it is first out.
    fn worth(&self, world: &State) -> f32 {
        let board = &world.board;
        let side_plays_on = board.playing_from(self.seat).any(|seat| !board.rivals(self.seat, seat));
        match (side_plays_on, board.rivals_of(self.seat).next().is_some()) {
            (true, false) => 0.0,
            (true, true) | (false, false) => 0.4,
            (false, true) if board.options.teams || board.places[self.seat.index()].out == Some(1) => 1.0,
            (false, true) => 0.8,
        }
    }
}

/// Follows every card that was picked up, shown or discarded, and what the rules prove of the others.
fn remember(view: &View, events: &[Event]) -> Memory {
    let board = &view.board;
    let seats = board.places.len();
    let trumps = Cards::of_suit(board.trumps());
    let mut memory = Memory::new(seats + 1);
    let (mut table, mut dealt, mut keeper) = (Cards::NONE, Cards::NONE, None);
    let mut stock = board.options.pack().len().saturating_sub(seats * HAND);
    let mut habits = Habits::default();
    for event in events {
        habits.notice(board, event, table, &mut memory);
        let laid = match *event {
            Event::Led { seat, cards, .. } | Event::ThrewIn { seat, cards } => Some((seat, cards)),
            Event::Beat { seat, card, .. } | Event::Transferred { seat, card, shown: false, .. } => {
                Some((seat, card.into()))
            }
            _ => None,
        };
        if let Some((seat, cards)) = laid {
            memory.lose(seat.index(), cards.iter());
            table = table | cards;
        }
        match *event {
            Event::Dealt { dealer, kept, .. } => keeper = Some(dealer).filter(|_| kept),
            Event::Got { cards } => dealt = cards,
            Event::Opens { seat, why } => {
                let lowest = (dealt & trumps).lowest();
                let lower: Cards = trumps.iter().take_while(|&card| Some(card) != lowest).collect();
                for other in Seat::all(seats) {
                    let (one, rest) = match why {
                        Opening::LowestTrump if other == seat => (lower.bits(), ANY),
                        Opening::LowestTrump if view.seat == Some(seat) => (!lower.bits(), !lower.bits()),
                        Opening::Lot => (!trumps.bits(), !trumps.bits()),
                        Opening::LowestTrump | Opening::AfterFool => (ANY, ANY),
                    };
                    memory.draw(other.index(), 1, one);
                    memory.draw(other.index(), HAND - 1, rest);
                }
                keeper.into_iter().for_each(|dealer| memory.show(dealer.index(), [board.trump].into_iter()));
            }
            Event::Beat { seat, card, target }
                if board.options.suit_first && board.is_trump(card) && !board.is_trump(target) =>
            {
                let suit = target.suit().map_or(Cards::NONE, Cards::of_suit);
                memory.lacks(seat.index(), (suit & Cards::pack_from(target.rank())).bits());
            }
            Event::Transferred { seat, card, shown: true, .. } => memory.show(seat.index(), [card].into_iter()),
            Event::PickedUp { seat, .. } => memory.gain(seat.index(), std::mem::take(&mut table).iter()),
            Event::BeatOff { .. } => memory.gain(seats, std::mem::take(&mut table).iter()),
            Event::Drew { seat, count } => {
                stock = stock.saturating_sub(count.into());
                let turned_up = Some(board.trump).filter(|_| stock == 0);
                memory.draw(seat.index(), usize::from(count).saturating_sub(turned_up.iter().len()), ANY);
                memory.gain(seat.index(), turned_up.into_iter());
            }
            _ => {}
        }
    }
    memory
}

/// What each move suggests of the mover's other cards, if they spend their cheapest first.
#[derive(Default)]
struct Habits {
    attacker: Seat,
    attacks: usize,
    unbeaten: Cards,
}

impl Habits {
    /// It comes before the event's cards have left the hands, or the `table`.
    fn notice(&mut self, board: &Board, event: &Event, table: Cards, memory: &mut Memory) {
        match *event {
            Event::Led { seat, cards, .. } => {
                *self = Habits { attacker: seat, attacks: cards.len(), unbeaten: cards };
                let cheaper = cards.lowest().map_or(Cards::NONE, |card| bot::cheaper_than(board, card));
                memory.passed_over(seat.index(), cheaper.bits());
            }
            Event::ThrewIn { cards, .. } => self.attack(cards),
            Event::Transferred { seat, card, shown, .. } => {
                self.attacker = seat;
                self.attack(if shown { Cards::NONE } else { card.into() });
            }
            Event::Beat { seat, card, target } => {
                self.unbeaten = self.unbeaten - target;
                if self.unbeaten.is_empty() {
                    memory.passed_over(seat.index(), (board.beating(target) & bot::cheaper_than(board, card)).bits());
                }
            }
            Event::Takes { seat } if self.unbeaten.len() == 1 => {
                let beating: Cards = self.unbeaten.iter().map(|target| board.beating(target)).collect();
                memory.passed_over(seat.index(), beating.bits());
            }
            Event::PickedUp { seat: defender, .. } | Event::BeatOff { seat: defender, .. } => {
                let limit = HAND - usize::from(board.options.first_bout_five);
                let had_room = self.attacks < limit && memory.count(defender.index()) > self.unbeaten.len();
                let could_throw = |&seat: &Seat| match board.options.throwers {
                    Throwers::All => had_room && board.rivals(seat, defender),
                    Throwers::Neighbours => had_room && seat == self.attacker,
                    Throwers::None => false,
                };
                for seat in Seat::all(board.places.len()).filter(could_throw) {
                    memory.passed_over(seat.index(), ((table.whole_ranks() - table) & board.non_trumps()).bits());
                }
            }
            _ => {}
        }
    }

    fn attack(&mut self, cards: Cards) {
        self.attacks += cards.len();
        self.unbeaten = self.unbeaten | cards;
    }
}
