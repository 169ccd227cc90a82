//! The strong bot: it remembers the hands that were shown, minds who will thank whom, and weighs the hand that it keeps.

use std::cmp::Reverse;

use super::regard::Regard;
use super::{Action, COST, Event, GOODWILL, HAND, MOST_SEATS, Merchant, Phase, Pile, State, Target, View, bot};
use crate::kit::cards::{Card, Cards, Rank, Suit};
use crate::kit::memory::{ANY, Dealer, Memory};
use crate::kit::search::{self, Model};
use crate::{BotContext, Cx, Game, Rng, Seat, Viewer};

/// How many ways of ending a turn are searched.
const LAYS: usize = 8;
/// A playout stops after this many turns, unless the stock has run out and the end is near.
const TURNS_AHEAD: u16 = 5;
/// What each of a hand's [`features`] adds to its holder's lead by the end, in points. They are fitted to games
/// between plain bots.
const WEIGHTS: [f32; 9] = [0.23, 0.25, 0.71, 0.27, 3.5, 6.6, 2.5, -2.3, -2.4];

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
    regard: Regard,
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
        Some(Guess {
            view,
            seat,
            dealer: memory.dealer(unseen.iter().collect(), counts),
            regard: Regard::after(events),
        })
    }
}

impl Model<Merchant> for Guess<'_> {
    const STEPS: u32 = 150_000;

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

    fn worth(&self, world: &State) -> f32 {
        self.chance(world, &self.regard)
    }

    /// While there is a stock it stops with this turn, since the luck of later ones would drown what the move did.
    /// A state doesn't say who has done what to whom, so that is followed beside it.
    fn try_move(
        &self,
        mut world: State,
        first: (Seat, Action),
        plain: &mut BotContext,
        cx: &mut Cx<Merchant>,
    ) -> (f32, u32) {
        let mut regard = self.regard.clone();
        let steps = search::play_out(self, &mut world, first, plain, cx, |world, events| {
            events.iter().for_each(|emitted| regard.notice(&emitted.event));
            world.board.stock == 0 || world.board.turn.number == self.view.board.turn.number
        });
        (self.chance(&world, &regard), steps)
    }
}

impl Guess<'_> {
    /// The bot's chance of winning, by each player's score, what their hand promises and the goodwill that they can expect.
    fn chance(&self, world: &State, regard: &Regard) -> f32 {
        let (board, seats) = (&world.board, Seat::all(world.board.places.len()));
        let mut prospects = [0.0; MOST_SEATS];
        for seat in seats.clone() {
            let features = features(world.whole_hand(Target::Player(seat)));
            let promise: f32 = features.iter().zip(WEIGHTS).map(|(it, weight)| it * weight).sum();
            prospects[seat.index()] = board.places[seat.index()].score() as f32 + promise;
        }
        // A lead counts for less while there is much to play for, and so does a grudge.
        let to_come = f32::from(self.view.board.stock).sqrt();
        for judge in seats.clone().filter(|&judge| judge != self.seat && board.has_goodwill()) {
            let mut odds = [0.0; MOST_SEATS];
            for seat in seats.clone().filter(|&seat| seat != judge) {
                odds[seat.index()] = (regard.of(judge, seat) as f32 / (3.0 + to_come)).clamp(-30.0, 30.0).exp();
            }
            let share = GOODWILL as f32 / odds.iter().sum::<f32>();
            prospects.iter_mut().zip(odds).for_each(|(prospects, odds)| *prospects += share * odds);
        }
        let (own, spread) = (prospects[self.seat.index()], 8.0 + 2.5 * to_come);
        1.0 / seats.map(|seat| ((prospects[seat.index()] - own) / spread).exp()).sum::<f32>()
    }
}

