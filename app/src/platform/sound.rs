//! The app's side of `public/js/sound.js` and `voice.js`. Nothing here waits or reports back, so a
//! game goes on just the same in silence.

use super::{page, pwa};

/// The sounds, by their names in `sound.js`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Dusk,
    Dawn,
    Wake,
    Sleep,
    Thunder,
    Tick,
    Click,
    Applause,
    Right,
    Wrong,
    Alarm,
    Hollow,
    Clack,
    Thud,
    Card,
}

pub fn play(tone: Tone) {
    page::signal_with("tone", &format!("{tone:?}").to_lowercase());
}

/// Speaks in the app's language, cutting short whatever was being said.
pub fn say(text: &str) {
    page::signal_with("say", text);
}

/// The same in the language with this code, since a game's words needn't be in the app's.
pub fn say_in(language: &str, text: &str) {
    page::signal_with(&format!("say-{language}"), text);
}

/// Stops any speech.
pub fn hush() {
    page::signal("hush");
}

/// Lists the phone's voices now, so that [`has_voice`] is right before a game opens.
pub fn list_voices() {
    page::signal("list-voices");
}

/// Whether the phone lists an offline voice for this language, and its last line didn't fail; reactive.
pub fn has_voice(language: &str) -> bool {
    pwa::flag("data-voices").is_some_and(|voices| voices.contains(language))
}

/// Turns on or off the steady noise that covers the sound of players' movements.
pub fn mask(on: bool) {
    page::set_attribute("data-mask", on.then_some(""));
}

pub fn mute(muted: bool) {
    page::set_attribute("data-muted", muted.then_some(""));
}

/// Silences speech, and leaves the tones.
pub fn mute_voice(muted: bool) {
    page::set_attribute("data-voiceless", muted.then_some(""));
}

/// Lights the whole screen for a moment.
pub fn flash() {
    page::signal("flash");
}

/// Time is up: a sound, a buzz where the phone has one, and a flash.
pub fn alarm() {
    play(Tone::Alarm);
    page::signal("buzz");
    flash();
}
