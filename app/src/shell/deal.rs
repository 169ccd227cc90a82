//! Starting a game, from set-up or as a rematch.

use std::cell::Cell;

use engine::{BadSetup, Setup};

use super::saves::saves;
use crate::contract::Entry;
use crate::platform::page;

thread_local! {
    static JUST_DEALT: Cell<bool> = const { Cell::new(false) };
}

/// Deals a new game and saves it, ready for the play route to open. The players bring their tally and records.
pub fn begin(game: &'static Entry, setup: Setup) -> Result<(), BadSetup> {
    saves().deal(game, setup, page::seed())?;
    JUST_DEALT.set(true);
    Ok(())
}

/// Whether the game that is being opened was only just dealt, rather than resumed. It is true once.
pub fn take_just_dealt() -> bool {
    JUST_DEALT.take()
}
