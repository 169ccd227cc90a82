//! Starting a game, from set-up or as a rematch.

use std::cell::Cell;

use engine::{BadSetup, Setup};

use crate::contract::Entry;
use crate::platform::page;
use crate::store::evening::Evening;
use crate::store::{roster, saves};

thread_local! {
    static JUST_DEALT: Cell<bool> = const { Cell::new(false) };
}

/// Deals a new game and saves it, ready for the play route to open. The players bring their tally and records.
pub fn begin(game: &'static Entry, mut setup: Setup) -> Result<(), BadSetup> {
    let mut evening = Evening::of(game);
    evening.lead_up_to(&mut setup);
    let dealt = (game.deal)(setup, page::seed())?;
    saves::begin(game, &*dealt);
    evening.note_deal();
    roster::note_deal(&dealt.summary().setup.players);
    JUST_DEALT.set(true);
    Ok(())
}

/// Whether the game that is being opened was only just dealt, rather than resumed. It is true once.
pub fn take_just_dealt() -> bool {
    JUST_DEALT.take()
}
