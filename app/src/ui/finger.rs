//! The one finger that a drawing pad or a map follows, told apart from a thumb that only holds the phone.

use engine::Millis;
use leptos::ev::PointerEvent;

use crate::platform::page;

/// A resting thumb rolls about by less than this many pixels.
const ROLL: i32 = 16;
/// A finger that has stayed put for this long is resting.
const REST: Millis = 500;

#[derive(Clone, Copy)]
pub struct Finger {
    id: i32,
    /// Where it came down or last moved to, and when.
    at: (i32, i32),
    since: Millis,
    travelled: bool,
}

impl Finger {
    pub fn new(down: &PointerEvent) -> Finger {
        Finger { id: down.pointer_id(), at: (down.client_x(), down.client_y()), since: page::now(), travelled: false }
    }

    /// Whether an event comes from this finger.
    pub fn owns(&self, event: &PointerEvent) -> bool {
        self.id == event.pointer_id()
    }

    pub fn follow(&mut self, moved: &PointerEvent) {
        let now = Finger { travelled: true, ..Finger::new(moved) };
        if (now.at.0 - self.at.0).abs().max((now.at.1 - self.at.1).abs()) >= ROLL {
            *self = now;
        }
    }

    /// Whether it has gone further than a thumb rolls.
    pub fn has_travelled(&self) -> bool {
        self.travelled
    }

    pub fn is_resting(&self) -> bool {
        page::now().saturating_sub(self.since) >= REST
    }

    /// Whether another finger should be ignored, as a palm that comes down beside it.
    pub fn is_busy(&self) -> bool {
        self.travelled && !self.is_resting()
    }
}
