//! The `{"format": 1, "data": …}` in which everything but a match is stored. `docs/saves.md` lists the keys.

use engine::json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Storage;
use super::quarantine::{self, Reason};

const FORMAT: u32 = 1;

/// A record's format is read on its own first, since a newer release may have changed the shape of the rest.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    format: u32,
    data: T,
}

/// A stored record's data. A record that can't be read goes to quarantine.
pub fn read<T: DeserializeOwned>(storage: &Storage, key: &str) -> Option<T> {
    read_if(storage, key, |_| true)
}

/// Like [`read`], for a type that has values which the app would never write.
pub fn read_if<T: DeserializeOwned>(storage: &Storage, key: &str, is_valid: fn(&T) -> bool) -> Option<T> {
    let text = storage.get(key)?;
    parse(&text, is_valid).map_err(|reason| quarantine::put(storage, key, &text, reason)).ok()
}

/// Stores `data` as a record.
pub fn write<T: Serialize>(storage: &Storage, key: &str, data: &T) {
    if let Some(text) = text(data) {
        storage.set(key, Some(&text));
    }
}

/// The whole record as JSON, if its format is this release's.
pub fn check_format(text: &str) -> Result<Value, Reason> {
    let record = json::value(text).map_err(|_| Reason::Damaged)?;
    match json::read(&record) {
        Ok(Header { format: FORMAT }) => Ok(record),
        Ok(Header { format }) if format > FORMAT => Err(Reason::Newer),
        _ => Err(Reason::Damaged),
    }
}

/// The data in a record's text.
pub fn parse<T: DeserializeOwned>(text: &str, is_valid: fn(&T) -> bool) -> Result<T, Reason> {
    json::read(&check_format(text)?).ok().map(|Record { data, .. }| data).filter(is_valid).ok_or(Reason::Damaged)
}

/// Like [`parse`], but straight to the data's type, for more code. By way of a `Value`, a long record takes ten
/// times the memory, and wasm never gives memory back.
pub fn parse_large<T: DeserializeOwned>(text: &str, is_valid: fn(&T) -> bool) -> Result<T, Reason> {
    match serde_json::from_str::<Record<T>>(text) {
        Ok(Record { format: FORMAT, data }) if is_valid(&data) => Ok(data),
        _ => Err(check_format(text).err().unwrap_or(Reason::Damaged)),
    }
}

/// The text of the record that holds `data`.
pub fn text<T: Serialize>(data: &T) -> Option<String> {
    serde_json::to_string(&Record { format: FORMAT, data }).ok()
}
