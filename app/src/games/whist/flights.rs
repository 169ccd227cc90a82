//! Which cards an event sends flying.

use engine::games::whist::{Event, View};

use crate::ui::motion::{DEALT_IN_SIGHT, Flight, Spot};

/// The cards that `events` send flying. `before` is the view as it was before them.
pub fn of(events: &[Event], before: &View) -> Vec<Flight> {
    events.iter().flat_map(|event| flights(event, before)).collect()
}

fn flights(event: &Event, before: &View) -> Vec<Flight> {
    let board = &before.board;
    match *event {
        Event::Dealt { dealer, size, .. } => {
            let dealt = std::iter::repeat_n(board.playing_from(dealer), DEALT_IN_SIGHT.min(size.into())).flatten();
            dealt.map(|seat| Flight { card: None, from: Spot::Stock, to: Spot::Seat(seat) }).collect()
        }
        Event::Played(seat, card) => {
            // A lead sweeps the trick before it to one side.
            let swept = board.last.0.iter().filter(|_| board.trick.0.is_empty()).copied();
            let flight = |(seat, card)| Flight { card: Some(card), from: Spot::Seat(seat), to: Spot::Seat(seat) };
            swept.chain([(seat, card)]).map(flight).collect()
        }
        _ => Vec::new(),
    }
}
