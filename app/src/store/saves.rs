//! Each game's match in progress, and the one that it displaced.

use std::rc::Rc;

use engine::LoadError;

use super::aside::{self, Reason};
use crate::games::Entry;
use crate::platform::{crash, storage};
use crate::shell::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Current,
    Previous,
}

pub fn key(game: &Entry, slot: Slot) -> String {
    match slot {
        Slot::Current => format!("save:{}", game.meta.id),
        Slot::Previous => format!("previous:{}", game.meta.id),
    }
}

/// Opens a save. One that can't be opened is set aside.
pub fn open(game: &Entry, slot: Slot) -> Option<Rc<dyn Session>> {
    let key = key(game, slot);
    let text = storage::get(&key)?;
    let reason = if crash::keeps_crashing(game.meta.id) {
        crash::forgive(game.meta.id);
        Reason::Damaged
    } else {
        crash::suspect(Some(game.meta.id));
        let loaded = (game.load)(&text);
        crash::suspect(None);
        match loaded {
            Ok(session) => return Some(session),
            Err(LoadError::Newer) => Reason::Newer,
            Err(LoadError::Damaged(_)) => Reason::Damaged,
        }
    };
    aside::put(&key, &text, reason);
    None
}

pub fn unfinished(game: &Entry, slot: Slot) -> Option<Rc<dyn Session>> {
    open(game, slot).filter(|session| session.waiting().outcome().is_none())
}

/// Makes `session` the game in progress. One that was unfinished stays recoverable.
pub fn begin(game: &Entry, session: &dyn Session) {
    if let Some(displaced) = unfinished(game, Slot::Current) {
        // Opened only so that an unreadable one is set aside rather than written over.
        open(game, Slot::Previous);
        if !storage::set(&key(game, Slot::Previous), Some(&displaced.save())) {
            storage::freeze(&key(game, Slot::Current));
        }
    }
    storage::set(&key(game, Slot::Current), Some(&session.save()));
    crash::forgive(game.meta.id);
}

/// Swaps the previous game with the one in progress.
pub fn bring_back(game: &Entry) {
    if let Some(previous) = open(game, Slot::Previous) {
        let displaced = unfinished(game, Slot::Current).map(|session| session.save());
        if !storage::set(&key(game, Slot::Current), Some(&previous.save())) {
            storage::freeze(&key(game, Slot::Previous));
        }
        storage::set(&key(game, Slot::Previous), displaced.as_deref());
    }
}
