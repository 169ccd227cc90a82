//! The sheet of past games: results to look at again, and dismissed games to take up after all.

use std::sync::Arc;

use icondata_lu::LuHistory;
use leptos::prelude::*;
use records::slots::Slot;

use super::gate;
use super::route::Route;
use super::saves::{self, SavedMatch, saves};
use crate::contract::Entry;
use crate::platform::{page, storage};
use crate::text;
use crate::ui::avatar::{Faces, Players};
use crate::ui::controls::{Icon, Round};
use crate::ui::sheet::Sheet;

/// Its button, for `only` one game or for all. It has words where there is room for them.
pub fn opener(only: Option<&'static Entry>, worded: bool) -> AnyView {
    let open = RwSignal::new(false);
    let button = match worded {
        true => view! {
            <button type="button" class="chip" on:click=move |_| open.set(true)><Icon icon=LuHistory /> {t!("past")}</button>
        }
        .into_any(),
        false => view! { <Round icon=LuHistory label=t!("past") on_tap=move || open.set(true) /> }.into_any(),
    };
    view! {
        {button}
        <Show when=move || open.get()>
            <Sheet title=t!("past") on_close=move || _ = open.try_set(false)>
                {cards(only)}
                <small>{t!("past-hint")}</small>
            </Sheet>
        </Show>
    }
    .into_any()
}

fn cards(only: Option<&'static Entry>) -> AnyView {
    let games = only.map_or_else(|| saves::readers(&storage::shared().keys("")), |game| vec![game]);
    gate::games(games, Arc::new(move || saves().past(only).into_iter().map(card).collect_view().into_any()))
}

fn card(saved: SavedMatch) -> AnyView {
    let SavedMatch { game, key, slot, date, loaded } = saved;
    let engine::Summary { setup, outcome, .. } = loaded.summary();
    let (title, players) = (game.title(&setup.preset), Players::new(setup.players));
    let winners = outcome.map(|outcome| outcome.winners).unwrap_or_default();
    let (faces, who) = match winners.len() {
        0 => (players.0.clone(), text::listed(players.all_names())),
        count => (
            winners.iter().map(|&seat| players.get(seat)).collect(),
            t!("result-winners", count = count, names = players.names(&winners)),
        ),
    };
    let notes = [(date > 0).then(|| page::moment(date)), (slot == Slot::Dismissed).then(|| t!("past-unfinished"))];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let open = move |_| match slot {
        Slot::Finished => Route::Result(game, date).go(),
        _ => carry_on(game, key.clone()),
    };
    view! {
        <button type="button" class="past" data-table=game.meta.id on:click=open>
            <span><b>{title}</b> " " <small>{who}</small> " " <small>{notes}</small></span>
            <Faces players=faces />
        </button>
    }
    .into_any()
}

/// Opens an unfinished match, whatever slot it is in.
pub fn carry_on(game: &'static Entry, key: String) {
    gate::then(vec![game], move || {
        saves().bring_back(game, &key);
        Route::Play(game).go();
    });
}
