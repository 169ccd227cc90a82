//! The strong bot: it remembers the hands that were shown, and looks a lap or so ahead.

use std::cmp::Reverse;

use super::{Action, Event, HAND, Lay, Merchant, Phase, Pile, State, Target, View, bot};
use crate::kit::cards::{Card, Rank, Suit};
use crate::kit::memory::{ANY, Dealer, Memory};
use crate::kit::search::{self, Model};
use crate::{BotContext, Cx, Game, Rng, Seat, Viewer};

/// How many ways of ending a turn are searched.
const LAYS: usize = 8;
/// A playout stops after this many turns, unless the stock has run out and the end is near.
const TURNS_AHEAD: u16 = 5;

pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Action> {
    let (board, seat) = (&view.board, view.seat?);
    if matches!(board.phase, Phase::Goodwill(_)) {
        // The bot gives its goodwill to the lowest score, where it is least likely to cost the win.
        let others = Seat::all(board.places.len()).filter(|&other| other != seat);
        return others.min_by_key(|other| board.places[other.index()].score()).map(Action::Thank);
    }
    match candidates(view)[..] {
        [] => None,
        [only] => Some(only),
        ref moves => search::best(&Guess::new(view, events)?, seat, moves, context),
    }
}

/// The moves to search, the plain bot's first. Of the ways to end a turn, only those that look best are listed.
fn candidates(view: &View) -> Vec<Action> {
    let (mut lays, others): (Vec<_>, Vec<_>) = view.actions().into_iter().partition(|it| matches!(it, Action::Lay(_)));
    for suit in Suit::ALL {
        let cards = view.hand().of_suit(Some(suit));
        let (king, junk) = (cards.of_rank(Rank::King).lowest(), cards.of_rank(Rank::Jack) + cards.of_rank(Rank::Ace));
        let sets = [junk + king, junk, king.into()];
        lays.extend(sets.map(|more| Action::Lay(cards.points() + more)).into_iter().filter(|&it| view.allows(it)));
    }
    let mut lays = search::distinct(lays);
    lays.sort_by_key(|&action| Reverse(bot::gain(view, action)));
    lays.truncate(LAYS);
    // One refusal is enough: going round the whole table would wear people out.
    let pesters =
        |action: &Action| matches!(action, Action::Offer(_, Target::Player(_))) && !view.board.turn.refused.is_empty();
    let plain = bot::plain(view).filter(|&action| view.allows(action));
    search::distinct(plain.into_iter().chain(lays).chain(others).filter(|action| !pesters(action)))
}

pub(super) struct Guess<'a> {
    view: &'a View,
    seat: Seat,
    /// Deals the unseen cards into the players' hands, the Dummy's, and the stock.
    dealer: Dealer<Card>,
}

impl<'a> Guess<'a> {
    pub(super) fn new(view: &'a View, events: &[Event]) -> Option<Self> {
        let (board, seat) = (&view.board, view.seat?);
        let mut memory = remember(view, seat, events);
        let hands = Seat::all(board.places.len()).map(Target::Player).chain([Target::Dummy]);
        hands.clone().enumerate().for_each(|(place, who)| memory.lose(place, board.hand(who).up.iter()));
        let hidden = hands.map(|who| if who == Target::Player(seat) { 0 } else { board.hand(who).down.into() });
        let counts = hidden.chain([usize::from(board.stock) - view.coming.len()]);
        let unseen = Pile::packs() - board.in_sight().sum::<Pile>() - view.hidden - view.coming;
        Some(Guess { view, seat, dealer: memory.dealer(unseen.iter().collect(), counts) })
    }
}

