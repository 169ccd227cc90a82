//! The phone as host: a line is shown as a caption, marked by a tone, and spoken if there is a voice.

use std::cell::{Cell, RefCell};

use icondata_lu::LuVolume2;
use leptos::prelude::*;

use super::controls::{Icon, Switch};
use crate::platform::sound::{self, Tone};
use crate::store::settings::{self, Settings};
use crate::text;

#[derive(Clone, PartialEq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// Tells one saying of these words from the next, such as the deadline that they lead to.
    pub occasion: u64,
}

thread_local! {
    /// The last line said, and how many [`Masking`]s are mounted. Both outlive a screen: if passing the phone
    /// repeated a line or broke the noise, players with their eyes closed would hear it.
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
    can_speak_in(text::language().code())
}

/// The same, for the language with this code.
pub fn can_speak_in(language: &str) -> bool {
    let settings = settings::get();
    !settings.muted && !settings.voiceless && sound::has_voice(language)
}

/// Turns the voice off, for a table that would rather read.
pub fn keep_to_captions() {
    settings::change(|settings| settings.voiceless = true);
}

/// A button that says `sample`, and a plain word on what should or won't be heard.
#[component]
pub fn SoundCheck(sample: String) -> impl IntoView {
    sound::list_voices();
    let caption = RwSignal::new(None);
    let test = move |_| {
        settings::change(|settings| (settings.muted, settings.voiceless) = (false, false));
        // Unmuted directly, since the effects that follow the settings would run only after the sample.
        sound::mute(false);
        sound::mute_voice(false);
        sound::play(Tone::Wake);
        sound::say(&sample);
        caption.set(Some(t!("sound-sample", words = sample.clone())));
    };
    let status = move || match settings::get() {
        Settings { muted: true, .. } => Some(t!("sound-muted")),
        Settings { voiceless: true, .. } => Some(t!("sound-voice-off")),
        _ if !can_speak() => Some(t!("sound-no-voice")),
        _ => caption.get(),
    };
    view! {
        <div class="sound-check">
            <button type="button" class="button" on:click=test><span><Icon icon=LuVolume2 /> " " {t!("sound-test")}</span></button>
            {move || status().map(|status| view! { <p role="status">{status}</p> })}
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

#[component]
pub fn VoiceSwitch() -> impl IntoView {
    view! {
        <Switch
            label=t!("voice")
            hint=t!("voice-hint")
            on=Signal::derive(|| !settings::get().voiceless)
            on_change=|on: bool| settings::change(|settings| settings.voiceless = !on)
        />
    }
}
