//! Panics: the screen that covers one, and the count that keeps a bad save from causing them for ever.

use std::cell::Cell;

use super::{page, storage};

/// One crash may be chance, and the game deserves another try.
const CRASHES_TO_GIVE_UP: u8 = 2;

thread_local! {
    /// The game that would be to blame, and its crashes so far.
    static SUSPECT: Cell<Option<(&'static str, u8)>> = const { Cell::new(None) };
}

pub fn install_hook() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        if let Some((game, crashes)) = SUSPECT.get() {
            storage::write_through(&key(game), Some(&crashes.saturating_add(1).to_string()));
        }
        page::signal("crash");
    }));
}

/// Blames a panic from now on on this game's save, or on none.
pub fn suspect(game: Option<&'static str>) {
    SUSPECT.set(game.map(|game| (game, crashes(game))));
}

/// Whether this game's save has crashed the app again and again, with no move in between.
pub fn keeps_crashing(game: &str) -> bool {
    crashes(game) >= CRASHES_TO_GIVE_UP
}

/// The game has moved on, or been replaced.
pub fn forgive(game: &'static str) {
    storage::write_through(&key(game), None);
    SUSPECT.set(SUSPECT.get().map(|(suspect, crashes)| (suspect, if suspect == game { 0 } else { crashes })));
}

fn crashes(game: &str) -> u8 {
    storage::get(&key(game)).and_then(|count| count.parse().ok()).unwrap_or(0)
}

fn key(game: &str) -> String {
    format!("crashes:{game}")
}
