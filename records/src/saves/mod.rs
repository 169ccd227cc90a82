//! The stored matches: each game's open one, those that it displaced, and those that are past.

pub(crate) mod briefs;
mod endings;
pub mod replays;
mod series;

use engine::{BadSetup, Finished, LoadError, Setup, Summary};

use crate::roster::Roster;
use crate::slots::{self, Slot};
use crate::storage::quarantine::{self, Quarantined, Reason};
use crate::storage::{Storage, crashes};
use crate::tally::CarryRules;
pub use briefs::Brief;
pub use endings::Endings;
pub use series::Series;

/// A game of the catalogue, with its types erased. The app has one implementation, so nothing is compiled twice.
pub trait GameEntry: 'static {
    /// A match of any game.
    type Match;

    /// The game's id, which is in its keys.
    fn id(&self) -> &'static str;
    /// Whether its code is here. Until it is, nothing may be done that deals or loads a match of it.
    fn is_fetched(&self) -> bool;
    /// How the game treats what it carries from match to match.
    fn carry_rules(&self) -> CarryRules;
    /// See [`engine::Referee::new`].
    fn deal(&self, setup: Setup, seed: u64) -> Result<Self::Match, BadSetup>;
    /// See [`engine::Referee::load`].
    fn load(&self, save: &str) -> Result<Self::Match, LoadError>;
    /// See [`engine::AnyReferee::save`].
    fn save(of: &Self::Match) -> String;
    /// See [`engine::AnyReferee::summary`].
    fn summary(of: &Self::Match) -> Summary;
    /// See [`engine::AnyReferee::finished`].
    fn finished(of: &Self::Match) -> Option<Finished>;
    /// Asks a match all that the catalogue will. A crash there would have no save to blame, and so would never end.
    fn probe(of: &Self::Match);
}

/// The matches in a storage, at one moment.
pub struct Saves<'a, G: GameEntry> {
    /// Where they are.
    pub storage: &'a Storage,
    /// The catalogue. Matches of any other game are left alone.
    pub games: &'static [G],
    /// The date, in milliseconds since 1970.
    pub now: u64,
    /// See [`Roster::load`].
    pub id_seed: u64,
}

/// A stored match, loaded.
pub struct SavedMatch<G: GameEntry, M = <G as GameEntry>::Match> {
    /// What it is a match of.
    pub game: &'static G,
    /// Its key in storage.
    pub key: String,
    /// The slot that `key` names.
    pub slot: Slot,
    /// When it was dealt if it is open, and otherwise when it left that place; 0 if that isn't known.
    pub date: u64,
    /// The match itself, or what is known of it.
    pub loaded: M,
}

/// What it takes to undo a dismissal. It has the match's text, since the stored copy may be dropped for space.
pub struct Dismissal {
    game: &'static str,
    from: String,
    to: String,
    text: String,
}

impl<G: GameEntry> SavedMatch<G> {
    /// Whether the match has ended.
    pub fn is_over(&self) -> bool {
        G::summary(&self.loaded).outcome.is_some()
    }
}

/// The key of the match that a game's route opens.
pub fn open_key(game: &impl GameEntry) -> String {
    Slot::Open.key(game.id(), 0)
}

/// The key of a game's [practice](Setup::practice) match.
pub fn practice_key(game: &impl GameEntry) -> String {
    format!("{}{}", slots::PRACTICE, game.id())
}

/// Drops past matches, oldest first, for as long as something else is waiting to be stored.
pub fn free_space(storage: &Storage) {
    for key in storage.past_keys().iter().rev() {
        if storage.health().needs_space {
            remove(storage, key);
        }
    }
}

