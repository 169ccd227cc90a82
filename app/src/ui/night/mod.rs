//! What the screens of hidden-role games share.

pub mod private;
pub mod story;
pub mod table;
mod tones;

use engine::Seat;
use engine::kit::crowd::Crowd;

use super::avatar::Players;

/// Their names, or "nobody".
pub fn names(players: &Players, crowd: Crowd) -> String {
    let seats: Vec<Seat> = crowd.iter().collect();
    if seats.is_empty() { t!("night-nobody") } else { players.names(&seats) }
}

/// The same where room is short: a crowd is only counted.
pub fn few_names(players: &Players, crowd: Crowd) -> String {
    if crowd.len() > 4 { t!("night-players", count = crowd.len()) } else { names(players, crowd) }
}

/// Adds `seat`, or takes them out again.
pub fn toggle(crowd: &mut Crowd, seat: Seat) {
    *crowd = if crowd.contains(seat) { *crowd - seat.into() } else { *crowd | seat.into() };
}
