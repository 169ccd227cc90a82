//! Each game's match in progress, and the one that it displaced.

use std::rc::Rc;

use engine::LoadError;

use super::aside::{self, Reason};
use crate::games::{self, Entry};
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

/// The game that a key belongs to, if it is a save's.
pub fn game_of(saved_at: &str) -> Option<&'static Entry> {
    games::all().iter().find(|game| [Slot::Current, Slot::Previous].iter().any(|&slot| key(game, slot) == saved_at))
}

/// Opens a save. One that can't be opened is set aside.
pub fn open(game: &Entry, slot: Slot) -> Option<Rc<dyn Session>> {
    let key = key(game, slot);
    let text = storage::get(&key)?;
    let reason = if crash::keeps_crashing(&key) {
        crash::forgive(&key);
        Reason::Damaged
    } else {
        crash::suspect(Some(&key));
        // The catalogue asks these of every save, and a crash there with none to blame would never end.
        let loaded = (game.load)(&text).inspect(|session| _ = (session.waiting(), session.progress()));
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
    let (current, previous) = (key(game, Slot::Current), key(game, Slot::Previous));
    if let Some(displaced) = unfinished(game, Slot::Current) {
        // A deal made by mistake mustn't push out the real game that it displaced.
        let keep_previous = unfinished(game, Slot::Previous).is_some() && displaced.is_untouched();
        if !keep_previous && !storage::set(&previous, Some(&displaced.save())) {
            storage::freeze(&current, &previous);
        }
    }
    storage::set(&current, Some(&session.save()));
    crash::forgive(&current);
}

/// Swaps the previous game with the one in progress.
pub fn bring_back(game: &Entry) {
    let Some(wanted) = open(game, Slot::Previous) else { return };
    let (current, previous) = (key(game, Slot::Current), key(game, Slot::Previous));
    let displaced = unfinished(game, Slot::Current).map(|session| session.save());
    if !storage::set(&current, Some(&wanted.save())) {
        // Half a swap would lose one of the two.
        storage::freeze(&previous, &current);
        if displaced.is_some() {
            storage::freeze(&current, &previous);
        }
    }
    storage::set(&previous, displaced.as_deref());
    crash::forgive(&current);
}
