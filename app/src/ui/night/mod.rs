//! What the screens of hidden-role games share.

pub mod private;
pub mod story;
pub mod table;

use engine::Seat;
use engine::kit::crowd::Crowd;

use super::avatar::Players;

/// Their names, or "nobody".
pub fn names(players: &Players, crowd: Crowd) -> String {
    let seats: Vec<Seat> = crowd.iter().collect();
    if seats.is_empty() { t!("night-nobody") } else { players.names(&seats) }
}

/// Adds `seat`, or takes them out again.
pub fn toggle(crowd: &mut Crowd, seat: Seat) {
    *crowd = if crowd.contains(seat) { *crowd - seat.into() } else { *crowd | seat.into() };
}
