//! The games of this build. `main` names them, so that the shell needn't.

use std::sync::OnceLock;

use super::Entry;

static GAMES: OnceLock<Vec<Entry>> = OnceLock::new();

/// Called once, before anything is drawn.
pub fn fill(games: Vec<Entry>) {
    GAMES.get_or_init(|| games);
}

/// Every game, in the catalogue's order.
pub fn all() -> &'static [Entry] {
    GAMES.get().map_or(&[], Vec::as_slice)
}

/// Gets all that a game needs beyond its [`Entry`], and returns whether it came. After a failure it can be tried again.
pub async fn fetch(game: &Entry) -> bool {
    if !game.is_fetched() {
        let Some(code) = game.on_demand.fetch().await else { return false };
        game.code.get_or_init(|| code);
    }
    true
}

/// The game whose own record has this key in storage.
pub fn keeper(key: &str) -> Option<&'static Entry> {
    all().iter().find(|game| game.record.as_ref().is_some_and(|record| record.key == key))
}
