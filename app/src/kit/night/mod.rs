//! What the screens of hidden-role games share.

pub mod private;
pub mod story;
pub mod table;
mod tones;

use engine::Seat;
use engine::kit::seat_set::SeatSet;

use crate::ui::avatar::Players;

/// Their names, or "nobody".
pub fn names(players: &Players, set: SeatSet) -> String {
    let seats: Vec<Seat> = set.iter().collect();
    if seats.is_empty() { t!("night-nobody") } else { players.names(&seats) }
}

/// The same where room is short: a crowd is only counted.
pub fn few_names(players: &Players, set: SeatSet) -> String {
    if set.len() > 4 { t!("night-players", count = set.len()) } else { names(players, set) }
}

/// Adds `seat`, or takes them out again.
pub fn toggle(set: &mut SeatSet, seat: Seat) {
    *set = if set.contains(seat) { *set - seat.into() } else { *set | seat.into() };
}
