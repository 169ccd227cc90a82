//! Stored text by key, with memory behind it for when the browser's storage is forbidden or full.
//!
//! Everything is read and written through a [`Storage`]. The app's one, `platform::storage::shared()`, has
//! localStorage for its [`Backend`]; a test's comes from [`InMemory::open_tab`].

pub mod crashes;
mod in_memory;
mod keepsakes;
pub mod quarantine;
pub mod record;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

pub use in_memory::InMemory;
use quarantine::{Quarantined, Reason};

use crate::slots::{self, Slot};

/// How the keys of games in progress start. They have first claim on the space.
const GAMES: [&str; 2] = ["save:", "previous:"];
/// The characters that other records leave free for games: as many as the longest match takes.
pub const RESERVE: usize = 200_000;
/// A record that grows by less than this may use the reserve, so that settings and names go on being saved.
const SMALL_GROWTH: usize = 1000;
/// How the history's keys start. It grows for ever in small steps, so it never uses the reserve.
const HISTORY: &str = "history:";
/// The key of the filler that takes up the reserve during a write.
const FILLER: &str = "reserve";

/// A key-value store that outlives the page, and that other tabs may write to. Lengths are in UTF-16 units.
pub trait Backend {
    /// False if the browser forbids storage. Nothing is found then, and every write fails.
    fn is_allowed(&self) -> bool;
    /// A key's value.
    fn get(&self, key: &str) -> Option<String>;
    /// The length of a key's value, or 0, without copying the value.
    fn length(&self, key: &str) -> usize;
    /// Stores a value, or with `None` removes it. Returns false, having changed nothing, if it doesn't fit.
    fn set(&self, key: &str, value: Option<&str>) -> bool;
    /// Like [`set`](Backend::set), for any text that takes as much space as `length` characters can.
    fn fill(&self, key: &str, length: usize) -> bool;
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// Why things aren't being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The browser allows no storage.
    Forbidden,
    /// Something didn't fit.
    Full,
}

/// How saving is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    /// `None` if everything is stored.
    pub trouble: Option<Trouble>,
    /// Whether closing the page would lose something.
    pub has_unsaved: bool,
    /// Whether something waits in memory that past matches give way to. A draft or practice doesn't count.
    pub needs_space: bool,
}

/// What a [`Storage`] tells its owner, so that the screen can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something was written, or couldn't be.
    Wrote(Health),
    /// The [`quarantine`] or its news changed.
    QuarantineChanged,
}

/// A value that couldn't be written.
struct Unsaved {
    value: Option<String>,
    /// The stored value that this one stands in for. If another tab changes that, the other tab's counts.
    replaces: Option<String>,
}

/// One tab's view of what is stored.
pub struct Storage {
    backend: Box<dyn Backend>,
    listener: fn(Event),
    unsaved: RefCell<BTreeMap<String, Unsaved>>,
    /// Keys whose stored value must stay as it is, each with the key of its unsaved copy.
    frozen: RefCell<BTreeSet<(String, String)>>,
    /// See [`quarantine::news`].
    quarantine_news: RefCell<Vec<(Quarantined, Reason)>>,
    /// See [`crashes::suspect`].
    suspect: Cell<Option<String>>,
}

impl Storage {
    /// A newly opened tab's.
    pub fn new(backend: Box<dyn Backend>, listener: fn(Event)) -> Storage {
        Storage {
            backend,
            listener,
            unsaved: RefCell::default(),
            frozen: RefCell::default(),
            quarantine_news: RefCell::default(),
            suspect: Cell::default(),
        }
    }

    /// How saving is going.
    pub fn health(&self) -> Health {
        let unsaved = self.unsaved.borrow();
        let full = (!unsaved.is_empty()).then_some(Trouble::Full);
        let trouble = if self.backend.is_allowed() { full } else { Some(Trouble::Forbidden) };
        Health {
            trouble,
            has_unsaved: unsaved.values().any(|unsaved| unsaved.value != unsaved.replaces),
            needs_space: trouble == Some(Trouble::Full) && unsaved.keys().any(|key| !displaces_nothing(key)),
        }
    }

    /// A key's value, whether it is stored or waits in memory.
    pub fn get(&self, key: &str) -> Option<String> {
        let stored = self.backend.get(key);
        match self.unsaved.borrow().get(key) {
            Some(unsaved) if unsaved.replaces == stored => unsaved.value.clone(),
            _ => stored,
        }
    }

