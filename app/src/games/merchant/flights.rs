//! Which cards an event sends flying.

use engine::games::merchant::{Event, Target, View};

use super::stalls;
use crate::ui::motion::{DEALT_IN_SIGHT, Flight, Spot, face_down, face_up};

/// The cards that `events` send flying. `before` is the view as it was before them.
pub fn of(events: &[Event], before: &View) -> Vec<Flight> {
    let spot = |who| stalls::spot(who, before.board.places.len());
    let is_other = |who| Some(who) != before.seat.map(Target::Player);
    let flights = |event: &Event| -> Vec<Flight> {
        match *event {
            Event::Dealt { .. } => {
                let hands: Vec<Target> = before.board.holders().filter(|&who| is_other(who)).collect();
                hands.repeat(DEALT_IN_SIGHT).into_iter().flat_map(|who| face_down(1, Spot::Stock, spot(who))).collect()
            }
            Event::Drew { who, count } if is_other(who) => face_down(count.into(), Spot::Stock, spot(who)),
            Event::Coming { cards } => face_up(cards.iter(), Spot::Stock, Spot::Stock),
            Event::Got { cards } => face_up((cards - before.coming).iter(), Spot::Stock, Spot::Stock),
            Event::Laid { seat, lay } => {
                let banked = face_up((lay.points + lay.king).iter(), Spot::Seat(seat), Spot::Seat(seat));
                [banked, face_up(lay.discards.iter(), Spot::Seat(seat), Spot::Discard)].concat()
            }
            Event::Raided { seat, card, .. }
            | Event::Replied { seat, card, .. }
            | Event::Offered { seat, king: card, .. } => face_up([card], Spot::Seat(seat), Spot::Seat(seat)),
            Event::Accepted { who, king } => face_up([king], spot(who), spot(who)),
            Event::Looted { seat, from, cards } => face_up(cards.iter(), spot(from), Spot::Seat(seat)),
            Event::Seized { seat, from, count } => face_down(count.into(), Spot::Seat(from), Spot::Seat(seat)),
            Event::Banked { seat, points, .. } | Event::Intercepted { seat, points, .. } => {
                face_up(points.iter(), Spot::Seat(before.board.turn.mover), Spot::Seat(seat))
            }
            Event::Cancelled { seat, card } | Event::FellThrough { seat, king: card } => {
                face_up([card], Spot::Seat(seat), Spot::Discard)
            }
            Event::Foiled { joker, .. } => face_up([joker], spot(Target::Dummy), Spot::Discard),
            _ => Vec::new(),
        }
    };
    events.iter().flat_map(flights).collect()
}
