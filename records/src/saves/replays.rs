//! Finding the stored matches that the history's games stand for, with no game's code.

use engine::Glance;

use crate::history::fingerprint_of;
use crate::slots::Slot;
use crate::storage::Storage;

/// The fingerprints of the matches that still have their journals, among those of the games that `has_replays`.
pub fn kept(storage: &Storage, has_replays: &dyn Fn(&str) -> bool) -> Vec<u64> {
    let found = find(storage, has_replays);
    found.into_iter().filter(|(.., has_journal)| *has_journal).map(|(_, deal, _)| deal).collect()
}

/// Where a game's match with this fingerprint is stored. A restore may have brought a second copy.
pub fn keys_of(storage: &Storage, game: &str, deal: u64) -> Vec<String> {
    let found = find(storage, &|id| id == game);
    found.into_iter().filter(|(_, other, _)| *other == deal).map(|(key, ..)| key).collect()
}

/// The fingerprint by which [`keys_of`] finds the match at `key`. It is of the save as it is stored, which loading
/// may upgrade.
pub fn fingerprint_at(storage: &Storage, key: &str) -> Option<u64> {
    describe(storage, key.into()).map(|(_, deal, _)| deal)
}

/// Each match that may be over.
fn find(storage: &Storage, is_wanted: &dyn Fn(&str) -> bool) -> Vec<(String, u64, bool)> {
    let mut keys = [Slot::Open, Slot::Finished].map(|slot| storage.keys(slot.name())).concat();
    keys.retain(|key| Slot::of(key).is_some_and(|(_, game)| is_wanted(game)));
    keys.into_iter().filter_map(|key| describe(storage, key)).collect()
}

/// A match's key and fingerprint, and whether it has a journal.
fn describe(storage: &Storage, key: String) -> Option<(String, u64, bool)> {
    let Glance { setup, deal, has_journal } = Glance::at(&storage.get(&key)?)?;
    let fingerprint = fingerprint_of(Slot::of(&key)?.1, deal, &setup);
    Some((key, fingerprint, has_journal))
}
