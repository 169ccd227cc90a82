//! Making room by dropping the drawings that matches keep, which have the least claim of all.

use engine::without_keepsakes;

use super::{GAMES, Storage};
use crate::slots::Slot;

impl Storage {
    /// Drops stored matches' keepsakes, the oldest match's first, until `value` fits; and last its own, if it is a
    /// match. Returns whether it was stored. A draft displaces nothing, since it may never fit.
    pub(super) fn write_ahead_of_keepsakes(&self, key: &str, value: &str) -> bool {
        if key.starts_with("draft:") || self.is_frozen(key) {
            return false;
        }
        let in_play = GAMES.iter().rev().flat_map(|start| self.keys(start));
        let mut others = self.past_keys().into_iter().rev().chain(in_play).filter(|other| other != key);
        others.any(|other| self.lighten(&other) && self.write(key, Some(value)))
            || (Slot::of(key).is_some() && self.write(key, Some(&without_keepsakes(value))))
    }

    /// Returns whether that made any room. A value that something in memory depends on is left as it is.
    fn lighten(&self, key: &str) -> bool {
        let stored = self.backend.get(key).filter(|_| !self.is_frozen(key) && !self.is_unsaved(key));
        stored.is_some_and(|stored| {
            let lighter = without_keepsakes(&stored);
            lighter.len() < stored.len() && self.backend.set(key, Some(&lighter))
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::storage::InMemory;

    fn save(turn: &str, lines: usize) -> String {
        format!(r#"{{"turn":"{turn}","word":"\"keepsake\":\"x","keepsake":"{}"}}"#, "a".repeat(lines))
    }

    #[test]
    fn drawings_give_way_to_a_save_from_the_oldest_match_to_its_own() {
        let disk = InMemory::default();
        let (storage, keys) = (disk.open_tab(), ["finished:word-cards:1", "finished:word-cards:2", "save:word-cards"]);
        keys.iter().for_each(|key| assert!(storage.set(key, Some(&save("", 100)))));
        disk.leave_free(0);
        for (grown, left) in [(50, [0, 100, 100]), (150, [0, 0, 100]), (250, [0, 0, 0])] {
            let turn = "t".repeat(grown);
            assert!(storage.set(keys[2], Some(&save(&turn, 100))));
            let wanted = [save("", left[0]), save("", left[1]), save(&turn, left[2])];
            assert_eq!(keys.map(|key| disk.contents()[key].clone()), wanted);
        }
        assert_eq!(storage.health().trouble, None);
    }
}
