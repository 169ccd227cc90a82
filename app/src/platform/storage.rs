//! localStorage as the backend of the app's [`Storage`], and signals that follow what that reports.

use gloo_events::EventListener;
use js_sys::{JsString, Reflect};
use leptos::prelude::*;
use records::storage::{Backend, Event, Storage, Trouble};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::StorageEvent;

use super::page;

const PREFIX: &str = "igroteka:";

thread_local! {
    static SHARED: &'static Storage = Box::leak(Box::new(Storage::new(Box::new(Local), follow)));
    static NEEDS_SPACE: ArcRwSignal<bool> = ArcRwSignal::new(false);
    static TROUBLE: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(local().is_none().then_some(Trouble::Forbidden));
    static QUARANTINE: ArcTrigger = ArcTrigger::new();
}

/// This tab's storage.
pub fn shared() -> &'static Storage {
    SHARED.with(|storage| *storage)
}

/// See [`Storage::get`].
pub fn get(key: &str) -> Option<String> {
    shared().get(key)
}

/// See [`Storage::set`].
pub fn set(key: &str, value: Option<&str>) -> bool {
    shared().set(key, value)
}

/// Why things aren't being saved, if they aren't. Reactive.
pub fn trouble() -> Option<Trouble> {
    TROUBLE.with(|trouble| trouble.get())
}

/// See [`Health::needs_space`](records::storage::Health::needs_space). Reactive.
pub fn needs_space() -> bool {
    NEEDS_SPACE.with(|needs| needs.get())
}

/// Makes the caller run again when the quarantine changes.
pub fn track_quarantine() {
    QUARANTINE.with(|changed| changed.track());
}

/// Equal for as long as a key's value is. It is the browser's own string, so comparing copies nothing into the wasm.
pub fn stamp(key: &str) -> JsValue {
    if shared().is_unsaved(key) { get(key).into() } else { raw(key) }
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

fn follow(event: Event) {
    let Event::Wrote(health) = event else { return QUARANTINE.with(|changed| changed.notify()) };
    // The scripts apply no update while this attribute is set.
    page::set_attribute("data-memory", health.has_unsaved.then_some(""));
    let (trouble, needs_space) = (health.trouble, health.needs_space);
    TROUBLE.with(|signal| signal.maybe_update(|was| std::mem::replace(was, trouble) != trouble));
    NEEDS_SPACE.with(|signal| signal.maybe_update(|was| std::mem::replace(was, needs_space) != needs_space));
}

/// The app's keys in localStorage.
struct Local;

/// Even reading `window.localStorage` can throw.
fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

fn raw(key: &str) -> JsValue {
    local().and_then(|local| Reflect::get(&local, &prefixed(key).into()).ok()).unwrap_or_default()
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

impl Backend for Local {
    fn is_allowed(&self) -> bool {
        local().is_some()
    }

    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(&prefixed(key)).ok()?
    }

    fn length(&self, key: &str) -> usize {
        raw(key).dyn_ref::<JsString>().map_or(0, JsString::length) as usize
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        let (Some(local), key) = (local(), prefixed(key)) else { return false };
        value.map_or_else(|| local.remove_item(&key), |value| local.set_item(&key, value)).is_ok()
    }

    fn fill(&self, key: &str, length: usize) -> bool {
        // Safari counts a Russian letter as two Latin ones.
        let filler = JsString::from("я").repeat(length as i32);
        local().is_some_and(|local| Reflect::set(&local, &prefixed(key).into(), &filler).is_ok())
    }

    fn keys(&self) -> Vec<String> {
        let Some(local) = local() else { return Vec::new() };
        let stored = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
        stored.filter_map(|key| key.strip_prefix(PREFIX).map(String::from)).collect()
    }
}
