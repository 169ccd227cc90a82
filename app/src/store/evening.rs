//! The tally, which goes on for as long as the same players keep playing a game.

use engine::{Outcome, Player};

use super::saves::{self, Slot};
use crate::games::Entry;

/// A new game dealt this long after the last one starts a new tally, unless it is a rematch.
const EVENING_MS: f64 = 6.0 * 60.0 * 60.0 * 1000.0;

pub fn note_deal(game: &Entry) {
    super::write(&key(game), &js_sys::Date::now());
}

/// How this evening's games between these players ended.
pub fn series(game: &Entry, players: &[Player]) -> Vec<Outcome> {
    let recent = super::read::<f64>(&key(game)).is_some_and(|dealt| js_sys::Date::now() - dealt < EVENING_MS);
    let last = saves::open(game, Slot::Current).map(|session| session.rematch().unwrap_or_else(|| session.setup()));
    last.filter(|setup| recent && setup.players == players).map(|setup| setup.series).unwrap_or_default()
}

fn key(game: &Entry) -> String {
    format!("dealt:{}", game.meta.id)
}
