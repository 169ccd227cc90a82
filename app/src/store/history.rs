//! What has been played, for screens that need no more than the history's small record.

use engine::Player;
use records::history::History;
use records::tally::Results;

use super::roster;
use crate::platform::{page, storage};

/// The last evening.
pub fn latest() -> History {
    History::latest(storage::shared())
}

/// The ids of the games that were finished tonight, oldest first, once for each time.
pub fn played_tonight() -> Vec<String> {
    latest().tonight(page::date()).iter().map(|played| played.game.clone()).collect()
}

/// Whether any of these people has ever finished this game on this phone. Bots don't count.
pub fn has_played(game: &str, players: &[Player]) -> bool {
    let roster = roster::stored_or(0);
    // A phone that is older than its history has only the game's tally to tell by.
    let in_tally = |results: Results| !results.series(&roster, players).is_empty();
    latest().has_played(&roster, game, players) || super::read(&format!("results:{game}")).is_some_and(in_tally)
}
