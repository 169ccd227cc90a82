//! The deal, the trump and the first attacker.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Board, Bout, Durak, Event, HAND, Opening, Options, Phase, Place, State};
use crate::kit::cards::{Card, Cards};
use crate::{BadSetup, Cx, Outcome, Seat, Setup, Viewer};

pub(super) fn deal(setup: &Setup, options: Options, cx: &mut Cx<Durak>) -> Result<State, BadSetup> {
    let seats = setup.players.len();
    options.fit(seats)?;
    let mut pack: ArrayVec<Card, 54> = options.pack().iter().collect();
    pack.shuffle(&mut cx.rng);
    Ok(deal_from(pack, seats, options, setup.previous().and_then(fool), cx))
}

/// Deals from the end of `stock`, whose first card is turned up.
pub(super) fn deal_from(
    mut stock: ArrayVec<Card, 54>,
    seats: usize,
    options: Options,
    fool: Option<Seat>,
    cx: &mut Cx<Durak>,
) -> State {
    // A Joker can't name trumps: it is buried somewhere in what will be the stock.
    while stock[0].is_joker() {
        let buried = cx.rng.random_range(1..stock.len() - seats * HAND);
        stock.swap(0, buried);
    }
    let trump = stock[0];
    // With no stock the dealer keeps a sure trump, so it mustn't always be the same seat.
    let by_lot = fool.is_none() && stock.len() == seats * HAND;
    let dealer = fool.unwrap_or(Seat(if by_lot { cx.rng.random_range(0..seats as u8) } else { seats as u8 - 1 }));
    let mut hands: ArrayVec<Cards, _> = Seat::all(seats).map(|_| Cards::NONE).collect();
    for seat in dealer.left(seats).lap(seats) {
        hands[seat.index()] = stock.drain(stock.len() - HAND..).collect();
    }
    cx.reveal(Viewer::Table, Event::Dealt { dealer, trump, kept: stock.is_empty() });
    for seat in Seat::all(seats) {
        cx.emit(Viewer::Seat(seat), Event::Got { cards: hands[seat.index()] });
    }

    let trumps = trump.suit().map_or(Cards::NONE, Cards::of_suit);
    let lowest_trump = Seat::all(seats).filter_map(|seat| Some(((hands[seat.index()] & trumps).lowest()?, seat))).min();
    let (attacker, why) = match (fool.filter(|_| options.after_fool), lowest_trump) {
        (Some(fool), _) => (fool.left(seats), Opening::AfterFool),
        (None, Some((_, holder))) => (holder, Opening::LowestTrump),
        (None, None) => (Seat(cx.rng.random_range(0..seats as u8)), Opening::Lot),
    };
    // The reason tells whether anybody holds a trump.
    cx.reveal(Viewer::Table, Event::Opens { seat: attacker, why });

    let board = Board {
        options,
        places: Seat::all(seats).map(|_| Place { cards: HAND as u8, out: None }).collect(),
        trump,
        stock: stock.len() as u8,
        discarded: 0,
        bout: Bout::new(attacker, attacker.left(seats)),
        phase: Phase::Lead,
        first_bout: true,
        windows: 0,
    };
    State { board, hands, stock, discard: Cards::NONE }
}

/// Of a losing team, the one who deals is one who was left holding cards.
fn fool(outcome: &Outcome) -> Option<Seat> {
    outcome.losers.iter().copied().max_by_key(|seat| outcome.places.get(seat.index()))
}
