//! Who sits at a match, with the game's types erased. `engine::Referee` documents each method.

use engine::{Departure, Input, Player, Seat};

use super::session::Adapter;
use crate::games::Screens;

/// A change that the rules refuse does nothing.
pub trait Seats {
    fn left(&self) -> Vec<Seat>;
    fn departure(&self, seat: Seat) -> Option<Departure>;
    fn leave(&self, seat: Seat);
    fn can_come_back(&self, seat: Seat) -> bool;
    fn come_back(&self, seat: Seat);
    fn has_room(&self) -> bool;
    fn latecomers(&self) -> Vec<Player>;
    fn arrive(&self, player: Player);
    fn stop_waiting(&self, place: usize);
}

impl<G: Screens> Seats for Adapter<G> {
    fn left(&self) -> Vec<Seat> {
        self.referee().left()
    }

    fn departure(&self, seat: Seat) -> Option<Departure> {
        self.referee().departure(seat)
    }

    fn leave(&self, seat: Seat) {
        let _ = self.0.borrow_mut().referee_mut().apply(Input::Leave(seat));
    }

    fn can_come_back(&self, seat: Seat) -> bool {
        self.referee().can_come_back(seat)
    }

    fn come_back(&self, seat: Seat) {
        let _ = self.0.borrow_mut().referee_mut().come_back(seat);
    }

    fn has_room(&self) -> bool {
        self.referee().has_room()
    }

    fn latecomers(&self) -> Vec<Player> {
        self.referee().latecomers().to_vec()
    }

    fn arrive(&self, player: Player) {
        let _ = self.0.borrow_mut().referee_mut().arrive(player);
    }

    fn stop_waiting(&self, place: usize) {
        self.0.borrow_mut().referee_mut().stop_waiting(place);
    }
}
