//! The maps that users drew or were sent.

use engine::games::labyrinth::{Map, MapFile};
use leptos::prelude::*;

use crate::contract::Record;
use crate::store;

const KEY: &str = "maps";
const CHOSEN: &str = "chosen:labyrinth";
const SHRUNK: &str = "draft:maps";

/// A map that was made smaller, and what it was before each step, largest first.
type Shrunk = (MapFile, Vec<Map>);

pub const RECORD: Record = Record {
    key: KEY,
    title: || t!("labyrinth-record-title"),
    name: || t!("labyrinth-record-name"),
    summary: |text| records::storage::record::parse::<Vec<_>>(text, |_| true).map(|maps| names(&maps)),
};

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// The stored maps; reactive. They are read afresh each time, since another tab may have added one.
pub fn get() -> Vec<MapFile> {
    CHANGED.with(|changed| changed.track());
    store::read(KEY).unwrap_or_default()
}

/// Puts `new` in the place of `old`. Another tab may have moved that, or deleted it.
pub fn replace(old: Option<&MapFile>, new: Option<MapFile>) {
    let mut maps = untrack(get);
    match maps.iter().position(|other| Some(other) == old) {
        Some(index) => drop(maps.splice(index..=index, new)),
        None => maps.extend(new),
    }
    store::write(KEY, &maps);
    CHANGED.with(|changed| changed.notify());
}

/// What `file` was before each time that it was made smaller, largest first.
pub fn larger(file: &MapFile) -> Vec<Map> {
    let all: Vec<Shrunk> = store::read(SHRUNK).unwrap_or_default();
    all.into_iter().find(|(shrunk, _)| shrunk == file).map(|(_, larger)| larger).unwrap_or_default()
}

/// Stores the earlier, `larger` sizes of `new`, which takes the place of `old`.
pub fn keep_larger(old: &MapFile, new: Option<&MapFile>, larger: Vec<Map>) {
    let before: Vec<Shrunk> = store::read(SHRUNK).unwrap_or_default();
    let mut all = before.clone();
    all.retain(|(shrunk, _)| shrunk != old);
    all.extend(new.filter(|_| !larger.is_empty()).map(|new| (new.clone(), larger)));
    if all != before {
        store::write(SHRUNK, &all);
    }
}

/// The map that set-up last had, if it is still here.
pub fn chosen() -> Option<MapFile> {
    store::read::<Option<MapFile>>(CHOSEN).flatten().filter(|file| untrack(get).contains(file))
}

pub fn choose(file: Option<&MapFile>) {
    store::write(CHOSEN, &file);
}

fn names(maps: &[MapFile]) -> String {
    maps.iter().map(|file| file.name.as_str()).collect::<Vec<_>>().join(", ")
}

/// `stem`, with a number after it if a map has that name already.
pub fn free_name(stem: &str) -> String {
    let maps = untrack(get);
    records::names::free_name(stem, &|name| maps.iter().any(|file| file.name == name))
}
