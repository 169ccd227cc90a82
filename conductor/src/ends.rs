//! The two ends of a phone that lies between two people, and whose hands are up.

use engine::{AnyPhone, Seat};
use serde::{Deserialize, Serialize};

/// How a hand lies at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lift {
    /// Face down. Its player has no frames.
    Down,
    /// Up for as long as a finger is on it.
    Held,
    /// Up until its player has moved, as it must be for a keyboard.
    Pinned,
}

/// One person's end. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndStatus {
    /// Who sits there.
    pub seat: Seat,
    /// Whether the game is waiting for them.
    pub is_asked: bool,
    /// How their hand lies.
    pub hand: Lift,
}

/// The hands that aren't down.
#[derive(Default)]
pub(crate) struct Lifts(Vec<(Seat, Lift)>);

impl EndStatus {
    /// The near end and the far one, with both hands down; `None` if the phone is passed round.
    pub(crate) fn both(phone: &AnyPhone) -> Option<[EndStatus; 2]> {
        Some(phone.ends()?.map(|seat| EndStatus { seat, is_asked: phone.is_asked_at_end(seat), hand: Lift::Down }))
    }
}

impl Lifts {
    pub fn of(&self, seat: Seat) -> Lift {
        self.0.iter().find(|&&(other, _)| other == seat).map_or(Lift::Down, |&(_, lift)| lift)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.0.iter().map(|&(seat, _)| seat)
    }

    pub fn set(&mut self, seat: Seat, lift: Lift) {
        self.0.retain(|&(other, _)| other != seat);
        self.0.extend((lift != Lift::Down).then_some((seat, lift)));
    }

    /// Lays down every hand but these. Returns whether there was any.
    pub fn keep_only(&mut self, seats: &[Seat]) -> bool {
        let before = self.0.len();
        self.0.retain(|(seat, _)| seats.contains(seat));
        self.0.len() < before
    }
}
