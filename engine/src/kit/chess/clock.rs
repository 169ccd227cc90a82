//! A chess clock.

use serde::{Deserialize, Serialize};

use super::Colour;
use crate::Millis;

/// The two faces of one board's clock. It doesn't know whose is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// What each side had when the turn began.
    pub left: [Millis; 2],
    /// The game time at which it began.
    pub since: Millis,
}

impl Clock {
    /// This many minutes each.
    pub fn new(minutes: u8) -> Clock {
        Clock { left: [Millis::from(minutes) * 60_000; 2], since: 0 }
    }

    /// When the mover's flag falls.
    pub fn deadline(&self, mover: Colour) -> Millis {
        self.since.saturating_add(self.left[mover.index()])
    }

    /// Ends the mover's turn.
    pub fn press(&mut self, mover: Colour, now: Millis) {
        self.left[mover.index()] = self.deadline(mover).saturating_sub(now.max(self.since));
        self.since = now;
    }
}
