//! A stand-in for localStorage, for tests.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Backend, Storage};

/// About what Safari stores.
const QUOTA: usize = 2_600_000;

/// One browser's storage. Clones share their contents, as tabs do. Keys and values both count against the quota.
#[derive(Clone)]
pub struct InMemory(Rc<RefCell<Contents>>);

struct Contents {
    values: BTreeMap<String, String>,
    /// `None` if storage is forbidden.
    quota: Option<usize>,
}

impl Default for InMemory {
    fn default() -> InMemory {
        InMemory::with_quota(QUOTA)
    }
}

impl InMemory {
    /// An empty one that holds this many characters.
    pub fn with_quota(quota: usize) -> InMemory {
        InMemory(Rc::new(RefCell::new(Contents { values: BTreeMap::new(), quota: Some(quota) })))
    }

    /// A browser that allows no storage.
    pub fn forbidden() -> InMemory {
        InMemory(Rc::new(RefCell::new(Contents { values: BTreeMap::new(), quota: None })))
    }

    /// What the app has when it is opened in a new tab, or reloaded.
    pub fn open_tab(&self) -> Storage {
        Storage::new(Box::new(self.clone()), |_| ())
    }

    /// Changes the quota so that just this many more characters fit.
    pub fn leave_free(&self, characters: usize) {
        let mut contents = self.0.borrow_mut();
        contents.quota = Some(contents.used() + characters);
    }

    /// Everything that is stored.
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().values.clone()
    }
}

impl Contents {
    fn used(&self) -> usize {
        self.values.iter().map(|(key, value)| length(key) + length(value)).sum()
    }
}

fn length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

impl Backend for InMemory {
    fn is_allowed(&self) -> bool {
        self.0.borrow().quota.is_some()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().values.get(key).cloned()
    }

    fn length(&self, key: &str) -> usize {
        self.0.borrow().values.get(key).map_or(0, |value| length(value))
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        let mut contents = self.0.borrow_mut();
        let Some(quota) = contents.quota else { return false };
        let Some(value) = value else {
            contents.values.remove(key);
            return true;
        };
        let freed = contents.values.get(key).map_or(0, |old| length(key) + length(old));
        let fits = contents.used() - freed + length(key) + length(value) <= quota;
        if fits {
            contents.values.insert(key.into(), value.into());
        }
        fits
    }

    fn fill(&self, key: &str, length: usize) -> bool {
        self.set(key, Some(&"x".repeat(length)))
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().values.keys().cloned().collect()
    }
}