impl Model<Merchant> for Guess<'_> {
    const STEPS: u32 = 10_000;

    fn sample(&self, rng: &mut Rng) -> State {
        let (board, seats) = (self.view.board.clone(), self.view.board.places.len());
        let (mut hidden, mut stock) = (vec![Pile::NONE; seats + 1], Vec::with_capacity(board.stock.into()));
        hidden[self.seat.index()] = self.view.hidden;
        self.dealer.deal(rng, |place, card| match hidden.get_mut(place) {
            Some(hand) => *hand += card,
            None => stock.push(card),
        });
        stock.extend(self.view.coming.iter());
        State { board, hidden, stock, named: vec![None; seats] }
    }

    fn play(&self, world: &mut State, seat: Seat, action: Action, cx: &mut Cx<Merchant>) {
        world.play(seat, action, cx);
    }

    fn next(&self, world: &State, _: &mut BotContext) -> Option<(Seat, Action)> {
        let board = &world.board;
        let turns = board.turn.number - self.view.board.turn.number;
        let seat = match &board.phase {
            _ if board.stock > 0 && turns >= TURNS_AHEAD => return None,
            Phase::Window(listed) => {
                let Some(&seat) = listed.first() else { return Some((board.turn.mover, Action::Settle)) };
                let hand = world.whole_hand(Target::Player(seat));
                if (hand.of_rank(Rank::Queen) + hand.of_rank(Rank::Joker)).is_empty() {
                    return Some((seat, Action::Pass));
                }
                seat
            }
            _ => board.asked()?,
        };
        Some((seat, bot::plain(&Merchant::view(world, Viewer::Seat(seat)))?))
    }

    /// The bot's chance of winning, by each player's score and what their hand promises.
    fn worth(&self, world: &State) -> f32 {
        let board = &world.board;
        let prospects = |seat: Seat| {
            let hand = world.whole_hand(Target::Player(seat));
            let best = Suit::ALL.map(|suit| Lay::of(hand.of_suit(Some(suit))).worth()).into_iter().max();
            let held = |rank| hand.of_rank(rank).len() as f32;
            let pictures = 6.0 * held(Rank::King) + 3.0 * held(Rank::Queen) + 6.0 * held(Rank::Joker);
            let points = 0.3 * hand.value() as f32 + 0.3 * best.unwrap_or(0) as f32;
            board.places[seat.index()].score() as f32 + points + pictures
        };
        // A lead counts for less while there is much to play for.
        let spread = 15.0 + f32::from(self.view.board.stock) / 4.0;
        let own = prospects(self.seat);
        1.0 / Seat::all(board.places.len()).map(|seat| ((prospects(seat) - own) / spread).exp()).sum::<f32>()
    }
}

/// Follows every card that was shown, or changed hands in plain sight. Face-up cards count too.
fn remember(view: &View, me: Seat, events: &[Event]) -> Memory {
    let seats = view.board.places.len();
    let place = |who| if let Target::Player(seat) = who { seat.index() } else { seats };
    let one = |card: Card| [card].into_iter();
    let mut memory = Memory::new(seats + 1);
    // The last offer, and the partner once it is a deal whose points have yet to move.
    let (mut offer, mut deal) = (None, None);
    for event in events {
        if let (Event::Banked { .. } | Event::Intercepted { .. }, Some((mover, king)), Some((partner, other))) =
            (event, offer, deal)
        {
            let points = |king: Card| Pile::packs().points().of_suit(king.suit()).iter();
            // Both hands were shown, so no card of theirs is in doubt.
            [mover, partner].into_iter().for_each(|place| memory.lose(place, points(king).chain(points(other))));
            deal = None;
        }
        match *event {
            Event::Dealt { .. } => (0..=seats).filter(|&it| it != me.index()).for_each(|it| memory.draw(it, HAND, ANY)),
            Event::Got { cards } => memory.gain(me.index(), cards.iter()),
            Event::Drew { who, count } if who != Target::Player(me) => memory.draw(place(who), count.into(), ANY),
            Event::Laid { seat, lay } => {
                memory.lose(seat.index(), (lay.points + lay.king + lay.discards).iter());
                deal = None;
            }
            Event::Raided { seat, card, .. }
            | Event::Replied { seat, card, .. }
            | Event::FellThrough { seat, king: card } => memory.lose(seat.index(), one(card)),
            Event::Showed { who, cards } => {
                memory.take(place(who));
                memory.gain(place(who), cards.iter());
            }
            Event::Looted { seat, from, cards } => {
                memory.lose(place(from), cards.iter());
                memory.gain(seat.index(), cards.iter());
            }
            Event::Seized { seat, from, .. } => {
                let cards = memory.take(from.index());
                memory.put(seat.index(), if seat == me { Vec::new() } else { cards });
            }
            Event::Foiled { joker, .. } => memory.lose(seats, one(joker)),
            Event::Offered { seat, king, .. } => {
                memory.show(seat.index(), one(king));
                (offer, deal) = (Some((seat.index(), king)), None);
            }
            Event::Accepted { who, king } => {
                offer.into_iter().for_each(|(mover, own)| memory.lose(mover, one(own)));
                memory.lose(place(who), one(king));
                deal = Some((place(who), king));
            }
            Event::Intercepted { seat, points, keep: true, .. } => memory.gain(seat.index(), points.iter()),
            _ => {}
        }
    }
    memory
}
