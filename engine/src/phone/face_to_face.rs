//! The phone lying flat between two people. It stays on the table, and each acts from their own end of it.

use super::{AnyPhone, NextStep};
use crate::erased::Boxed;
use crate::referee::Verdict;
use crate::{Input, PromptKind, Refused, Seat, Viewer};

impl AnyPhone {
    /// The people who are playing, in seat order, if there are exactly two.
    pub fn two_people(&self) -> Option<[Seat; 2]> {
        let left = self.referee.left();
        let mut people = Seat::all(self.referee.seats()).filter(|seat| self.is_person(*seat) && !left.contains(seat));
        let pair = [people.next()?, people.next()?];
        people.next().is_none().then_some(pair)
    }

    /// Whether the phone should lie between two people whenever there are two.
    pub fn want_ends(&mut self, wanted: bool) {
        self.wants_ends = wanted;
        if self.ends().is_some() {
            self.put_down();
        }
    }

    /// The two between whom the phone lies, if it does. Then nobody can pick it up, and what only saves passing
    /// it, such as a standing order or the quick pace, is off.
    pub fn ends(&self) -> Option<[Seat; 2]> {
        self.wants_ends.then(|| self.two_people()).flatten()
    }

    /// Whether the game is waiting for the person at one end. This rests on public facts alone.
    pub fn is_asked_at_end(&self, seat: Seat) -> bool {
        let waiting = self.referee.waiting();
        self.turns(&waiting).any(|prompt| prompt.seat == Some(seat) && prompt.kind != PromptKind::Open)
            || (waiting.listed().any(|listed| listed == seat) && self.next_step() == NextStep::People)
    }

    /// Lets the person at an end see their hand, of which nobody is told. Returns whether they have an end.
    pub fn look_at_end(&mut self, seat: Seat) -> bool {
        let has_end = self.has_end(seat);
        // A player may be shown now what they couldn't see before somebody came or went.
        if has_end {
            self.referee.settle_seats();
        }
        has_end
    }

    pub(super) fn act_at_end(&mut self, seat: Seat, action: Boxed, looked: bool) -> Verdict {
        if !self.has_end(seat) {
            return Err(Refused::Unasked);
        }
        self.referee.apply_having_looked(Input::Act { by: Viewer::Seat(seat), action }, looked)
    }

    fn has_end(&self, seat: Seat) -> bool {
        self.ends().is_some_and(|ends| ends.contains(&seat))
    }
}
