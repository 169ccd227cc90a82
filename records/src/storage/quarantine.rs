//! Stored data that can't be read. It is moved out of the way, never overwritten.

use engine::LoadError;

use super::{Event, Storage};

const PREFIX: &str = "aside:";

/// Why a record can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It isn't anything that a release wrote.
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl From<LoadError> for Reason {
    fn from(error: LoadError) -> Reason {
        match error {
            LoadError::Newer => Reason::Newer,
            LoadError::Damaged(_) => Reason::Damaged,
        }
    }
}

/// A record in quarantine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quarantined {
    /// `aside:<number>:<the key it had>`.
    key: String,
}

/// Moves `text`, which is stored at `key`, into quarantine.
pub fn put(storage: &Storage, key: &str, text: &str, reason: Reason) {
    let mut homes = (1..).map(|number| format!("{PREFIX}{number}:{key}"));
    let home = homes.find(|home| storage.get(home).is_none_or(|other| other == text)).unwrap_or_default();
    if !storage.set(&home, Some(text)) {
        // There is no space for a copy, so the original has to stay where it is.
        storage.freeze(key, &home);
    }
    storage.set(key, None);
    storage.quarantine_news.borrow_mut().push((Quarantined { key: home }, reason));
    announce(storage);
}

/// What this tab has put in quarantine, and the user hasn't dismissed the notice of.
pub fn news(storage: &Storage) -> Vec<(Quarantined, Reason)> {
    storage.quarantine_news.borrow().clone()
}

/// Everything in quarantine.
pub fn all(storage: &Storage) -> Vec<Quarantined> {
    storage.keys(PREFIX).into_iter().map(|key| Quarantined { key }).collect()
}

/// Tells the storage's listener that the quarantine may have changed.
pub(crate) fn announce(storage: &Storage) {
    (storage.listener)(Event::QuarantineChanged);
}

impl Quarantined {
    /// The key that the record had.
    pub fn origin(&self) -> &str {
        self.key.splitn(3, ':').nth(2).unwrap_or_default()
    }

    /// The record, as it was stored.
    pub fn text(&self, storage: &Storage) -> String {
        storage.get(&self.key).unwrap_or_default()
    }

    /// Takes the record out of the [`news`]. It stays in quarantine.
    pub fn dismiss(&self, storage: &Storage) {
        storage.quarantine_news.borrow_mut().retain(|(other, _)| other != self);
        announce(storage);
    }

    /// Removes the record for good.
    pub fn delete(&self, storage: &Storage) {
        storage.set(&self.key, None);
        self.dismiss(storage);
    }
}
