//! What the app keeps between visits. `docs/saves.md` lists the keys and formats.

pub mod aside;
pub mod evening;
pub mod lists;
pub mod packs;
pub mod roster;
pub mod saves;
pub mod settings;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::storage;
use aside::Reason;

const FORMAT: u32 = 1;

/// Read on its own first, since a newer release may have changed the shape of everything else.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    format: u32,
    data: T,
}

/// A stored record. One that can't be read is set aside.
pub fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    let text = storage::get(key)?;
    let reason = match serde_json::from_str::<Header>(&text) {
        Ok(header) if header.format > FORMAT => Reason::Newer,
        _ => match serde_json::from_str::<Record<T>>(&text) {
            Ok(record) => return Some(record.data),
            Err(_) => Reason::Damaged,
        },
    };
    aside::put(key, &text, reason);
    None
}

pub fn write<T: Serialize>(key: &str, data: &T) {
    if let Ok(text) = serde_json::to_string(&Record { format: FORMAT, data }) {
        storage::set(key, Some(&text));
    }
}
