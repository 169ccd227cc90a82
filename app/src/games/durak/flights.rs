//! Which cards an event sends flying.

use engine::games::durak::{Event, View};

use crate::ui::motion::{DEALT_IN_SIGHT, Flight, Spot, face_down, face_up};

/// The cards that `events` send flying. `before` is the view as it was before them.
pub fn of(events: &[Event], before: &View) -> Vec<Flight> {
    let (viewer, seats) = (before.seat, before.board.places.len());
    let drawn = |count, seat| face_down(count, Spot::Stock, Spot::Seat(seat));
    let flights = |event: &Event| -> Vec<Flight> {
        match *event {
            Event::Dealt { dealer, .. } => {
                let others = dealer.left(seats).lap(seats).filter(|&seat| Some(seat) != viewer);
                std::iter::repeat_n(others, DEALT_IN_SIGHT).flatten().flat_map(|seat| drawn(1, seat)).collect()
            }
            Event::Led { seat, cards, .. } | Event::ThrewIn { seat, cards } => {
                face_up(cards.iter(), Spot::Seat(seat), Spot::Seat(seat))
            }
            Event::Beat { seat, card, .. } | Event::Transferred { seat, card, shown: false, .. } => {
                face_up([card], Spot::Seat(seat), Spot::Seat(seat))
            }
            Event::PickedUp { seat, cards } => face_up(cards.iter(), Spot::Seat(seat), Spot::Seat(seat)),
            Event::BeatOff { .. } => face_up(before.board.bout.cards().iter(), Spot::Discard, Spot::Discard),
            Event::Drew { seat, count } if Some(seat) != viewer => drawn(count.into(), seat),
            Event::Got { cards } => face_up(cards.iter(), Spot::Stock, Spot::Stock),
            _ => Vec::new(),
        }
    };
    events.iter().flat_map(flights).collect()
}
