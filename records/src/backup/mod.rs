//! Making a backup of everything that is stored, and restoring one. `docs/files.md` has the rules.

mod file;

pub use file::{Backup, LARGEST, MOST_STORED, Problem, claims_to_be_one};

use crate::daily::{self, Daily};
use crate::history::{self, History};
use crate::learning::{self, Learnt};
use crate::limits::is_short;
use crate::merge::{self, Records};
use crate::roster::{self, Roster};
use crate::saves::{GameEntry, Saves, briefs, open_key};
use crate::slots::PRACTICE;
use crate::storage::quarantine::{self, Reason};
use crate::storage::{Storage, crashes, record};

/// Judges, by its key and text, a record whose type only the app knows. It passes a kind that it doesn't know either.
pub type CheckRecord = fn(&str, &str) -> Result<(), Reason>;

/// A record that restoring would write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Where it goes.
    pub key: String,
    /// What would be written.
    pub text: String,
    /// What the phone has under that key, which `text` includes.
    pub before: Option<String>,
}

impl<G: GameEntry> Saves<'_, G> {
    /// A backup of everything in the storage. `made` is [the day](Backup::made).
    pub fn back_up(&self, made: String, check: CheckRecord) -> Backup {
        // A record that can't be read travels in quarantine, or it would stop the rest from being restored.
        self.storage.keys("").iter().for_each(|key| _ = self.open_or_quarantine(key, check));
        Backup { made, records: records(self.storage) }
    }

    /// What merging the backup into the phone would change; or the first key whose record can't be read, and why.
    pub fn plan_restore(&self, backup: &Backup, check: CheckRecord) -> Result<Vec<Change>, (String, Reason)> {
        // Each match is loaded once, for its summary and for its text as this release writes it.
        let (mut there, mut matches) = (Records::new(), Vec::new());
        for (key, text) in backup.records.iter().filter(|(key, _)| travels(key)) {
            let loaded = self.open(key, text, check).map_err(|why| (key.clone(), why))?;
            there.insert(key.clone(), text.clone());
            matches.extend(loaded.map(|loaded| (key.as_str(), G::summary(&loaded), G::save(&loaded))));
        }
        let mut ours = Records::new();
        for key in self.storage.keys("") {
            let loaded = if there.contains_key(&key) {
                // A record that the phone can't read would keep the backup's out.
                self.open_or_quarantine(&key, check)
            } else {
                self.game_of(&key).and_then(|game| game.load(&self.storage.get(&key)?).ok())
            };
            ours.extend(loaded.map(|loaded| (key, G::save(&loaded))));
        }

        let here = records(self.storage);
        for &(key, ref summary, ref afresh) in &matches {
            let is_displaced = here.get(key).is_some_and(|open| Some(open) != there.get(key));
            if let Some(game) = self.game_of(key).filter(|&game| is_displaced && key == open_key(game)) {
                Self::keep_carried(game, summary, &mut there);
            }
            // An update may have given a match new fields, on one of the phones only.
            if merge::is_here(&ours, key, afresh) {
                there.remove(key);
            }
        }

        let is_over = |key: &str| matches.iter().any(|(other, summary, _)| *other == key && summary.outcome.is_some());
        let change = |(key, text): (String, String)| Change { before: here.get(&key).cloned(), key, text };
        Ok(merge::changes(&here, &there, self.now, &is_over).into_iter().map(change).collect())
    }

    /// [Opens](Saves::open) a stored record. One that can't be read goes to quarantine.
    fn open_or_quarantine(&self, key: &str, check: CheckRecord) -> Option<G::Match> {
        let text = self.storage.get(key)?;
        self.open(key, &text, check).map_err(|reason| quarantine::put(self.storage, key, &text, reason)).ok()?
    }

    /// Opens a record as the app would, and returns it if it is a match.
    fn open(&self, key: &str, text: &str, check_other: CheckRecord) -> Result<Option<G::Match>, Reason> {
        if let Some(game) = self.game_of(key) {
            let loaded = game.load(text)?;
            let names_fit = G::summary(&loaded).setup.players.iter().all(|player| is_short(&player.name));
            return names_fit.then_some(Some(loaded)).ok_or(Reason::Damaged);
        }
        let checked = match key.split(':').next().unwrap_or_default() {
            _ if key == roster::KEY => record::parse(text, Roster::is_valid).map(drop),
            _ if history::KEYS.contains(&key) => History::parse(text).map(drop),
            _ if key == daily::KEY => Daily::parse(text).map(drop),
            learning::KIND => record::parse::<Learnt>(text, |_| true).map(drop),
            "seen" | "carried" | "results" | "setup" | "bots" | "hands" | "dealt" => {
                record::check_format(text).map(drop)
            }
            _ => check_other(key, text),
        };
        checked.map(|()| None)
    }
}

/// Makes all of the changes, or none. Returns whether it made them.
pub fn restore(storage: &Storage, changes: &[Change]) -> bool {
    let restored = storage.set_all(&changes.iter().map(|change| (&*change.key, &*change.text)).collect::<Vec<_>>());
    if restored {
        note_replaced(storage, changes);
    }
    restored
}

/// Takes a restore back. A record that has been changed since stays as it is. Returns whether there was none such.
pub fn undo(storage: &Storage, changes: &[Change]) -> bool {
    let untouched: Vec<_> =
        changes.iter().filter(|change| storage.get(&change.key).as_ref() == Some(&change.text)).collect();
    for change in &untouched {
        storage.set(&change.key, change.before.as_deref());
    }
    note_replaced(storage, changes);
    untouched.len() == changes.len()
}

/// A save that has been replaced isn't to blame for earlier crashes, and some of the changes may be to the quarantine.
fn note_replaced(storage: &Storage, changes: &[Change]) {
    changes.iter().for_each(|change| crashes::forgive(storage, &change.key));
    quarantine::announce(storage);
}

/// Whether a record means anything on another phone.
fn travels(key: &str) -> bool {
    !crashes::is_count(key) && key != briefs::KEY && !key.starts_with(PRACTICE)
}

fn records(storage: &Storage) -> Records {
    let mut records = Records::new();
    let keys = storage.keys("").into_iter().filter(|key| travels(key));
    records.extend(keys.filter_map(|key| storage.get(&key).map(|text| (key, text))));
    records
}
