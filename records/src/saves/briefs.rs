//! A few stored words on each match in play, so that the catalogue can list it without its game's code.

use engine::json;
use serde::{Deserialize, Serialize};

use super::{GameEntry, SavedMatch, Saves};
use crate::storage::crashes;

/// The record's key. It can always be made afresh, so it is in no backup, and is dropped if it can't be read.
pub const KEY: &str = "briefs";

/// What the row of unfinished games says of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    /// The game's name, with its preset's.
    pub title: String,
    /// Whose turn it is, and how far the game has got.
    pub progress: String,
    /// Whether the match has ended.
    pub is_over: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Stored {
    key: String,
    /// A hash of the save and the language. The brief counts only while both are the same.
    stamp: String,
    brief: Brief,
}

impl<G: GameEntry> Saves<'_, G> {
    /// The matches [in play](Saves::in_play), each with its brief in this `language`. One that has changed is loaded,
    /// for `describe` to word; it has no brief if its game [hasn't been fetched](GameEntry::is_fetched).
    pub fn briefs(
        &self,
        only: Option<&G>,
        language: &str,
        describe: fn(&G, &G::Match) -> Brief,
    ) -> Vec<SavedMatch<G, Option<Brief>>> {
        let before: Vec<Stored> = self.storage.get(KEY).and_then(|text| json::parse(&text).ok()).unwrap_or_default();
        let keys = self.keys(only, |slot| !slot.is_past());
        let mut stored = before.clone();
        stored.retain(|stored| {
            keys.contains(&stored.key)
                || only.is_some_and(|only| self.game_of(&stored.key).is_some_and(|game| game.id() != only.id()))
        });
        let listed = self.list(keys, &mut |game, key| {
            let stamp = format!("{language}{:x}", crate::hash(&self.storage.get(key)?));
            let known = stored.iter().find(|stored| stored.key == key && stored.stamp == stamp);
            if let Some(known) = known.filter(|_| !crashes::keeps_crashing(self.storage, key)) {
                return Some(Some(known.brief.clone()));
            }
            if !game.is_fetched() {
                return Some(None);
            }
            stored.retain(|stored| stored.key != key);
            let brief = describe(game, &self.load(game, key)?);
            stored.push(Stored { key: key.into(), stamp, brief: brief.clone() });
            Some(Some(brief))
        });
        if stored != before {
            self.storage
                .set_if_room(KEY, serde_json::to_string(&stored).ok().as_deref().filter(|_| !stored.is_empty()));
        }
        listed
    }
}
