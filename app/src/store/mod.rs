//! What the app keeps between visits, as signals over the `records` crate.
//! `docs/saves.md` lists the keys and formats.

pub mod history;
pub mod hands;
pub mod lists;
pub mod packs;
pub mod pictures;
pub mod quarantine;
pub mod roster;
pub mod settings;

use records::storage::record;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::storage;

/// A stored record's data. A record that can't be read goes to quarantine.
pub fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    record::read(storage::shared(), key)
}

pub fn write<T: Serialize>(key: &str, data: &T) {
    record::write(storage::shared(), key, data);
}