    /// Whether a change to this key waits in memory.
    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.borrow().contains_key(key)
    }

    /// The keys that start with `start`, in order.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = BTreeSet::new();
        keys.extend(self.unsaved_keys().into_iter().chain(self.backend.keys()));
        keys.into_iter().filter(|key| key.starts_with(start) && self.get(key).is_some()).collect()
    }

    /// Stores a value, or with `None` removes it. Returns whether that will outlive the page.
    pub fn set(&self, key: &str, value: Option<&str>) -> bool {
        if !self.write(key, value) && !value.is_some_and(|value| self.write_ahead_of_keepsakes(key, value)) {
            let unsaved = Unsaved { value: value.map(String::from), replaces: self.backend.get(key) };
            self.unsaved.borrow_mut().insert(key.into(), unsaved);
        }
        self.write_unsaved();
        !self.is_unsaved(key)
    }

    /// Stores a value if it fits, and otherwise changes nothing. A small change, or any where storage is forbidden,
    /// may be kept in memory like everything else. Returns whether the value was taken.
    pub fn offer(&self, key: &str, value: &str) -> bool {
        if !self.backend.is_allowed() || self.growth(key, value) <= SMALL_GROWTH {
            self.set(key, Some(value));
            return true;
        }
        let stored = self.write(key, Some(value));
        self.write_unsaved();
        stored
    }

    /// Stores or removes a value that can be done without. If there is no room, nothing gives way and nobody is told.
    pub(crate) fn set_if_room(&self, key: &str, value: Option<&str>) {
        self.backend.set(key, value.filter(|_| self.unsaved.borrow().is_empty()));
    }

    /// Like [`offer`](Storage::offer), in the place of past matches if need be. Those that still fit stay, and all
    /// of them do if the value is refused anyway.
    pub fn offer_ahead_of_past(&self, key: &str, value: &str) -> bool {
        if self.offer(key, value) {
            return true;
        }
        let with_text = |key: String| self.backend.get(&key).map(|text| (key, text));
        let past: Vec<_> = self.past_keys().into_iter().filter_map(with_text).collect();
        past.iter().for_each(|(key, _)| _ = self.backend.set(key, None));
        let stored = self.offer(key, value);
        for (key, text) in &past {
            if !(if stored { self.offer(key, text) } else { self.backend.set(key, Some(text)) }) {
                break;
            }
        }
        stored
    }

    /// The keys of finished and dismissed matches, latest first.
    pub(crate) fn past_keys(&self) -> Vec<String> {
        slots::past([self.keys(Slot::Finished.name()), self.keys(Slot::Dismissed.name())].concat())
    }

    /// Stores all of these values so that they outlive the page, or else changes nothing. Returns which.
    pub fn set_all(&self, values: &[(&str, &str)]) -> bool {
        // A phone with no game of its own needs no reserve, and takes all that another phone could hold.
        let grows = values.iter().map(|&(key, value)| self.growth(key, value)).sum::<usize>() > SMALL_GROWTH;
        let is_playing = GAMES.iter().any(|start| !self.keys(start).is_empty());
        let write = || self.write_all(values);
        let stored = if grows && is_playing { self.beside_reserve(&write) } else { write() };
        if stored {
            values.iter().for_each(|(key, _)| self.mark_stored(key));
            self.write_unsaved();
        }
        stored
    }

    /// Leaves a key's stored value alone for as long as its `copy` is only in memory, unless the copy is itself
    /// waiting for that key: then neither would ever be written.
    pub fn freeze(&self, key: &str, copy: &str) {
        let mut frozen = self.frozen.borrow_mut();
        if !frozen.contains(&(copy.into(), key.into())) {
            frozen.insert((key.into(), copy.into()));
        }
    }

    fn write_all(&self, values: &[(&str, &str)]) -> bool {
        let mut written = Vec::new();
        // Values that shrink go first, to make space for the rest.
        for shrinking in [true, false] {
            for &(key, value) in values {
                let before = self.backend.get(key);
                let shrinks = before.as_ref().is_some_and(|before| before.chars().count() > value.chars().count());
                if shrinks != shrinking {
                    continue;
                }
                if self.is_frozen(key) || !self.backend.set(key, Some(value)) {
                    // Undone backwards, storage goes only through states that fitted a moment ago.
                    while let Some((key, before)) = written.pop() {
                        self.backend.set(key, Option::<String>::as_deref(&before));
                    }
                    return false;
                }
                written.push((key, before));
            }
        }
        true
    }

    fn write(&self, key: &str, value: Option<&str>) -> bool {
        let a_game_waits = self.unsaved.borrow().keys().any(|key| is_game(key));
        let allowance = if a_game_waits || key.starts_with(HISTORY) { 0 } else { SMALL_GROWTH };
        let yields = !is_game(key) && value.is_some_and(|value| self.growth(key, value) > allowance);
        let write = || self.backend.set(key, value);
        let stored = !self.is_frozen(key) && if yields { self.beside_reserve(&write) } else { write() };
        if stored {
            self.mark_stored(key);
        }
        stored
    }

    /// How many more characters `value` takes than what is stored.
    fn growth(&self, key: &str, value: &str) -> usize {
        value.encode_utf16().count().saturating_sub(self.backend.length(key))
    }

    /// Writes while a filler takes up the games' reserve, since no browser says how much space is left.
    fn beside_reserve(&self, write: &dyn Fn() -> bool) -> bool {
        let stored = self.backend.fill(FILLER, RESERVE) && write();
        self.backend.set(FILLER, None);
        stored
    }

    fn is_frozen(&self, key: &str) -> bool {
        self.frozen.borrow().iter().any(|(original, _)| original == key)
    }

    /// A key that is stored needs no stand-in, and no frozen key need wait for it.
    fn mark_stored(&self, key: &str) {
        self.unsaved.borrow_mut().remove(key);
        self.frozen.borrow_mut().retain(|(_, copy)| copy != key);
    }

    fn unsaved_keys(&self) -> Vec<String> {
        self.unsaved.borrow().keys().cloned().collect()
    }

    /// What waits in memory may fit by now, in the order of its claim, and each write may thaw another key.
    fn write_unsaved(&self) {
        let write = |key: &str| self.write(key, self.get(key).as_deref());
        let rank = |key: &str| if is_game(key) { 0 } else { 1 + u8::from(key.starts_with(HISTORY)) };
        while (0..3).any(|claim| self.unsaved_keys().iter().any(|key| rank(key) == claim && write(key))) {}
        (self.listener)(Event::Wrote(self.health()));
    }
}

/// A draft may never fit, and practice isn't worth a real game or its journal.
fn displaces_nothing(key: &str) -> bool {
    key.starts_with("draft:") || key.starts_with(slots::PRACTICE)
}

fn is_game(key: &str) -> bool {
    GAMES.iter().any(|start| key.starts_with(start))
}
