//! localStorage, with memory behind it for when it is forbidden or full.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::page;

const PREFIX: &str = "igroteka:";

/// Why things aren't being saved.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    Forbidden,
    Full,
}

/// A value that couldn't be written.
struct Held {
    value: Option<String>,
    /// The stored value that it stands in for. If another tab changes that, the other tab's counts.
    over: Option<String>,
}

thread_local! {
    static MEMORY: RefCell<BTreeMap<String, Held>> = const { RefCell::new(BTreeMap::new()) };
    /// Keys whose stored value must stay as it is, each with the key of its unsaved copy.
    static FROZEN: RefCell<BTreeSet<(String, String)>> = const { RefCell::new(BTreeSet::new()) };
    static TROUBLE: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(local().is_none().then_some(Trouble::Forbidden));
}

/// Even reading `window.localStorage` can throw.
fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// Reactive.
pub fn trouble() -> Option<Trouble> {
    TROUBLE.with(|trouble| trouble.get())
}

pub fn get(key: &str) -> Option<String> {
    let stored = read_through(key);
    MEMORY.with_borrow(|memory| match memory.get(key) {
        Some(held) if held.over == stored => held.value.clone(),
        _ => stored,
    })
}

/// Stores a value, or with `None` removes it. Returns whether that will outlive the page.
pub fn set(key: &str, value: Option<&str>) -> bool {
    if !write(key, value) {
        let held = Held { value: value.map(String::from), over: read_through(key) };
        MEMORY.with_borrow_mut(|memory| memory.insert(key.into(), held));
    }
    catch_up();
    MEMORY.with_borrow(|memory| !memory.contains_key(key))
}

/// Stores all of these values so that they outlive the page, or else changes nothing. Returns which.
pub fn set_all(values: &[(&str, &str)]) -> bool {
    let mut written = Vec::new();
    // Those that shrink go first, to make room for the rest.
    for shrinking in [true, false] {
        for &(key, value) in values {
            let before = read_through(key);
            let shrinks = before.as_ref().is_some_and(|before| before.chars().count() > value.chars().count());
            if shrinks != shrinking {
                continue;
            }
            if is_frozen(key) || !write_through(key, Some(value)) {
                // Backwards, storage goes only through states that fitted a moment ago.
                while let Some((key, before)) = written.pop() {
                    write_through(key, Option::<String>::as_deref(&before));
                }
                return false;
            }
            written.push((key, before));
        }
    }
    values.iter().for_each(|(key, _)| release(key));
    catch_up();
    true
}

/// Leaves a key's stored value alone for as long as `copy` is only in memory.
pub fn freeze(key: &str, copy: &str) {
    FROZEN.with_borrow_mut(|frozen| frozen.insert((key.into(), copy.into())));
}

fn write(key: &str, value: Option<&str>) -> bool {
    let stored = !is_frozen(key) && write_through(key, value);
    if stored {
        release(key);
    }
    stored
}

fn is_frozen(key: &str) -> bool {
    FROZEN.with_borrow(|frozen| frozen.iter().any(|(original, _)| original == key))
}

/// The key is stored, so it needs no stand-in, and nothing need wait for it.
fn release(key: &str) {
    MEMORY.with_borrow_mut(|memory| memory.remove(key));
    FROZEN.with_borrow_mut(|frozen| frozen.retain(|(_, copy)| copy != key));
}

/// There may be room again for what is in memory, and each write may thaw another key.
fn catch_up() {
    let held = || MEMORY.with_borrow(|memory| memory.keys().cloned().collect::<Vec<_>>());
    while held().iter().any(|key| write(key, get(key).as_deref())) {}
    let now = if local().is_none() { Some(Trouble::Forbidden) } else { (!held().is_empty()).then_some(Trouble::Full) };
    TROUBLE.with(|trouble| trouble.maybe_update(|was| std::mem::replace(was, now) != now));
}

/// Like [`write_through`], safe in a panic.
pub fn read_through(key: &str) -> Option<String> {
    local()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Touches nothing but localStorage, so it is safe in a panic.
pub fn write_through(key: &str, value: Option<&str>) -> bool {
    let key = format!("{PREFIX}{key}");
    local()
        .is_some_and(|local| value.map_or_else(|| local.remove_item(&key), |value| local.set_item(&key, value)).is_ok())
}

/// Our keys that start with `start`.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: BTreeSet<String> = MEMORY.with_borrow(|memory| memory.keys().cloned().collect());
    if let Some(local) = local() {
        let stored = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
        keys.extend(stored.filter_map(|key| key.strip_prefix(PREFIX).map(String::from)));
    }
    keys.into_iter().filter(|key| key.starts_with(start) && get(key).is_some()).collect()
}

/// Calls `listener` with each key that another tab changes.
pub fn on_change_elsewhere(mut listener: impl FnMut(&str) + 'static) -> EventListener {
    page::listen("storage", move |event| {
        let key = event.dyn_ref::<StorageEvent>().and_then(StorageEvent::key).unwrap_or_default();
        if let Some(key) = key.strip_prefix(PREFIX) {
            listener(key);
        }
    })
}
