//! Which cards an event sends flying.

use engine::games::durak::{Event, View};
use engine::kit::cards::Cards;

use crate::ui::motion::{DEALT_IN_SIGHT, Flight, Spot};

/// `before` is the view as it was before these events.
pub fn of(events: &[Event], before: &View) -> Vec<Flight> {
    let (viewer, seats) = (before.seat, before.board.places.len());
    let face_up = |cards: Cards, from, to| cards.iter().map(|card| Flight { card: Some(card), from, to }).collect();
    let drawn = |seat| Flight { card: None, from: Spot::Stock, to: Spot::Seat(seat) };
    let flights = |event: &Event| -> Vec<Flight> {
        match *event {
            Event::Dealt { dealer, .. } => {
                let others = dealer.left(seats).lap(seats).filter(|&seat| Some(seat) != viewer);
                std::iter::repeat_n(others, DEALT_IN_SIGHT).flatten().map(drawn).collect()
            }
            Event::Led { seat, cards, .. } | Event::ThrewIn { seat, cards } => {
                face_up(cards, Spot::Seat(seat), Spot::Seat(seat))
            }
            Event::Beat { seat, card, .. } | Event::Transferred { seat, card, shown: false, .. } => {
                face_up(card.into(), Spot::Seat(seat), Spot::Seat(seat))
            }
            Event::PickedUp { seat, cards } => face_up(cards, Spot::Seat(seat), Spot::Seat(seat)),
            Event::BeatOff { .. } => face_up(before.board.bout.cards(), Spot::Discard, Spot::Discard),
            Event::Drew { seat, count } if Some(seat) != viewer => vec![drawn(seat); count.into()],
            Event::Got { cards } => face_up(cards, Spot::Stock, Spot::Stock),
            _ => Vec::new(),
        }
    };
    events.iter().flat_map(flights).collect()
}
