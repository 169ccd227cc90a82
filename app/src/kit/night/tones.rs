//! With no voice, tones alone call the night, so the table is taught them while its eyes are still open.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::platform::sound::{self, Tone};
use crate::ui::art;

/// Long enough for one tone to die away, and for its meaning to be read.
const STEP_MS: u32 = 2_500;

/// The night's tones in order, each with its meaning. They play through once, and again at a tap.
#[component]
pub fn Tones(
    /// Who opens their eyes at the waking tone.
    wake: String,
) -> impl IntoView {
    let playing = RwSignal::new(None);
    let play = move |tone| {
        playing.try_set(Some(tone));
        sound::play(tone);
    };
    let tones = [
        (Tone::Dusk, "night", t!("night-close-eyes")),
        (Tone::Wake, "awake", wake),
        (Tone::Sleep, "sleep", t!("night-tone-sleep")),
        (Tone::Dawn, "day", t!("night-tone-dawn")),
    ];
    let later = |(step, &(tone, ..)): (u32, &(Tone, &str, String))| Timeout::new(step * STEP_MS, move || play(tone));
    let queue = StoredValue::new_local((1..).zip(&tones).map(later).collect::<Vec<_>>());
    let row = move |(tone, picture, meaning): (Tone, &'static str, String)| {
        let replay = move |_| {
            queue.set_value(Vec::new());
            play(tone);
        };
        view! {
            <button type="button" class:playing=move || playing.get() == Some(tone) on:click=replay>
                {art::picture("scenes", picture)}
                {meaning}
            </button>
        }
    };
    view! { <div class="tones">{tones.into_iter().map(row).collect_view()}</div> }
}
