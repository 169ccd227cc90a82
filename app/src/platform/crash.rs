//! Panics: the screen that covers one, and the count that keeps a bad save from causing them for ever.

use std::cell::RefCell;

use super::{page, storage};

/// How many crashes in a row condemn a save. One may be chance.
const CRASHES_TO_GIVE_UP: u8 = 2;

thread_local! {
    /// The key of the save that a crash would be blamed on.
    static SUSPECT: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        page::signal("crash");
    }));
    // `public/js/crash.js` sends this event too, for a trap that isn't a panic.
    page::listen("igroteka:crash", |_| {
        // The suspect is cleared, since one crash leads to others that say nothing more about the save.
        if let Some(save) = SUSPECT.take() {
            storage::write_through(&key(&save), Some(&crashes(&save).saturating_add(1).to_string()));
        }
    })
    .forget();
}

/// Whether the crash screen is up. Timers and listeners outlive a crash.
pub fn has_happened() -> bool {
    page::attribute("data-crashed").is_some()
}

/// Blames a panic from now on on the save with this key, or on none.
pub fn suspect(save: Option<&str>) {
    SUSPECT.set(save.map(String::from));
}

/// Whether this save has crashed the app again and again, with no move in between.
pub fn keeps_crashing(save: &str) -> bool {
    crashes(save) >= CRASHES_TO_GIVE_UP
}

/// Resets a save's count of crashes, once its game has moved on or been replaced.
pub fn forgive(save: &str) {
    storage::write_through(&key(save), None);
}

/// Whether a key holds a count of crashes, which means nothing on another phone.
pub fn is_count(key: &str) -> bool {
    key.starts_with("crashes:")
}

fn crashes(save: &str) -> u8 {
    storage::read_through(&key(save)).and_then(|count| count.parse().ok()).unwrap_or(0)
}

fn key(save: &str) -> String {
    format!("crashes:{save}")
}
