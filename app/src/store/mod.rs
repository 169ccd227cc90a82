//! What the app keeps between visits. `docs/saves.md` lists the keys and formats.

pub mod backup;
pub mod evening;
pub mod lists;
pub mod packs;
pub mod quarantine;
pub mod roster;
pub mod saves;
pub mod settings;

use engine::json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::platform::storage;
use quarantine::Reason;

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

impl Header {
    /// The record, if its format is this release's.
    fn check(text: &str) -> Result<Value, Reason> {
        let record = json::value(text).map_err(|_| Reason::Damaged)?;
        match json::read(&record) {
            Ok(Header { format: FORMAT }) => Ok(record),
            Ok(Header { format }) if format > FORMAT => Err(Reason::Newer),
            _ => Err(Reason::Damaged),
        }
    }
}

/// A stored record. One that can't be read is set aside.
pub fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    read_if(key, |_| true)
}

/// The same, for a type that has values which the app would never write.
fn read_if<T: DeserializeOwned>(key: &str, is_valid: fn(&T) -> bool) -> Option<T> {
    let text = storage::get(key)?;
    parse(&text, is_valid).map_err(|reason| quarantine::put(key, &text, reason)).ok()
}

pub fn parse<T: DeserializeOwned>(text: &str, is_valid: fn(&T) -> bool) -> Result<T, Reason> {
    json::read(&Header::check(text)?).ok().map(|Record { data, .. }| data).filter(is_valid).ok_or(Reason::Damaged)
}

pub fn write<T: Serialize>(key: &str, data: &T) {
    if let Some(text) = text(data) {
        storage::set(key, Some(&text));
    }
}

fn text<T: Serialize>(data: &T) -> Option<String> {
    serde_json::to_string(&Record { format: FORMAT, data }).ok()
}

/// `stem`, with a number after it if that name is taken.
pub fn free_name(stem: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let mut names = (1..).map(|number| if number == 1 { stem.into() } else { format!("{stem} {number}") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
