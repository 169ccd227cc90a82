//! The user's choices for the whole app.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::text::Language;

pub const KEY: &str = "settings";

/// `None` follows the phone.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    /// In percent of the usual.
    pub text_size: Option<u16>,
    pub muted: bool,
    /// Lines have their tones and captions, but aren't spoken.
    pub voiceless: bool,
    /// Of the content packs; `None` follows the app.
    pub words_language: Option<Language>,
    /// Only what suits children is dealt from them.
    pub children: bool,
    /// Two people sit opposite each other, with the phone flat between them.
    pub face_to_face: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

thread_local! {
    static SETTINGS: ArcRwSignal<Settings> = ArcRwSignal::new(super::read(KEY).unwrap_or_default());
}

/// Reactive.
pub fn get() -> Settings {
    SETTINGS.with(|settings| settings.get())
}

/// Takes up what is stored, which another tab or a backup may have changed.
pub fn refresh() {
    let stored = super::read(KEY).unwrap_or_default();
    SETTINGS.with(|settings| settings.set(stored));
}

pub fn change(change: impl FnOnce(&mut Settings)) {
    refresh();
    SETTINGS.with(|settings| {
        settings.update(change);
        super::write(KEY, &settings.get_untracked());
    });
}
