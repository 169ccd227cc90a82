//! Storing the people, who are typed once and remembered across games.

use engine::Player;
use records::roster::{KEY, Roster};

/// For new people's ids. It leaves the generator that seeds the deals alone.
pub fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

thread_local! {
    /// People who are stored without ids get the same ones at each reading, until an edit or a deal stores those.
    static UPGRADE_SEED: u64 = seed();
}

/// `None` until somebody has played, or said who is here.
pub fn stored() -> Option<Roster> {
    super::read_if(KEY, Roster::is_valid).map(|roster| roster.upgraded(UPGRADE_SEED.with(|seed| *seed)))
}

/// The stored people, or else a guess that there are this many.
pub fn stored_or(people: usize) -> Roster {
    stored().unwrap_or_else(|| Roster::first(people, UPGRADE_SEED.with(|seed| *seed)))
}

pub fn store(roster: &Roster) {
    super::write(KEY, roster);
}

/// Notes who sits out the game that these players begin.
pub fn note_deal(players: &[Player]) {
    if let Some(mut roster) = stored() {
        roster.note_deal(players);
        store(&roster);
    }
}
