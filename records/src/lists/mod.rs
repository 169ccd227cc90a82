//! Players' own entries for the content packs, as named lists. `docs/content.md` describes them.

pub mod draft;
pub mod editor;

use std::collections::BTreeSet;

use engine::Request;
use engine::pack::{Pack, THEME};
use list_text::{Item, MOST_ENTRIES};
use serde::{Deserialize, Serialize};

use crate::backup::MOST_STORED;
use crate::limits::is_short;
use crate::storage::quarantine::{self, Reason};
use crate::storage::{Storage, record};

/// Where the lists are stored.
pub const KEY: &str = "lists";

/// All the lists, of every pack.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lists {
    /// Oldest first.
    pub lists: Vec<List>,
    /// The ids of the packs whose built-in entries are switched off.
    pub own_only: Vec<String>,
    /// The themes that built-in entries are limited to. With none, there is no limit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub themes: Vec<String>,
}

/// One named list.
#[derive(Clone, Serialize, Deserialize)]
pub struct List {
    /// Two lists may share one.
    pub name: String,
    /// The id of the pack that it adds to.
    pub pack: String,
    /// Whether games deal from it.
    pub on: bool,
    /// Its entries.
    pub items: Vec<Item>,
}

impl Lists {
    /// The lists in a record's text.
    pub fn parse(text: &str) -> Result<Lists, Reason> {
        record::parse_large(text, Lists::is_valid)
    }

    /// The stored lists. A record that can't be read goes to quarantine, and there are none.
    pub fn load(storage: &Storage) -> Lists {
        let Some(text) = storage.get(KEY) else { return Lists::default() };
        Lists::parse(&text).map_err(|reason| quarantine::put(storage, KEY, &text, reason)).unwrap_or_default()
    }

    /// Stores the lists. If there is no space, they wait in memory.
    pub fn store(&self, storage: &Storage) {
        record::write(storage, KEY, self);
    }

    /// Stores the lists if they fit, or have grown only a little. Returns whether they were taken.
    pub fn offer(&self, storage: &Storage) -> bool {
        record::text(self)
            .is_some_and(|text| text.chars().count() <= MOST_STORED && storage.offer_ahead_of_past(KEY, &text))
    }

    fn is_valid(&self) -> bool {
        let fits = |list: &List| is_short(&list.name) && list.items.len() <= MOST_ENTRIES;
        self.lists.iter().all(|list| fits(list) && list.items.iter().all(|item| !item.text.is_empty()))
    }

    /// This pack's lists, each with its position among all of them.
    pub fn of(&self, pack: &Pack) -> impl Iterator<Item = (usize, &List)> + use<'_> {
        let id = pack.id;
        self.lists.iter().enumerate().filter(move |(_, list)| list.pack == id)
    }

    /// The items of this pack's lists that are switched on.
    pub fn in_play(&self, pack: &Pack) -> impl Iterator<Item = &Item> + use<'_> {
        self.of(pack).filter(|(_, list)| list.on).flat_map(|(_, list)| &list.items)
    }

    /// Switches the list at `index` on or off, if it is still there.
    pub fn switch(&mut self, index: usize, on: bool) {
        if let Some(list) = self.lists.get_mut(index) {
            list.on = on;
        }
    }

    /// Whether the built-in entries are switched off, and some list stands in for them.
    pub fn stand_alone(&self, pack: &Pack) -> bool {
        self.own_only.iter().any(|id| id == pack.id) && self.in_play(pack).next().is_some()
    }

    /// Switches the built-in entries off, or on again.
    pub fn set_alone(&mut self, pack: &Pack, alone: bool) {
        self.own_only.retain(|id| id != pack.id);
        self.own_only.extend(alone.then(|| pack.id.into()));
    }

    /// Those of this pack's themes that are chosen. With none, all are dealt.
    pub fn themes_of(&self, pack: &Pack) -> Vec<&'static str> {
        pack.tags_of(THEME).iter().copied().filter(|theme| self.themes.iter().any(|chosen| chosen == theme)).collect()
    }

    /// Chooses a theme, or drops it if it was chosen.
    pub fn flip_theme(&mut self, theme: &str) {
        match self.themes.iter().position(|chosen| chosen == theme) {
            Some(at) => _ = self.themes.remove(at),
            None => self.themes.push(theme.into()),
        }
    }

    /// How many entries the lists have for `request`, if they stand alone and that is too few.
    pub fn shortage(&self, request: &Request) -> Option<usize> {
        if !self.stand_alone(request.pack) {
            return None;
        }
        let mut keys = BTreeSet::new();
        let usable = self.in_play(request.pack).filter(|item| request.fits(&item.text) && keys.insert(item.key()));
        Some(usable.take(request.count).count()).filter(|&count| count < request.count)
    }

    /// `stem`, with a number after it if a list has that name already.
    pub fn free_name(&self, stem: &str) -> String {
        crate::names::free_name(stem, &|name| self.lists.iter().any(|list| list.name == name))
    }
}
