//! A game being played: table → private → table, and then the result.

mod conductor;
mod dock;
mod hint;
mod news;
mod players;
mod rematch;
mod result;
mod screen;
mod seats;
mod session;
mod stage;
mod supply;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use engine::{BadSetup, NextStep, Setup, Viewer};
use leptos::prelude::*;
use records::slots::Slot;

pub use dock::Actions;
pub use screen::Play;
pub use session::{Session, deal, load};

use crate::games::Entry;
use crate::platform::page;
use crate::route::Route;
use crate::store::evening::Evening;
use crate::store::{roster, saves};
use crate::ui::screen::keyed;
use conductor::{Conductor, Handle};

thread_local! {
    /// Whether the next game to open was only just dealt, rather than resumed.
    static JUST_DEALT: Cell<bool> = const { Cell::new(false) };
    static OPEN: RefCell<Weak<Conductor>> = const { RefCell::new(Weak::new()) };
}

/// Deals a new game and saves it, ready for the play route to open. The players bring their tally and records.
pub fn begin(game: &'static Entry, mut setup: Setup) -> Result<(), BadSetup> {
    let mut evening = Evening::of(game);
    evening.lead_up_to(&mut setup);
    let session = (game.deal)(setup, page::seed())?;
    saves::begin(game, &*session);
    evening.note_deal();
    roster::note_deal(&session.setup().players);
    JUST_DEALT.set(true);
    Ok(())
}

/// If a secret is showing, goes to the table and returns true: Back mustn't leave from there.
pub fn put_down_instead() -> bool {
    let private = OPEN.with_borrow(Weak::upgrade).filter(|open| open.session.holder() != Viewer::Table);
    private.filter(|open| open.session.next_step() != NextStep::Over).inspect(|open| open.put_down()).is_some()
}

pub fn page(game: &'static Entry) -> AnyView {
    // Goes up when the save is replaced, by a rematch or by another tab.
    let opening = RwSignal::new(0);
    let reopen = move || _ = opening.try_update(|count| *count += 1);
    keyed(move || opening.get(), move |_| open(game, reopen))
}

/// The result of a match that another has since taken the place of.
pub fn past_result(game: &'static Entry, number: u64) -> AnyView {
    let Some(session) = saves::open(game, &Slot::Finished.key(game.meta.id, number)) else {
        Route::Catalog.go();
        return ().into_any();
    };
    result::of_past_match(game, &*session)
}

fn open(game: &'static Entry, reopen: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let Some(session) = saves::open(game, &saves::open_key(game)) else {
        Route::New(game).go();
        return ().into_any();
    };
    let conductor = Conductor::start(game, session, JUST_DEALT.take(), reopen);
    OPEN.set(Rc::downgrade(&conductor));
    let handle = Handle::new(conductor);

    // A screen is laid out for its seats, and for which of them are people's.
    let showing = |session: &dyn Session| {
        let players = session.setup().players;
        let people = players.iter().filter(|player| player.bot.is_none()).count();
        (session.next_step() != NextStep::Over).then(|| (session.holder(), players.len(), people))
    };
    keyed(
        move || handle.watch(showing),
        move |showing| match showing {
            Some((viewer, ..)) => stage::screen(handle, viewer),
            None => result::of_open_match(handle, reopen),
        },
    )
}