/// What a hand's promise depends on.
fn features(hand: Pile) -> [f32; 9] {
    let suits = Suit::ALL.map(|suit| hand.of_suit(Some(suit)));
    let points = suits.map(|cards| cards.value() as f32);
    let beside = |rank| (0..4).filter(|&at| !suits[at].of_rank(rank).is_empty()).map(|at| points[at]).sum::<f32>();
    let (best, held) = (points.into_iter().fold(0.0, f32::max), |rank| hand.of_rank(rank).len() as f32);
    [
        best,
        points.iter().sum::<f32>() - best,
        beside(Rank::King),
        beside(Rank::Ace) + beside(Rank::Jack),
        held(Rank::King),
        held(Rank::Queen),
        held(Rank::Joker),
        held(Rank::Ace),
        held(Rank::Jack),
    ]
}

/// Follows every card that was shown, or changed hands in plain sight. Face-up cards count too. It also
/// notes what each move suggests: whoever lets rich points go by has no Queen, for one.
fn remember(view: &View, me: Seat, events: &[Event]) -> Memory {
    let seats = view.board.places.len();
    let place = |who| if let Target::Player(seat) = who { seat.index() } else { seats };
    let one = |card: Card| [card].into_iter();
    let mut memory = Memory::new(seats + 1);
    // The last offer, and the partner once it is a deal whose points have yet to move.
    let (mut offer, mut deal) = (None, None);
    let (mut mover, mut has_raided) = (Seat(0), false);
    let kinds = |cards: Pile| cards.kinds().collect::<Cards>().bits();
    for event in events {
        match *event {
            Event::Raided { .. } => has_raided = true,
            Event::Offered { seat, .. } => mover = seat,
            Event::Refused { seat } => memory.passed_over(seat.index(), Cards::of_rank(Rank::King).bits()),
            Event::Banked { seat, points, .. }
                if seat == mover && points.value() > COST + 2 && !view.board.options.queen_suit =>
            {
                for other in (0..seats).filter(|&other| other != seat.index()) {
                    memory.passed_over(other, Cards::of_rank(Rank::Queen).bits());
                }
            }
            _ => {}
        }
        if let (Event::Banked { .. } | Event::Intercepted { .. }, Some((offerer, king)), Some((partner, other))) =
            (event, offer, deal)
        {
            let points = |king: Card| Pile::packs().points().of_suit(king.suit()).iter();
            // Both hands were shown, so no card of theirs is in doubt.
            [offerer, partner].into_iter().for_each(|place| memory.lose(place, points(king).chain(points(other))));
            deal = None;
        }
        match *event {
            Event::Dealt { .. } => (0..=seats).filter(|&it| it != me.index()).for_each(|it| memory.draw(it, HAND, ANY)),
            Event::Got { cards } => memory.gain(me.index(), cards.iter()),
            Event::Drew { who, count } if who != Target::Player(me) => memory.draw(place(who), count.into(), ANY),
            Event::Laid { seat, lay } => {
                memory.lose(seat.index(), (lay.points + lay.king + lay.discards).iter());
                if let Some(card) = lay.points.lowest() {
                    // A suit is banked whole, with its King and its spare pictures; and the richest one first.
                    let suit = Pile::packs().of_suit(card.suit());
                    let gain = lay.worth() + lay.discards.len() as i32;
                    let richer = Pile::packs().kinds().filter(|&card| !has_raided && Pile::from(card).value() > gain);
                    let kept = suit.of_rank(Rank::Queen)
                        + if lay.king.is_some() { suit.of_rank(Rank::King) } else { Pile::NONE };
                    memory.passed_over(seat.index(), kinds(suit - kept) | richer.collect::<Cards>().bits());
                }
                (deal, mover, has_raided) = (None, seat, false);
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
                offer.into_iter().for_each(|(offerer, own)| memory.lose(offerer, one(own)));
                memory.lose(place(who), one(king));
                deal = Some((place(who), king));
            }
            Event::Intercepted { seat, points, keep: true, .. } => memory.gain(seat.index(), points.iter()),
            _ => {}
        }
    }
    memory
}
