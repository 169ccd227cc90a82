//! Which cards an event sends flying. The pile stands where other games have their stock.

use engine::Seat;
use engine::games::cheat::{Event, View};

use crate::ui::motion::{DEALT_IN_SIGHT, Flight, Spot, face_down};

const PILE_IN_SIGHT: u8 = 10;

/// The cards that `events` send flying. `before` is the view as it was before them.
pub fn of(events: &[Event], before: &View) -> Vec<Flight> {
    let backs = |count: u8, from, to| face_down(count.min(PILE_IN_SIGHT).into(), from, to);
    let flights = |event: &Event| -> Vec<Flight> {
        match *event {
            Event::Dealt { .. } => {
                let seats = std::iter::repeat_n(Seat::all(before.board.places.len()), DEALT_IN_SIGHT).flatten();
                seats.flat_map(|seat| backs(1, Spot::Stock, Spot::Seat(seat))).collect()
            }
            Event::Opened { seat, count, .. } | Event::Believed { seat, count, .. } => {
                backs(count, Spot::Seat(seat), Spot::Stock)
            }
            Event::PickedUp { seat, count } => backs(count, Spot::Stock, Spot::Seat(seat)),
            Event::Discarded { count, .. } => backs(count, Spot::Stock, Spot::Discard),
            Event::Four { seat, .. } => backs(4, Spot::Seat(seat), Spot::Discard),
            _ => Vec::new(),
        }
    };
    events.iter().flat_map(flights).collect()
}
