//! First looks: in a game with windows, nobody is asked to step in before they have seen their hand and been offered
//! a standing order. Who is called rests on public facts alone, and both answers end a look in the same way.

use super::AnyPhone;
use crate::{PromptKind, Seat, Waiting};

impl AnyPhone {
    /// Whether the holder is seeing their hand for the first time, and has the offer of a standing order to answer.
    pub fn is_first_look(&self) -> bool {
        self.holder.seat().is_some_and(|seat| self.is_yet_to_look(seat))
    }

    /// Whether the table's call is for a first look, and not for a turn.
    pub fn calls_to_look(&self) -> bool {
        self.next_to_look(&self.referee.waiting()).is_some()
    }

    /// Ends the holder's first look, with the [offered order](crate::Windows::offered_order) or with none.
    pub fn answer_offer(&mut self, accepts: bool) {
        if let Some(seat) = self.holder.seat().filter(|_| self.is_first_look()) {
            self.referee.answer_offer(seat, accepts);
        }
    }

    /// Who is called for a first look; nothing happens by itself until nobody is. The player who is to move, and one
    /// whose turn is sure to follow, have theirs with that turn. The rest go clockwise, ending beside the mover.
    pub(super) fn next_to_look(&self, waiting: &Waiting) -> Option<Seat> {
        let prompt = waiting.prompts().first().filter(|_| self.referee.rules.has_windows())?;
        let has_turn =
            |seat| prompt.kind == PromptKind::Turn && [prompt.seat, waiting.next_turn()].contains(&Some(seat));
        let mut lap = prompt.seat.unwrap_or(Seat(0)).lap(self.referee.seats());
        lap.find(|&seat| !has_turn(seat) && self.is_yet_to_look(seat))
    }

    fn is_yet_to_look(&self, seat: Seat) -> bool {
        self.is_person(seat) && self.referee.offer(seat).is_some() && self.is_passed_round()
    }

    /// First looks and the offered order are there to save passing, so without it there are none.
    fn is_passed_round(&self) -> bool {
        self.lone_human().is_none() && self.ends().is_none()
    }
}
