//! The users' own words, charades, riddles and actions, as named lists.

use engine::files::is_short;
use engine::kit::lists::MOST_ENTRIES;
use engine::kit::packs::cell;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const KEY: &str = "lists";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Lists {
    pub lists: Vec<List>,
    /// The packs whose built-in items are switched off.
    pub own_only: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub name: String,
    /// The pack that it adds to.
    pub pack: String,
    /// Whether games deal from it.
    pub on: bool,
    /// Each has the columns of its pack that players can fill.
    pub items: Vec<Value>,
}

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Reactive. It is read afresh each time, since another tab may have added a list.
pub fn get() -> Lists {
    CHANGED.with(|changed| changed.track());
    super::read_if(KEY, Lists::is_sound).unwrap_or_default()
}

pub fn change(change: impl FnOnce(&mut Lists)) {
    let mut lists = untrack(get);
    change(&mut lists);
    super::write(KEY, &lists);
    CHANGED.with(|changed| changed.notify());
}

impl Lists {
    pub fn is_sound(&self) -> bool {
        let has_text = |item: &Value| !cell(item, "text").is_empty();
        let fits = |list: &List| is_short(&list.name) && list.items.len() <= MOST_ENTRIES;
        self.lists.iter().all(|list| fits(list) && list.items.iter().all(has_text))
    }

    /// The items of this pack's lists that are switched on.
    pub fn in_play(&self, pack: &str) -> Vec<Value> {
        self.lists.iter().filter(|list| list.on && list.pack == pack).flat_map(|list| list.items.clone()).collect()
    }

    /// Whether the built-in pack is switched off, and some list stands in for it.
    pub fn stand_alone(&self, pack: &str) -> bool {
        self.own_only.iter().any(|own| own == pack) && self.lists.iter().any(|list| list.on && list.pack == pack)
    }

    /// `stem`, with a number after it if a list has that name already.
    pub fn free_name(&self, stem: &str) -> String {
        super::free_name(stem, &|name| self.lists.iter().any(|list| list.name == name))
    }
}
