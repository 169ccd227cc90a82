//! Making room by dropping the drawings that matches keep, which have the least claim of all.

use engine::without_keepsakes;

use super::{GAMES, Storage, displaces_nothing};
use crate::slots::Slot;

impl Storage {
    /// Drops stored matches' keepsakes, the oldest match's first, until `value` fits; and last its own, if it is a
    /// match. Returns whether it was stored; if not, all are put back.
    pub(super) fn write_ahead_of_keepsakes(&self, key: &str, value: &str) -> bool {
        if displaces_nothing(key) || self.is_frozen(key) {
            return false;
        }
        let in_play = GAMES.iter().rev().flat_map(|start| self.keys(start));
        let others = self.past_keys().into_iter().rev().chain(in_play).filter(|other| other != key);
        let mut lightened = Vec::new();
        for other in others {
            if let Some(whole) = self.lighten(&other) {
                if self.write(key, Some(value)) {
                    return true;
                }
                lightened.push((other, whole));
            }
        }
        if Slot::of(key).is_some() && self.write(key, Some(&without_keepsakes(value))) {
            return true;
        }
        lightened.iter().for_each(|(other, whole)| _ = self.backend.set(other, Some(whole)));
        false
    }

    /// Returns the match as it was, if that made any room. One that something in memory depends on is left alone.
    fn lighten(&self, key: &str) -> Option<String> {
        let whole = self.backend.get(key).filter(|_| !self.is_frozen(key) && !self.is_unsaved(key))?;
        let lighter = without_keepsakes(&whole);
        (lighter.len() < whole.len() && self.backend.set(key, Some(&lighter))).then_some(whole)
    }
}
