//! Telling whether two phones have the same match.

use engine::{json, without_keepsakes};
use serde_json::Value;

use super::Records;
use crate::slots::Slot;

/// Whether the phone has the match that had `key`, or has played it further.
pub fn is_here(here: &Records, key: &str, text: &str) -> bool {
    let Some((slot, game)) = Slot::of(key) else { return false };
    // Either phone may have dropped its drawings to make room.
    let read = |text: &str| json::value(&without_keepsakes(text)).unwrap_or_default();
    let theirs = read(text);
    // A match that was dismissed here comes back, since the backup has it in play.
    let counts = |other: &str| {
        Slot::of(other).is_some_and(|(place, id)| id == game && (place != Slot::Dismissed || slot == Slot::Dismissed))
    };
    here.iter().any(|(other, ours)| counts(other) && (ours == text || covers(&read(ours), &theirs)))
}

/// Whether `ours` is the same deal as `theirs`, at the same point or further along the same moves.
fn covers(ours: &Value, theirs: &Value) -> bool {
    let same = |path| ours.pointer(path).is_some() && ours.pointer(path) == theirs.pointer(path);
    let log = |save: &Value| save["match"]["log"]["entries"].as_array().cloned().unwrap_or_default();
    // The generator's increment comes from the deal's seed, and never changes.
    if !same("/match/rng/increment") || !same("/match/setup") {
        return false;
    }
    let (later, earlier) = (log(ours), log(theirs));
    let is_further = !earlier.is_empty() && later.len() > earlier.len() && later.starts_with(&earlier);
    is_further || (same("/match/state") && same("/match/notes"))
}
