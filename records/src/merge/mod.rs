//! Adding a backup's records to a phone's. Nothing of the phone's goes but games that somebody has deleted from the
//! history, and a second time changes nothing.

mod matches;
mod named;
mod people;

use std::collections::{BTreeMap, BTreeSet};

use engine::json;
use serde_json::Value;

use crate::daily::{self, Daily};
use crate::history;
use crate::learning::{self, Learnt};
use crate::roster::{self, Roster};
use crate::slots::Slot;
pub(crate) use matches::is_here;

/// Stored texts, by key.
pub type Records = BTreeMap<String, String>;

/// The records to write, so that the phone has all that is `here` and all that is `there`. A record that both
/// have must be one that the app can open. `now` is in milliseconds, and `is_over` judges the backup's match at a key.
pub fn changes(here: &Records, there: &Records, now: u64, is_over: &dyn Fn(&str) -> bool) -> Records {
    let mut merged = here.clone();
    merged.extend(history::merged(here, there, now));
    for (key, text) in there.iter().filter(|(key, _)| !history::KEYS.contains(&key.as_str())) {
        let record = match (Slot::of(key), merged.get(key)) {
            (_, Some(ours)) if ours == text => None,
            (Some(_), _) if is_here(here, key, text) => None,
            // A phone that is in use has chosen its settings, if only by leaving them as they were.
            _ if key == "settings" && here.contains_key(roster::KEY) => None,
            // Results count from the deal that is stored with them.
            _ if key.strip_prefix("results:").is_some_and(|game| here.contains_key(&format!("dealt:{game}"))) => None,
            (_, None) => Some((key.clone(), text.clone())),
            (Some((slot, game)), Some(_)) => {
                let slot = match slot {
                    Slot::Open if is_over(key) => Slot::Finished,
                    Slot::Open => Slot::Previous,
                    slot => slot,
                };
                // It takes no key that another of the backup's still has to be stored under.
                let is_taken = |key: &str| merged.contains_key(key) || there.contains_key(key);
                Some((slot.vacancy(game, now, &is_taken), text.clone()))
            }
            _ if key.starts_with(QUARANTINE) || key.starts_with(LIST_DRAFT) => {
                spare_key(&merged, there, key, text).zip(Some(text.clone()))
            }
            (None, Some(ours)) => Some(key.clone()).zip(combine(key, ours, text, now)),
        };
        merged.extend(record);
    }
    merged.retain(|key, text| here.get(key) != Some(text));
    merged
}

const QUARANTINE: &str = "aside:";
const LIST_DRAFT: &str = "draft:list:";

/// A free key for what can't be merged, so that both are kept; `None` if one has it already. A quarantined record
/// gets zeros before its number. A draft gets colons at the end, and is then offered as a new list.
fn spare_key(merged: &Records, there: &Records, key: &str, text: &str) -> Option<String> {
    let mut home = key.to_owned();
    while merged.contains_key(&home) || there.contains_key(&home) {
        if merged.get(&home).is_some_and(|other| other == text) {
            return None;
        }
        if key.starts_with(QUARANTINE) { home.insert(QUARANTINE.len(), '0') } else { home.push(':') }
    }
    Some(home)
}

/// One record from two; `None` if the phone's stays as it is, as a setting does.
fn combine(key: &str, ours: &str, theirs: &str, seed: u64) -> Option<String> {
    // The backup's people get the same ids each time, so that they are known the second time.
    let their_seed = crate::hash(theirs);
    let (mut record, theirs) = (json::value(ours).ok()?, json::value(theirs).ok()?);
    let (data, theirs) = (record.get_mut("data")?, theirs.get("data")?);
    let before = data.clone();
    match key.split(':').next()? {
        roster::KEY => {
            let ours = json::read::<Roster>(data).ok()?.upgraded(seed);
            let merged = people::merge(ours.clone(), &json::read::<Roster>(theirs).ok()?.upgraded(their_seed));
            *data = serde_json::to_value((merged != ours).then_some(merged)?).ok()?;
        }
        learning::KIND => {
            *data = serde_json::to_value(json::read::<Learnt>(data).ok()?.merged(json::read(theirs).ok()?)).ok()?;
        }
        daily::KEY => {
            *data = serde_json::to_value(json::read::<Daily>(data).ok()?.merged(json::read(theirs).ok()?)).ok()?;
        }
        "lists" => named::merge(data.get_mut("lists")?.as_array_mut()?, theirs["lists"].as_array()?, named::holds_list),
        "maps" => named::merge(data.as_array_mut()?, theirs.as_array()?, named::holds_map),
        // Oldest first, and the backup's are the older.
        "seen" => *data = [lacking(data, theirs)?, data.as_array()?.clone()].concat().into(),
        // Latest first. Two entries of the same people are merged by their game, when it next reads them.
        "carried" => *data = [data.as_array()?.clone(), lacking(data, theirs)?].concat().into(),
        // A choice that was made on this phone stands.
        "hands" => {
            for (person, order) in theirs.as_object()? {
                data.as_object_mut()?.entry(person).or_insert_with(|| order.clone());
            }
        }
        _ => return None,
    }
    (*data != before).then(|| record.to_string())
}

/// The items of the array `theirs` that the array `ours` lacks.
fn lacking(ours: &Value, theirs: &Value) -> Option<Vec<Value>> {
    let mut known = BTreeSet::new();
    known.extend(ours.as_array()?.iter().map(Value::to_string));
    Some(theirs.as_array()?.iter().filter(|item| !known.contains(&item.to_string())).cloned().collect())
}