impl<G: GameEntry> Saves<'_, G> {
    /// The game that a key belongs to, if it is a match's.
    pub fn game_of(&self, key: &str) -> Option<&'static G> {
        let (_, id) = Slot::of(key)?;
        self.games.iter().find(|game| game.id() == id)
    }

    /// Loads a match. One that can't be loaded, or keeps crashing the app, goes to quarantine.
    pub fn load(&self, game: &G, key: &str) -> Option<G::Match> {
        let text = self.storage.get(key)?;
        let loaded = if crashes::keeps_crashing(self.storage, key) {
            crashes::forgive(self.storage, key);
            Err(Reason::Damaged)
        } else {
            crashes::suspect(self.storage, Some(key));
            let loaded = game.load(&text).inspect(G::probe);
            crashes::suspect(self.storage, None);
            loaded.map_err(Reason::from)
        };
        loaded.map_err(|reason| quarantine::put(self.storage, key, &text, reason)).ok()
    }

    /// The open matches and those that they displaced, of one game or of all, latest first.
    pub fn in_play(&self, only: Option<&G>) -> Vec<SavedMatch<G>> {
        self.load_all(self.keys(only, |slot| !slot.is_past()))
    }

    /// The matches that are over or were dismissed, latest first.
    pub fn past(&self, only: Option<&G>) -> Vec<SavedMatch<G>> {
        let mut keys = self.keys(only, |slot| slot != Slot::Previous);
        // Another tab may have just stored a match of a game that this one hasn't fetched.
        keys.retain(|key| self.game_of(key).is_some_and(G::is_fetched));
        let mut past = self.load_all(keys);
        past.retain(|saved| saved.slot.is_past() || saved.is_over());
        past
    }

    /// Whether a past match is stored, besides any open one that is over. None is loaded to tell.
    pub fn has_past(&self, only: Option<&G>) -> bool {
        !self.keys(only, Slot::is_past).is_empty()
    }

    /// Deals a new match and makes it its game's open one. The players bring their tally and records.
    pub fn deal(&self, game: &'static G, mut setup: Setup, seed: u64) -> Result<(), BadSetup> {
        let mut series = self.series(game);
        series.prepare(&mut setup);
        let dealt = game.deal(setup, seed)?;
        self.put_open(game, &G::save(&dealt));
        series.note_deal();
        if let Some(mut roster) = Roster::load(self.storage, self.id_seed) {
            roster.note_deal(&G::summary(&dealt).setup.players);
            roster.store(self.storage);
        }
        Ok(())
    }

    /// Stores a [practice](Setup::practice) match, in the place of any game's earlier one.
    pub fn store_practice(&self, game: &G, save: &str) {
        self.storage.keys(slots::PRACTICE).iter().for_each(|key| remove(self.storage, key));
        self.storage.set(&practice_key(game), Some(save));
    }

    /// Makes the match at `key` its game's open one.
    pub fn bring_back(&self, game: &'static G, key: &str) {
        let Some(text) = self.storage.get(key).filter(|_| key != open_key(game)) else { return };
        if !self.put_open(game, &text) {
            // Removing the match here, while it is open only in memory, would lose it.
            self.storage.freeze(key, &open_key(game));
        }
        remove(self.storage, key);
    }

    /// Makes a quarantined match its game's open one, and returns whether it loaded. An update may have mended
    /// what crashed, or caught up with a newer save.
    pub fn retry(&self, game: &'static G, quarantined: &Quarantined) -> bool {
        let Ok(loaded) = game.load(&quarantined.text(self.storage)) else { return false };
        self.put_open(game, &G::save(&loaded));
        // While storage is in trouble, the quarantined copy may be the only one that will last.
        if self.storage.health().trouble.is_none() {
            quarantined.delete(self.storage);
        }
        true
    }

    /// Puts an unfinished match among the past ones.
    pub fn dismiss(&self, game: &'static G, key: &str) -> Option<Dismissal> {
        let (text, to) = (self.storage.get(key)?, self.vacancy(game.id(), Slot::Dismissed));
        if key == open_key(game) {
            self.series(game).store();
        }
        self.storage.set(&to, Some(&text));
        remove(self.storage, key);
        self.drop_surplus();
        Some(Dismissal { game: game.id(), from: key.into(), to, text })
    }

    /// Undoes a dismissal. Returns the key that the match has now: another tab may have taken its own.
    pub fn undo_dismissal(&self, Dismissal { game, from, to, text }: &Dismissal) -> String {
        let home = if self.storage.get(from).is_none() { from.clone() } else { self.vacancy(game, Slot::Previous) };
        if !self.storage.set(&home, Some(text)) {
            self.storage.freeze(to, &home);
        }
        remove(self.storage, to);
        home
    }

    /// Stores a game's open match, and keeps the one that was open. Returns whether the new one will outlive the page.
    fn put_open(&self, game: &'static G, text: &str) -> bool {
        let key = open_key(game);
        if let Some(displaced) = self.load(game, &key) {
            self.series(game).store();
            let is_over = G::summary(&displaced).outcome.is_some();
            let copy = self.vacancy(game.id(), if is_over { Slot::Finished } else { Slot::Previous });
            if !self.storage.set(&copy, Some(&G::save(&displaced))) && !is_over {
                self.storage.freeze(&key, &copy);
            }
            self.drop_surplus();
        }
        crashes::forgive(self.storage, &key);
        self.storage.set(&key, Some(text))
    }

    fn keys(&self, only: Option<&G>, wanted: fn(Slot) -> bool) -> Vec<String> {
        let is_wanted = |(slot, id): (Slot, &str)| wanted(slot) && only.is_none_or(|game| game.id() == id);
        let slots = Slot::ALL.into_iter().filter(|&slot| wanted(slot));
        let mut keys: Vec<String> = slots.flat_map(|slot| self.storage.keys(slot.name())).collect();
        keys.retain(|key| Slot::of(key).is_some_and(is_wanted));
        keys
    }

    fn load_all(&self, keys: Vec<String>) -> Vec<SavedMatch<G>> {
        self.list(keys, &mut |game, key| self.load(game, key))
    }

    /// The matches at these keys, latest first, as `load` gives them.
    fn list<M>(&self, keys: Vec<String>, load: &mut dyn FnMut(&G, &str) -> Option<M>) -> Vec<SavedMatch<G, M>> {
        let mut all: Vec<SavedMatch<G, M>> = Vec::new();
        for key in keys {
            let (Some(game), Some((slot, _))) = (self.game_of(&key), Slot::of(&key)) else { continue };
            let Some(loaded) = load(game, &key) else { continue };
            let date = if slot == Slot::Open { self.last_dealt(game) } else { slots::number(&key) };
            // An open match that was brought back was dealt before the one that it displaced, and still goes first.
            let is_ahead = |other: &SavedMatch<G, M>| {
                other.date >= date || (other.game.id() == game.id() && other.slot == Slot::Open)
            };
            let place = all.iter().rposition(is_ahead).map_or(0, |index| index + 1);
            all.insert(place, SavedMatch { game, key, slot, date, loaded });
        }
        all
    }

    fn drop_surplus(&self) {
        let bytes = |key: &str| self.storage.get(key).map_or(0, |text| text.len());
        slots::surplus(self.keys(None, Slot::is_past), &bytes).iter().for_each(|key| remove(self.storage, key));
    }

    fn vacancy(&self, game: &str, slot: Slot) -> String {
        slot.vacancy(game, self.now, &|key| self.storage.get(key).is_some())
    }
}

fn remove(storage: &Storage, key: &str) {
    storage.set(key, None);
    crashes::forgive(storage, key);
}
