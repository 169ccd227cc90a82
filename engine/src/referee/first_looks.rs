//! Who has yet to see their hand, in a game with windows. [`Phone`](crate::Phone) decides when they are called.

use super::AnyReferee;
use crate::Seat;
use crate::erased::Erased;

impl AnyReferee {
    /// The standing order on offer to `seat`, until their first look is over.
    pub(crate) fn offer(&self, seat: Seat) -> Option<Erased> {
        self.yet_to_look.contains(&seat).then(|| self.rules.offered_order(&self.state, seat))?
    }

    /// Ends a first look, with the offered order or with none. The match stays untouched either way, since the
    /// catalogue would otherwise show the answer.
    pub(crate) fn answer_offer(&mut self, seat: Seat, accepts: bool) {
        if let (Some(order), Some(note)) = (self.offer(seat), self.notes.get_mut(seat.index())) {
            *note = if accepts { order } else { self.rules.blank_note() };
            self.end_first_look(seat);
        }
    }

    pub(super) fn owe_first_look(&mut self, seat: Seat) {
        if self.rules.has_windows() && self.bot(seat).is_none() && !self.yet_to_look.contains(&seat) {
            self.yet_to_look.push(seat);
        }
    }

    pub(super) fn end_first_look(&mut self, seat: Seat) {
        self.yet_to_look.retain(|&other| other != seat);
    }
}
