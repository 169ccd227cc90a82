//! A short deafness to taps, so that the second half of a double tap lands on nothing.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

const GUARD_MS: u32 = 350;

#[derive(Clone, Copy)]
pub struct Guard {
    up: RwSignal<bool>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Guard {
    pub fn lowered() -> Guard {
        Guard { up: RwSignal::new(false), timer: StoredValue::new_local(None) }
    }

    pub fn raised() -> Guard {
        let guard = Guard::lowered();
        guard.raise();
        guard
    }

    pub fn raise(self) {
        self.raise_for(GUARD_MS);
    }

    pub fn raise_for(self, millis: u32) {
        self.up.try_set(true);
        self.timer.try_set_value(Some(Timeout::new(millis, move || _ = self.up.try_set(false))));
    }

    /// Reactive.
    pub fn is_up(self) -> bool {
        self.up.get()
    }
}
