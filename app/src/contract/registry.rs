//! The games of this build. `main` names them, so that the shell needn't.

use std::sync::OnceLock;

use futures::future::join3;

use super::Entry;
use crate::platform::assets;
use crate::text;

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
        let (code, looks) = (game.on_demand.fetch(), assets::add_looks(game.meta.id));
        let (Some(code), Some(()), Some(())) = join3(code, looks, text::load_game(game.meta.id)).await else {
            return false;
        };
        game.code.get_or_init(|| code);
    }
    true
}

/// The game whose own record has this key in storage.
pub fn keeper(key: &str) -> Option<&'static Entry> {
    all().iter().find(|game| game.record.as_ref().is_some_and(|record| record.key == key))
}

/// The game whose challenge falls on a day.
pub fn challenger(day: records::daily::Day) -> Option<&'static Entry> {
    let id = engine::catalog::challenger(day.0)?;
    all().iter().find(|game| game.meta.id == id)
}
