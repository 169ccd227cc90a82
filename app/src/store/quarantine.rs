//! Stored data that can't be read. It is moved out of the way, never overwritten.

use leptos::prelude::*;

use crate::platform::storage;

const PREFIX: &str = "aside:";

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Damaged,
    Newer,
}

/// Something that was set aside.
#[derive(Clone, PartialEq)]
pub struct Quarantined {
    /// `aside:<number>:<the key it had>`.
    key: String,
}

thread_local! {
    static NEWS: ArcRwSignal<Vec<(Quarantined, Reason)>> = ArcRwSignal::default();
}

pub fn put(key: &str, text: &str, reason: Reason) {
    let mut homes = (1..).map(|number| format!("{PREFIX}{number}:{key}"));
    let home = homes.find(|home| storage::get(home).is_none_or(|kept| kept == text)).unwrap_or_default();
    if !storage::set(&home, Some(text)) {
        // There is no room for a copy, so the original has to stay where it is.
        storage::freeze(key, &home);
    }
    storage::set(key, None);
    NEWS.with(|news| news.write().push((Quarantined { key: home }, reason)));
}

/// For when something was stored behind this module's back.
pub fn refresh() {
    NEWS.with(|news| news.notify());
}

/// What was set aside since the app opened, and the user hasn't dismissed; reactive.
pub fn news() -> Vec<(Quarantined, Reason)> {
    NEWS.with(|news| news.get())
}

/// Everything that is set aside; reactive.
pub fn all() -> Vec<Quarantined> {
    NEWS.with(|news| news.track());
    storage::keys(PREFIX).into_iter().map(|key| Quarantined { key }).collect()
}

impl Quarantined {
    /// The key that it had.
    pub fn origin(&self) -> &str {
        self.key.splitn(3, ':').nth(2).unwrap_or_default()
    }

    pub fn text(&self) -> String {
        storage::get(&self.key).unwrap_or_default()
    }

    pub fn dismiss(&self) {
        NEWS.with(|news| news.write().retain(|(aside, _)| aside != self));
    }

    pub fn delete(&self) {
        storage::set(&self.key, None);
        self.dismiss();
    }
}
