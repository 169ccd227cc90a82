//! Counting the crashes that a save is to blame for, so that a bad one can't cause them for ever.
//!
//! The counts go straight to the backend and borrow nothing, since a crash may come in the middle of any write.

use super::Storage;

const PREFIX: &str = "crashes:";
/// One crash may be chance, and the game deserves another try.
const CRASHES_TO_GIVE_UP: u8 = 2;

/// Blames a crash from now on on the save with this key, or on none.
pub fn suspect(storage: &Storage, save: Option<&str>) {
    storage.suspect.set(save.map(String::from));
}

/// Counts a crash against the suspected save, once: one crash leads to others that say no more about the save.
pub fn blame_suspect(storage: &Storage) {
    if let Some(save) = storage.suspect.take() {
        storage.backend.set(&key(&save), Some(&count(storage, &save).saturating_add(1).to_string()));
    }
}

/// Whether this save has crashed the app again and again, with no move in between.
pub fn keeps_crashing(storage: &Storage, save: &str) -> bool {
    count(storage, save) >= CRASHES_TO_GIVE_UP
}

/// Forgets a save's crashes, because its game has moved on or been replaced.
pub fn forgive(storage: &Storage, save: &str) {
    storage.backend.set(&key(save), None);
}

/// Whether a key holds a count of crashes, which means nothing on another phone.
pub fn is_count(key: &str) -> bool {
    key.starts_with(PREFIX)
}

fn count(storage: &Storage, save: &str) -> u8 {
    storage.backend.get(&key(save)).and_then(|count| count.parse().ok()).unwrap_or(0)
}

fn key(save: &str) -> String {
    format!("{PREFIX}{save}")
}
