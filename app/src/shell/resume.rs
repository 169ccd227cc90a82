//! The way back into a game that was left unfinished.

use icondata_lu::{LuHistory, LuPlay};
use leptos::prelude::*;

use super::Session;
use crate::games::Entry;
use crate::route::Route;
use crate::store::saves::{self, Slot};
use crate::ui::avatar::Players;
use crate::ui::controls::Icon;

pub fn current(game: &'static Entry) -> Option<AnyView> {
    let session = saves::unfinished(game, Slot::Current)?;
    let card = view! {
        <a class="resume" data-table=game.meta.id href=Route::Play(game).href()>
            <span>
                <b>{game.title(&session.setup().preset)}</b>
                <small>{summary(&*session)}</small>
            </span>
            <span class="round" role="img" aria-label=t!("resume")><Icon icon=LuPlay /></span>
        </a>
    };
    Some(card.into_any())
}

/// The game that a new one displaced.
pub fn previous(game: &'static Entry) -> Option<AnyView> {
    let session = saves::unfinished(game, Slot::Previous)?;
    let bring_back = move |_| {
        saves::bring_back(game);
        Route::Play(game).go();
    };
    let card = view! {
        <button type="button" class="resume earlier" on:click=bring_back>
            <span>
                <b>{t!("resume-previous")}</b>
                <small>{game.title(&session.setup().preset)} " · " {summary(&*session)}</small>
            </span>
            <span class="round"><Icon icon=LuHistory /></span>
        </button>
    };
    Some(card.into_any())
}

fn summary(session: &dyn Session) -> String {
    match session.waiting().prompts().first().and_then(|prompt| prompt.seat) {
        Some(seat) => {
            t!("resume-turn", name = Players(session.setup().players).name(seat), progress = session.progress())
        }
        None => session.progress(),
    }
}
