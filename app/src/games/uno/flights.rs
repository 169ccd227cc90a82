//! Which cards an event sends flying.

use engine::games::uno::{Card, Choice, Event, View};

use crate::ui::motion::{Flight, Spot, face_down, face_up};

/// Enough face-down cards to look like a hand.
const HAND_IN_SIGHT: usize = 3;

/// The cards that `events` send flying. `before` is the view as it was before them.
pub fn of(events: &[Event], before: &View) -> Vec<Flight<Card>> {
    let (viewer, board) = (before.seat, &before.board);
    let handed = |from, to| face_down(HAND_IN_SIGHT, Spot::Seat(from), Spot::Seat(to));
    let flights = |event: &Event| -> Vec<Flight<Card>> {
        match *event {
            Event::Dealt { top, .. } => {
                let hands = board.all().flat_map(|seat| face_down(HAND_IN_SIGHT, Spot::Stock, Spot::Seat(seat)));
                hands.chain(face_up([top], Spot::Stock, Spot::Discard)).collect()
            }
            Event::Played { seat, card, choice } => {
                let mut flights = face_up([card], Spot::Seat(seat), Spot::Discard);
                if let Some(Choice::Swap(other)) = choice {
                    flights.extend([handed(seat, other), handed(other, seat)].concat());
                }
                flights
            }
            Event::Drew(seat, count)
            | Event::Hit(seat, count)
            | Event::Caught { seat, count, .. }
            | Event::Challenged { loser: seat, count, .. }
                if Some(seat) != viewer =>
            {
                face_down(count.into(), Spot::Stock, Spot::Seat(seat))
            }
            Event::Got(ref cards) => face_up(cards.iter().copied(), Spot::Stock, Spot::Stock),
            Event::Rotated => board.all().flat_map(|seat| handed(seat, board.after(seat))).collect(),
            Event::Rebuilt => face_down(HAND_IN_SIGHT, Spot::Discard, Spot::Stock),
            _ => Vec::new(),
        }
    };
    events.iter().flat_map(flights).collect()
}
