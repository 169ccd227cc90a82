//! The games of this build. `main` names them, so that the shell needn't.

use std::sync::OnceLock;

use super::{Entry, Record};

static GAMES: OnceLock<Vec<Entry>> = OnceLock::new();

/// Called once, before anything is drawn.
pub fn fill(games: Vec<Entry>) {
    GAMES.get_or_init(|| games);
}

/// Every game, in the catalogue's order.
pub fn all() -> &'static [Entry] {
    GAMES.get().map_or(&[], Vec::as_slice)
}

/// A game's own record, by its key in storage.
pub fn record(key: &str) -> Option<&'static Record> {
    all().iter().filter_map(|game| game.record.as_ref()).find(|record| record.key == key)
}
