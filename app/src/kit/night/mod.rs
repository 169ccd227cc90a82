//! What the screens of hidden-role games share.

pub mod exhibit;
pub mod private;
pub mod role_game;
pub mod story;
pub mod table;
mod tones;

use engine::Seat;
use engine::kit::seat_set::SeatSet;

use crate::ui::avatar::Players;

/// The names of `seats`, or "nobody".
pub fn names(players: &Players, seats: SeatSet) -> String {
    let seats: Vec<Seat> = seats.iter().collect();
    if seats.is_empty() { t!("night-nobody") } else { players.names(&seats) }
}

/// The names of `seats` or, where they are too many to fit, their number.
pub fn names_or_count(players: &Players, seats: SeatSet) -> String {
    if seats.len() > 4 { t!("night-players", count = seats.len()) } else { names(players, seats) }
}

/// Adds `seat` to `seats`, or removes it if it is there.
pub fn toggle(seats: &mut SeatSet, seat: Seat) {
    *seats = if seats.contains(seat) { *seats - seat.into() } else { *seats | seat.into() };
}
