//! The matches: each game's open one, those that it displaced, and those that are past.

use engine::LoadError;
use leptos::prelude::untrack;
use records::slots::{self, Slot};

use super::evening::{self, Evening};
use super::quarantine::{self, Reason};
use crate::contract::{AnyMatch, Entry, registry};
use crate::platform::{crash, page, storage};

/// A stored match.
pub struct Kept {
    pub game: &'static Entry,
    pub key: String,
    pub slot: Slot,
    /// When it was dealt if it is open, and otherwise when it left that place; 0 if that isn't known.
    pub date: u64,
    pub session: Box<dyn AnyMatch>,
}

/// What it takes to undo a dismissal. It has the text, since the stored copy may be dropped to make room.
pub struct Dismissal {
    game: &'static Entry,
    from: String,
    to: String,
    text: String,
}

impl Kept {
    pub fn is_over(&self) -> bool {
        self.session.summary().outcome.is_some()
    }
}

/// The key of the match that a game's route opens.
pub fn open_key(game: &Entry) -> String {
    Slot::Open.key(game.meta.id, 0)
}

/// The game that a key belongs to, if it is a save's.
pub fn game_of(key: &str) -> Option<&'static Entry> {
    let (_, id) = Slot::of(key)?;
    registry::all().iter().find(|game| game.meta.id == id)
}

/// Opens a save. One that can't be opened is set aside.
pub fn open(game: &Entry, key: &str) -> Option<Box<dyn AnyMatch>> {
    let text = storage::get(key)?;
    let reason = if crash::keeps_crashing(key) {
        crash::forgive(key);
        Reason::Damaged
    } else {
        crash::suspect(Some(key));
        // The catalogue asks these of every save, and a crash there with none to blame would never end.
        let loaded = (game.load)(&text).inspect(|session| _ = (session.summary(), session.progress()));
        crash::suspect(None);
        match loaded {
            Ok(session) => return Some(session),
            Err(LoadError::Newer) => Reason::Newer,
            Err(LoadError::Damaged(_)) => Reason::Damaged,
        }
    };
    quarantine::put(key, &text, reason);
    None
}

/// The open matches and those that they displaced, of one game or of all, latest first.
pub fn in_play(only: Option<&Entry>) -> Vec<Kept> {
    load(keys(only, |slot| !slot.is_past()))
}

/// The matches that are over or were dismissed, latest first.
pub fn past(only: Option<&Entry>) -> Vec<Kept> {
    let mut past = load(keys(only, |slot| slot != Slot::Previous));
    past.retain(|kept| kept.slot.is_past() || kept.is_over());
    past
}

/// Whether a past match is stored, besides any open one that is over. None is opened to tell.
pub fn has_past(only: Option<&Entry>) -> bool {
    !keys(only, Slot::is_past).is_empty()
}

fn keys(only: Option<&Entry>, wanted: fn(Slot) -> bool) -> Vec<String> {
    let is_wanted = |(slot, id): (Slot, &str)| wanted(slot) && only.is_none_or(|game| game.meta.id == id);
    let mut keys: Vec<String> =
        Slot::ALL.into_iter().filter(|&slot| wanted(slot)).flat_map(|slot| storage::keys(slot.name())).collect();
    keys.retain(|key| Slot::of(key).is_some_and(is_wanted));
    keys
}

fn load(keys: Vec<String>) -> Vec<Kept> {
    let mut all: Vec<Kept> = Vec::new();
    for key in keys {
        let (Some(game), Some((slot, _))) = (game_of(&key), Slot::of(&key)) else { continue };
        let Some(session) = open(game, &key) else { continue };
        let date = if slot == Slot::Open { evening::dealt(game) } else { slots::number(&key) };
        // One that was brought back was dealt before the one that it displaced, and still goes first.
        let is_ahead = |other: &Kept| other.date >= date || (other.game == game && other.slot == Slot::Open);
        let place = all.iter().rposition(is_ahead).map_or(0, |index| index + 1);
        all.insert(place, Kept { game, key, slot, date, session });
    }
    all
}

/// Makes `session` its game's open match. The one that was open is kept.
pub fn begin(game: &'static Entry, session: &dyn AnyMatch) {
    put_open(game, &session.save());
}

/// Makes the match at `key` its game's open one.
pub fn bring_back(game: &'static Entry, key: &str) {
    let Some(text) = storage::get(key).filter(|_| key != open_key(game)) else { return };
    if !put_open(game, &text) {
        // Half a move would lose it.
        storage::freeze(key, &open_key(game));
    }
    remove(key);
}

/// Returns whether it will outlive the page.
fn put_open(game: &'static Entry, text: &str) -> bool {
    let key = open_key(game);
    if let Some(displaced) = open(game, &key) {
        Evening::of(game).store();
        let is_over = displaced.summary().outcome.is_some();
        let copy = vacancy(game, if is_over { Slot::Finished } else { Slot::Previous });
        if !storage::set(&copy, Some(&displaced.save())) && !is_over {
            storage::freeze(&key, &copy);
        }
        drop_surplus();
    }
    crash::forgive(&key);
    storage::set(&key, Some(text))
}

/// Puts an unfinished match among the past ones.
pub fn dismiss(game: &'static Entry, key: &str) -> Option<Dismissal> {
    let (text, to) = (storage::get(key)?, vacancy(game, Slot::Dismissed));
    if key == open_key(game) {
        Evening::of(game).store();
    }
    storage::set(&to, Some(&text));
    remove(key);
    drop_surplus();
    Some(Dismissal { game, from: key.into(), to, text })
}

impl Dismissal {
    /// Returns the key that the match has now: another tab may have taken its own.
    pub fn undo(&self) -> String {
        let home =
            if storage::get(&self.from).is_none() { self.from.clone() } else { vacancy(self.game, Slot::Previous) };
        if !storage::set(&home, Some(&self.text)) {
            storage::freeze(&self.to, &home);
        }
        remove(&self.to);
        home
    }
}

/// Drops past matches, oldest first, for as long as something else is waiting to be stored.
pub fn make_room() {
    for key in slots::past(keys(None, Slot::is_past)).iter().rev() {
        if untrack(storage::wants_room) {
            remove(key);
        }
    }
}

/// Stores something that is refused when there is no room, in the place of past matches if need be. Those that
/// still fit stay, and all of them do if it is refused anyway. Returns whether it was stored.
pub fn ahead_of_past(offer: &dyn Fn() -> bool) -> bool {
    if offer() {
        return true;
    }
    let with_text = |key: String| storage::read_through(&key).map(|text| (key, text));
    let past: Vec<_> = slots::past(keys(None, Slot::is_past)).into_iter().filter_map(with_text).collect();
    past.iter().for_each(|(key, _)| _ = storage::write_through(key, None));
    let stored = offer();
    for (key, text) in &past {
        if !(if stored { storage::offer(key, text) } else { storage::write_through(key, Some(text)) }) {
            break;
        }
    }
    stored
}

fn drop_surplus() {
    let bytes = |key: &str| storage::get(key).map_or(0, |text| text.len());
    slots::surplus(keys(None, Slot::is_past), &bytes).iter().for_each(|key| remove(key));
}

fn remove(key: &str) {
    storage::set(key, None);
    crash::forgive(key);
}

fn vacancy(game: &Entry, slot: Slot) -> String {
    slot.vacancy(game.meta.id, page::date(), &|key| storage::get(key).is_some())
}
