//! Starting a game, from set-up or as a rematch.

use std::cell::Cell;

use engine::{BadSetup, Setup};

use super::saves::saves;
use crate::contract::Entry;
use crate::platform::page;

thread_local! {
    static JUST_DEALT: Cell<bool> = const { Cell::new(false) };
    static IS_FIRST_GAME: Cell<bool> = const { Cell::new(false) };
}

/// Deals a new game and saves it, ready for the play route to open. The players bring their tally and records.
pub fn begin(game: &'static Entry, setup: Setup) -> Result<(), BadSetup> {
    IS_FIRST_GAME.set(match page::attribute("data-no-coaching") {
        Some(_) => saves().deal(game, setup, page::seed()).map(|()| false)?,
        None => saves().deal_with_coaching(game, setup, page::seed())?,
    });
    JUST_DEALT.set(true);
    // After a game they want the way back to it, tonight's leader or "Pick for us", which are all at the top.
    super::catalog_scroll::rewind();
    Ok(())
}

/// Whether the game that is being opened was only just dealt, rather than resumed. It is true once.
pub fn take_just_dealt() -> bool {
    JUST_DEALT.take()
}

/// Whether the game that is being opened was only just dealt to a company that is new to it. It is true once.
pub fn take_is_first_game() -> bool {
    IS_FIRST_GAME.take()
}

/// Has the game that is opened next count as only just dealt: it has waited behind its pictures, or is practice.
pub fn reopen_as_dealt() {
    JUST_DEALT.set(true);
}
