//! Countdowns and stopwatches. They show game time, and never count it themselves.

use conductor::ClockReading;
use engine::Millis;
use gloo_timers::callback::Timeout;
use icondata_lu::{LuPause, LuPlay};
use leptos::prelude::*;

use super::controls::Icon;
use crate::platform::page;

const SECOND: Millis = 1000;
/// A countdown shows its last seconds in another colour.
const HURRY_SECONDS: u64 = 10;

/// A match's clock, as screens hold it.
#[derive(Clone, Copy)]
pub struct Clock {
    pub reading: Memo<ClockReading>,
    /// While it is paused nothing is `live`, and the shell shows a button to carry on.
    pub pause: Callback<bool>,
    /// Stops it while the screen asks a question, and leaves that screen `live`.
    pub hold: Callback<bool>,
    /// Has this deadline end with a sound, a buzz and a flash.
    pub set_alarm: Callback<Millis>,
}

impl Clock {
    /// Reactive.
    pub fn is_paused(self) -> bool {
        self.reading.read().paused
    }

    /// Whole seconds to go, rounded up.
    pub fn seconds_until(self, deadline: Signal<Millis>) -> Memo<u64> {
        let now = self.ticking(deadline);
        Memo::new(move |_| deadline.get().saturating_sub(now.get()).div_ceil(SECOND))
    }

    /// Whole seconds gone, rounded down.
    pub fn seconds_since(self, start: Signal<Millis>) -> Memo<u64> {
        let now = self.ticking(start);
        Memo::new(move |_| now.get().saturating_sub(start.get()) / SECOND)
    }

    /// Game time, read again at each whole second from `anchor`, and never while it stands still.
    fn ticking(self, anchor: Signal<Millis>) -> Memo<Millis> {
        let (tick, timer) = (Trigger::new(), StoredValue::new_local(None));
        Memo::new(move |_| {
            tick.track();
            let ClockReading { time, since, .. } = self.reading.get();
            let now = time.saturating_add(since.map_or(0, |since| page::now().saturating_sub(since)));
            let wait = SECOND - (now % SECOND + SECOND - anchor.get() % SECOND) % SECOND;
            timer.set_value(since.map(|_| Timeout::new(wait as u32, move || tick.notify())));
            now
        })
    }
}

/// Time left until the game's deadline. A tap pauses it.
#[component]
pub fn Countdown(
    clock: Clock,
    #[prop(into)] until: Signal<Millis>,
    /// It ends without an alarm.
    #[prop(optional)]
    quiet: bool,
) -> impl IntoView {
    let seconds = clock.seconds_until(until);
    if !quiet {
        Effect::new(move || clock.set_alarm.run(until.get()));
    }
    dial(clock, seconds, Signal::derive(move || !quiet && seconds.get() <= HURRY_SECONDS))
}

/// Game time since `start`. A tap pauses it.
#[component]
pub fn Stopwatch(clock: Clock, #[prop(into)] start: Signal<Millis>) -> impl IntoView {
    dial(clock, clock.seconds_since(start), Signal::stored(false))
}

/// "2:05".
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn dial(clock: Clock, seconds: Memo<u64>, hurry: Signal<bool>) -> AnyView {
    let paused = Memo::new(move |_| clock.is_paused());
    view! {
        <button
            type="button"
            class="timer"
            class:hurry=hurry
            class:paused=paused
            title=move || if paused.get() { t!("timer-paused") } else { t!("timer-pause") }
            aria-pressed=move || paused.get().to_string()
            on:click=move |_| clock.pause.run(!paused.get())
        >
            <span role="timer">{move || minutes(seconds.get())}</span>
            {move || view! { <Icon icon=if paused.get() { LuPlay } else { LuPause } /> }}
        </button>
    }
    .into_any()
}
