//! The people in this tab's storage, and the seeds of their ids.

use records::roster::Roster;

use crate::platform::storage;

/// For new people's ids. It leaves the generator that seeds the deals alone.
pub fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// The same for as long as the page is open, as [`Roster::load`] asks.
pub fn id_seed() -> u64 {
    thread_local! {
        static SEED: u64 = seed();
    }
    SEED.with(|seed| *seed)
}

/// `None` until somebody has played, or said who is here.
pub fn stored() -> Option<Roster> {
    Roster::load(storage::shared(), id_seed())
}

/// The stored people, or else a guess that there are this many.
pub fn stored_or(people: usize) -> Roster {
    Roster::load_or(storage::shared(), people, id_seed())
}

pub fn store(roster: &Roster) {
    roster.store(storage::shared());
}
