//! What the app keeps between visits, as signals over the `records` crate.
//! `docs/saves.md` lists the keys and formats.

pub mod list_drafts;
pub mod lists;
pub mod packs;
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

/// `stem`, with a number after it if that name is taken.
pub fn free_name(stem: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let mut names = (1..).map(|number| if number == 1 { stem.into() } else { format!("{stem} {number}") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
