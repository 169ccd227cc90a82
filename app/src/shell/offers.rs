//! What [`records::choosing`] needs from this phone: the company, and each game's last set-up.

use engine::{Player, Setup};
use leptos::prelude::untrack;
use records::choosing::{Draft, Offer, Past, Wishes};

use crate::contract::{Entry, registry};
use crate::store::{self, history, roster, settings};

/// The people who are here, if anybody has said.
pub fn company() -> Vec<Player> {
    roster::stored().map(|roster| roster.members(roster.current)).unwrap_or_default()
}

/// An offer for every game, in the registry's order.
pub fn all(wishes: Wishes) -> Vec<Offer<'static>> {
    let company = company();
    registry::all().iter().map(|game| Offer::new(&game.meta, wishes, &past(game, &company))).collect()
}

/// The game of an offer that [`all`] made.
pub fn game(offer: &Offer) -> Option<&'static Entry> {
    registry::all().iter().find(|game| game.meta.id == offer.meta.id)
}

/// What a game's set-up opens on.
pub fn setup(game: &'static Entry, wishes: Wishes) -> Setup {
    Offer::new(&game.meta, wishes, &past(game, &company())).setup
}

/// Stores a choice that this `company` has made itself.
pub fn keep(game: &Entry, setup: &Setup, company: &[Player]) {
    let children = untrack(settings::get).children;
    store::write(&key(game), &Draft::new(&game.meta, setup, company).with_children(children));
}

/// Notes that this set-up has been dealt. A lesson isn't offered again to those who finish it.
pub fn note_dealt(game: &Entry, setup: &Setup) {
    Draft::after_lesson(&game.meta, setup).inspect(|draft| store::write(&key(game), draft));
}

fn past(game: &Entry, company: &[Player]) -> Past {
    let draft = store::read::<Draft>(&key(game));
    let are_newcomers = game.meta.presets.iter().any(|preset| preset.teaches)
        && !draft.as_ref().is_some_and(|draft| draft.is_by(company))
        && !history::has_played(game.meta.id, company);
    Past { draft, are_newcomers }
}

fn key(game: &Entry) -> String {
    format!("setup:{}", game.meta.id)
}
