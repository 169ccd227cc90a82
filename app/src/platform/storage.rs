//! localStorage, with memory behind it for when it is forbidden or full.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use gloo_events::EventListener;
use js_sys::{JsString, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Storage, StorageEvent};

use super::page;

const PREFIX: &str = "igroteka:";
/// How the keys of games in progress start. They have first claim on the room.
const GAMES: [&str; 2] = ["save:", "previous:"];
/// The characters that other records leave free for games: as many as the longest match takes.
const RESERVE: i32 = 200_000;
/// A record that grows by less than this may use the reserve, so that settings and names go on being saved.
const SMALL_GROWTH: usize = 1000;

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
    static WANTS_ROOM: ArcRwSignal<bool> = ArcRwSignal::new(false);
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

/// Whether something is waiting in memory that past games give way to. A draft isn't, as it may never fit. Reactive.
pub fn wants_room() -> bool {
    WANTS_ROOM.with(|wants| wants.get())
}

pub fn get(key: &str) -> Option<String> {
    let stored = read_through(key);
    MEMORY.with_borrow(|memory| match memory.get(key) {
        Some(held) if held.over == stored => held.value.clone(),
        _ => stored,
    })
}

/// Equal for as long as a key's value is. It is the browser's own string, so comparing copies nothing into the wasm.
pub fn stamp(key: &str) -> JsValue {
    if MEMORY.with_borrow(|memory| memory.contains_key(key)) { get(key).into() } else { raw(key) }
}

fn raw(key: &str) -> JsValue {
    local().and_then(|local| Reflect::get(&local, &format!("{PREFIX}{key}").into()).ok()).unwrap_or_default()
}

/// Stores a value if there is room, and otherwise changes nothing. A small change, or any where storage is forbidden,
/// may be kept in memory like everything else. Returns whether it was taken.
pub fn offer(key: &str, value: &str) -> bool {
    if local().is_none() || growth(key, value) <= SMALL_GROWTH {
        set(key, Some(value));
        return true;
    }
    let stored = write(key, Some(value));
    catch_up();
    stored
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
    // A phone with no game of its own has none to keep room for, and takes all that another phone could hold.
    let grows = values.iter().map(|&(key, value)| growth(key, value)).sum::<usize>() > SMALL_GROWTH;
    let is_playing = GAMES.iter().any(|start| !keys(start).is_empty());
    let stored = if grows && is_playing { beside_reserve(|| write_all(values)) } else { write_all(values) };
    if stored {
        values.iter().for_each(|(key, _)| release(key));
        catch_up();
    }
    stored
}

fn write_all(values: &[(&str, &str)]) -> bool {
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
    true
}

/// Leaves a key's stored value alone for as long as `copy` is only in memory.
pub fn freeze(key: &str, copy: &str) {
    FROZEN.with_borrow_mut(|frozen| frozen.insert((key.into(), copy.into())));
}

fn write(key: &str, value: Option<&str>) -> bool {
    let a_game_waits = MEMORY.with_borrow(|memory| memory.keys().any(|key| is_game(key)));
    let allowance = if a_game_waits { 0 } else { SMALL_GROWTH };
    let yields = !is_game(key) && value.is_some_and(|value| growth(key, value) > allowance);
    let write = || write_through(key, value);
    let stored = !is_frozen(key) && if yields { beside_reserve(write) } else { write() };
    if stored {
        release(key);
    }
    stored
}

fn is_game(key: &str) -> bool {
    GAMES.iter().any(|start| key.starts_with(start))
}

/// How many more characters `value` takes than what is stored.
fn growth(key: &str, value: &str) -> usize {
    let stored = raw(key).dyn_ref::<JsString>().map_or(0, JsString::length);
    value.encode_utf16().count().saturating_sub(stored as usize)
}

/// Writes while a filler takes up the games' reserve, since no browser says how much room is left.
fn beside_reserve(write: impl FnOnce() -> bool) -> bool {
    let Some(local) = local() else { return false };
    // Safari counts a Russian letter as two Latin ones.
    let (key, filler) = (format!("{PREFIX}reserve"), JsString::from("я").repeat(RESERVE));
    let stored = Reflect::set(&local, &key.as_str().into(), &filler).is_ok() && write();
    let _ = local.remove_item(&key);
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
    let write_one = |games: bool| held().iter().any(|key| is_game(key) == games && write(key, get(key).as_deref()));
    while write_one(true) || write_one(false) {}
    // The scripts apply no update while this flag is up.
    let at_risk = MEMORY.with_borrow(|memory| memory.values().any(|held| held.value != held.over));
    page::set_attribute("data-memory", at_risk.then_some(""));
    let now = if local().is_none() { Some(Trouble::Forbidden) } else { (!held().is_empty()).then_some(Trouble::Full) };
    TROUBLE.with(|trouble| trouble.maybe_update(|was| std::mem::replace(was, now) != now));
    let wants = now == Some(Trouble::Full) && held().iter().any(|key| !key.starts_with("draft:"));
    WANTS_ROOM.with(|signal| signal.maybe_update(|was| std::mem::replace(was, wants) != wants));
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
