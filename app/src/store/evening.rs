//! The tally, which goes on for as long as the same players keep playing a game, and what one of
//! their games carries over to the next.

use engine::{Outcome, Player};
use serde_json::Value;

use super::saves::{self, Slot};
use crate::games::Entry;

/// A new game dealt this long after the last one starts a new tally, unless it is a rematch.
const EVENING_MS: f64 = 6.0 * 60.0 * 60.0 * 1000.0;
/// How many different companies a game remembers.
const COMPANIES: usize = 8;

pub fn note_deal(game: &Entry) {
    super::write(&key(game), &js_sys::Date::now());
}

/// How this evening's games between these players ended.
pub fn series(game: &Entry, players: &[Player]) -> Vec<Outcome> {
    let recent = super::read::<f64>(&key(game)).is_some_and(|dealt| js_sys::Date::now() - dealt < EVENING_MS);
    let last = saves::open(game, Slot::Current).map(|session| session.rematch().unwrap_or_else(|| session.setup()));
    last.filter(|setup| recent && setup.players == players).map(|setup| setup.series).unwrap_or_default()
}

/// What these players' last game left for their next, however long ago. It is called before a new
/// deal, so it also puts by what the game about to be displaced leaves for its own players.
pub fn carried(game: &Entry, players: &[Player]) -> Value {
    let key = format!("carried:{}", game.meta.id);
    let mut companies: Vec<(Vec<Player>, Value)> = super::read(&key).unwrap_or_default();
    let last = saves::open(game, Slot::Current).map(|session| (session.setup().players, session.carried()));
    if let Some(last) = last.filter(|(_, carried)| !carried.is_null()) {
        companies.retain(|(company, _)| *company != last.0);
        companies.insert(0, last);
        companies.truncate(COMPANIES);
        super::write(&key, &companies);
    }
    companies.into_iter().find(|(company, _)| company == players).map(|(_, carried)| carried).unwrap_or_default()
}

fn key(game: &Entry) -> String {
    format!("dealt:{}", game.meta.id)
}
