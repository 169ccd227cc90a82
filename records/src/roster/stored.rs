//! Storing the people, who are typed once and remembered across games.

use super::{KEY, Roster};
use crate::storage::{Storage, record};

impl Roster {
    /// The stored people; `None` until somebody has played, or said who is here. Those who are stored without ids
    /// get theirs from `id_seed`, so it should stay the same until an edit or a deal stores them.
    pub fn load(storage: &Storage, id_seed: u64) -> Option<Roster> {
        record::read_if(storage, KEY, Roster::is_valid).map(|roster| roster.upgraded(id_seed))
    }

    /// The stored people, or else a guess that there are this many.
    pub fn load_or(storage: &Storage, people: usize, id_seed: u64) -> Roster {
        Roster::load(storage, id_seed).unwrap_or_else(|| Roster::first(people, id_seed))
    }

    /// Replaces the stored people.
    pub fn store(&self, storage: &Storage) {
        record::write(storage, KEY, self);
    }
}
