//! The phone as host: a line is shown as a caption, marked by a tone, and spoken if there is a voice.

use std::cell::{Cell, RefCell};

use icondata_lu::LuVolume2;
use leptos::prelude::*;

use super::controls::{Icon, Switch};
use crate::platform::sound::{self, Tone};
use crate::store::settings;
use crate::text;

#[derive(Clone, PartialEq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// Tells one saying of these words from the next, such as the deadline that they lead to.
    pub occasion: u64,
}

thread_local! {
    /// These outlive a screen: if passing the phone repeated a line or broke the noise, closed eyes
    /// would hear it.
    static LAST: RefCell<Option<Line>> = const { RefCell::new(None) };
    static MASKS: Cell<u32> = const { Cell::new(0) };
}

/// Says each new line once. The screen shows the same words as its caption.
pub fn narrate(line: impl Fn() -> Option<Line> + 'static) {
    Effect::new(move || {
        let line = line();
        if LAST.replace(line.clone()) != line
            && let Some(line) = line
        {
            sound::play(line.tone);
            sound::say(&line.text);
        }
    });
}

/// Masking noise, for as long as it is mounted.
#[component]
pub fn Masking() -> impl IntoView {
    let count = |change: i32| {
        MASKS.set(MASKS.get().saturating_add_signed(change));
        sound::mask(MASKS.get() > 0);
    };
    count(1);
    on_cleanup(move || count(-1));
}

/// Whether spoken lines will be heard; reactive.
pub fn can_speak() -> bool {
    !settings::get().muted && sound::has_voice(text::language().code())
}

/// A button that says `sample`, and a plain word on what won't be heard.
#[component]
pub fn SoundCheck(sample: String) -> impl IntoView {
    let test = move |_| {
        settings::change(|settings| settings.muted = false);
        sound::mute(false);
        sound::play(Tone::Wake);
        sound::say(&sample);
    };
    let trouble = move || match (settings::get().muted, can_speak()) {
        (true, _) => Some(t!("sound-muted")),
        (false, false) => Some(t!("sound-no-voice")),
        (false, true) => None,
    };
    view! {
        <div class="sound-check">
            <button type="button" class="button" on:click=test><span><Icon icon=LuVolume2 /> " " {t!("sound-test")}</span></button>
            {move || trouble().map(|trouble| view! { <p role="status">{trouble}</p> })}
        </div>
    }
}

#[component]
pub fn SoundSwitch() -> impl IntoView {
    view! {
        <Switch
            label=t!("sound")
            hint=t!("sound-hint")
            on=Signal::derive(|| !settings::get().muted)
            on_change=|on: bool| settings::change(|settings| settings.muted = !on)
        />
    }
}
