//! What the screens of hidden-role games share.

pub mod private;
pub mod story;
pub mod table;

use engine::Seat;
use engine::kit::crowd::Crowd;

use super::avatar::Players;

/// "Anna, Boris and Vera".
pub fn names(players: &Players, crowd: Crowd) -> String {
    let seats: Vec<Seat> = crowd.iter().collect();
    match seats.split_last() {
        Some((&last, [])) => players.name(last),
        Some((&last, rest)) => t!("night-and", first = players.names(rest), last = players.name(last)),
        None => t!("night-nobody"),
    }
}

/// Adds `seat`, or takes them out again.
pub fn toggle(crowd: &mut Crowd, seat: Seat) {
    *crowd = if crowd.contains(seat) { *crowd - seat.into() } else { *crowd | seat.into() };
}
