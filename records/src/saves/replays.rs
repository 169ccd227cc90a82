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

/// The key and fingerprint of each match that may be over, and whether it has a journal.
fn find(storage: &Storage, is_wanted: &dyn Fn(&str) -> bool) -> Vec<(String, u64, bool)> {
    let describe = |key: String| {
        let (_, game) = Slot::of(&key).filter(|(_, game)| is_wanted(game))?;
        let Glance { setup, deal, has_journal } = Glance::at(&storage.get(&key)?)?;
        let fingerprint = fingerprint_of(game, deal, &setup);
        Some((key, fingerprint, has_journal))
    };
    [Slot::Open, Slot::Finished].into_iter().flat_map(|slot| storage.keys(slot.name())).filter_map(describe).collect()
}
