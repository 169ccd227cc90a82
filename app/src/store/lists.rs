//! Players' own lists, parsed once and reactive. `records::lists` has the logic.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use records::lists::{KEY, Lists};
use records::storage::Storage;
use wasm_bindgen::JsValue;

use crate::platform::storage;

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
    /// The lists, with the stamp of the text that they were parsed from.
    static PARSED: RefCell<Option<(JsValue, Rc<Lists>)>> = const { RefCell::new(None) };
}

/// Reactive. The lists are parsed again only if another tab or a backup has changed them.
pub fn get() -> Rc<Lists> {
    CHANGED.with(|changed| changed.track());
    let stamp = storage::stamp(KEY);
    let parsed = PARSED.take().filter(|(parsed, _)| *parsed == stamp);
    let lists = parsed.map_or_else(|| Rc::new(Lists::load(storage::shared())), |(_, lists)| lists);
    PARSED.set(Some((stamp, lists.clone())));
    lists
}

/// Changes the lists and stores them. If there is no space, the change waits in memory.
pub fn change(change: impl FnOnce(&mut Lists)) {
    replace(|storage, mut lists| {
        change(&mut lists);
        lists.store(storage);
        Some(lists)
    });
}

/// Hands the lists to `store`, which returns them as it has stored them, or `None` if it stored nothing. Returns which.
pub fn replace(store: impl FnOnce(&Storage, Lists) -> Option<Lists>) -> bool {
    let lists = untrack(get);
    // With no other owner, the lists aren't copied.
    PARSED.take();
    let stored = store(storage::shared(), Rc::unwrap_or_clone(lists));
    let is_stored = stored.is_some();
    PARSED.set(stored.map(|lists| (storage::stamp(KEY), Rc::new(lists))));
    CHANGED.with(|changed| changed.notify());
    is_stored
}
