//! The users' own words, charades, riddles and actions, as named lists.

use std::cell::RefCell;
use std::rc::Rc;

use engine::kit::packs::Item;
use leptos::prelude::*;
use list_text::MOST_ENTRIES;
use records::backup::MOST_STORED;
use records::limits::is_short;
use records::storage::quarantine::{self, Reason};
use records::storage::record;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::platform::storage;

pub const KEY: &str = "lists";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lists {
    pub lists: Vec<List>,
    /// The packs whose built-in items are switched off.
    pub own_only: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct List {
    pub name: String,
    /// The pack that it adds to.
    pub pack: String,
    /// Whether games deal from it.
    pub on: bool,
    pub items: Vec<Item>,
}

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
    /// The lists, with the stamp of the text that they were parsed from.
    static PARSED: RefCell<Option<(JsValue, Rc<Lists>)>> = const { RefCell::new(None) };
}

/// Reactive. They are parsed again only if another tab or a backup has changed them.
pub fn get() -> Rc<Lists> {
    CHANGED.with(|changed| changed.track());
    let stamp = storage::stamp(KEY);
    let lists =
        PARSED.take().filter(|(parsed, _)| *parsed == stamp).map_or_else(|| Rc::new(load()), |(_, lists)| lists);
    PARSED.set(Some((stamp, lists.clone())));
    lists
}

fn load() -> Lists {
    let Some(text) = storage::get(KEY) else { return Lists::default() };
    Lists::parse(&text).map_err(|reason| quarantine::put(storage::shared(), KEY, &text, reason)).unwrap_or_default()
}

/// If there is no room, the change is kept in memory.
pub fn change(change: impl FnOnce(&mut Lists)) {
    store(change, |text| {
        storage::set(KEY, Some(text));
        true
    });
}

/// If there is no room, nothing changes, unless the change is small. Returns whether it was made.
pub fn try_change(change: impl FnOnce(&mut Lists)) -> bool {
    store(change, |text| text.chars().count() <= MOST_STORED && storage::shared().offer_ahead_of_past(KEY, text))
}

fn store(change: impl FnOnce(&mut Lists), write: fn(&str) -> bool) -> bool {
    let lists = untrack(get);
    // With no other owner, they are changed in place.
    PARSED.take();
    let mut lists = Rc::unwrap_or_clone(lists);
    change(&mut lists);
    let taken = record::text(&lists).is_some_and(|text| write(&text));
    PARSED.set(taken.then(|| (storage::stamp(KEY), Rc::new(lists))));
    CHANGED.with(|changed| changed.notify());
    taken
}

impl Lists {
    /// Opens the stored text.
    pub fn parse(text: &str) -> Result<Lists, Reason> {
        record::parse_large(text, Lists::is_valid)
    }

    fn is_valid(&self) -> bool {
        let fits = |list: &List| is_short(&list.name) && list.items.len() <= MOST_ENTRIES;
        self.lists.iter().all(|list| fits(list) && list.items.iter().all(|item| !item.text.is_empty()))
    }

    /// The items of this pack's lists that are switched on.
    pub fn in_play(&self, pack: &str) -> impl Iterator<Item = &Item> {
        self.lists.iter().filter(move |list| list.on && list.pack == pack).flat_map(|list| &list.items)
    }

    /// Whether the built-in pack is switched off, and some list stands in for it.
    pub fn stand_alone(&self, pack: &str) -> bool {
        self.own_only.iter().any(|own| own == pack) && self.in_play(pack).next().is_some()
    }

    /// Switches the built-in pack off, or on again.
    pub fn set_alone(&mut self, pack: &str, alone: bool) {
        self.own_only.retain(|other| other != pack);
        self.own_only.extend(alone.then(|| pack.into()));
    }

    /// `stem`, with a number after it if a list has that name already.
    pub fn free_name(&self, stem: &str) -> String {
        super::free_name(stem, &|name| self.lists.iter().any(|list| list.name == name))
    }
}
