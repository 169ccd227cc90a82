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
        self.storage.keys("").iter().for_each(|key| self.quarantine_if_unreadable(key, check));
        Backup { made, records: records(self.storage) }
    }

    /// What merging the backup into the phone would change; or the first key whose record can't be read, and why.
    pub fn plan_restore(&self, backup: &Backup, check: CheckRecord) -> Result<Vec<Change>, (String, Reason)> {
        let mut there = backup.records.clone();
        there.retain(|key, _| travels(key));
        there.iter().try_for_each(|(key, text)| self.check(key, text, check).map_err(|why| (key.clone(), why)))?;
        // Beside the phone's own open match, practice would be stored where nothing lists it or drops it.
        let is_practice = |game: &G, text: &str| game.load(text).is_ok_and(|loaded| Self::is_practice(&loaded));
        there.retain(|key, text| !self.game_of(key).is_some_and(|game| is_practice(game, text)));
        // A record that the phone can't read would keep the backup's out.
        there.keys().for_each(|key| self.quarantine_if_unreadable(key, check));

        let here = records(self.storage);
        for game in self.games {
            let key = open_key(game);
            if here.get(&key).is_some_and(|open| Some(open) != there.get(&key)) {
                Self::keep_carried(game, &mut there);
            }
        }
        // An update may have given a match new fields, on one of the phones only.
        let mut ours = Records::new();
        ours.extend(here.iter().filter_map(|(key, text)| Some((key.clone(), self.saved_afresh(key, text)?))));
        there.retain(|key, text| !self.saved_afresh(key, text).is_some_and(|text| merge::is_here(&ours, key, &text)));

        let is_over = |key: &str, text: &str| {
            let loaded = self.game_of(key).and_then(|game| game.load(text).ok());
            loaded.is_some_and(|loaded| G::summary(&loaded).outcome.is_some())
        };
        let change = |(key, text): (String, String)| Change { before: here.get(&key).cloned(), key, text };
        Ok(merge::changes(&here, &there, self.now, &is_over).into_iter().map(change).collect())
    }

    /// A match's text as this release writes it; `None` for any other record.
    fn saved_afresh(&self, key: &str, text: &str) -> Option<String> {
        Some(G::save(&self.game_of(key)?.load(text).ok()?))
    }

    fn quarantine_if_unreadable(&self, key: &str, check: CheckRecord) {
        if let Some(text) = self.storage.get(key)
            && let Err(reason) = self.check(key, &text, check)
        {
            quarantine::put(self.storage, key, &text, reason);
        }
    }

    /// Opens a record as the app would.
    fn check(&self, key: &str, text: &str, check_other: CheckRecord) -> Result<(), Reason> {
        if let Some(game) = self.game_of(key) {
            let players = G::summary(&game.load(text)?).setup.players;
            return players.iter().all(|player| is_short(&player.name)).then_some(()).ok_or(Reason::Damaged);
        }
        match key.split(':').next().unwrap_or_default() {
            _ if key == roster::KEY => record::parse(text, Roster::is_valid).map(drop),
            _ if history::KEYS.contains(&key) => History::parse(text).map(drop),
            _ if key == daily::KEY => Daily::parse(text).map(drop),
            learning::KIND => record::parse::<Learnt>(text, |_| true).map(drop),
            "seen" | "carried" | "results" | "setup" | "bots" | "hands" | "dealt" => {
                record::check_format(text).map(drop)
            }
            _ => check_other(key, text),
        }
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
    !crashes::is_count(key) && key != briefs::KEY
}

fn records(storage: &Storage) -> Records {
    let mut records = Records::new();
    let keys = storage.keys("").into_iter().filter(|key| travels(key));
    records.extend(keys.filter_map(|key| storage.get(&key).map(|text| (key, text))));
    records
}
