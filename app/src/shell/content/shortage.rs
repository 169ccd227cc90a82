//! "Use only your lists", when the lists have too little for a game.

use engine::{Request, Setup};
use leptos::prelude::*;

use crate::contract::Entry;
use crate::store::lists;

/// What is wrong, and the label of a button for [`add_built_in`]; reactive.
pub fn of(request: &Request) -> Option<(String, String)> {
    let words = match lists::get().shortage(request).filter(|_| !request.is_pictured)? {
        0 => t!("lists-short-of-words"),
        have => t!("lists-short", count = request.count, have = have),
    };
    Some((words, t!("lists-add-built-in")))
}

/// Switches the built-in pack back on, if the lists are too short without it.
pub fn add_built_in(request: &Request) {
    if !request.is_pictured && lists::get().shortage(request).is_some() {
        lists::change(|lists| lists.set_alone(request.pack, false));
    }
}

/// Whether a game would run out of words at its first deal.
pub fn stops(game: &Entry, setup: &Setup) -> bool {
    (game.meta.largest_request)(&setup.options).is_some_and(|request| lists::get().shortage(&request).is_some())
}

/// Set-up's message, for as long as the lists are too short for the game.
pub fn in_setup(game: &'static Entry, setup: RwSignal<Setup>) -> AnyView {
    let message = move || {
        let request = (game.meta.largest_request)(&setup.read().options)?;
        let (words, label) = of(&request)?;
        Some(view! {
            <div class="problem shortage">
                <p role="alert">{words}</p>
                <button type="button" class="chip" on:click=move |_| add_built_in(&request)>{label}</button>
            </div>
        })
    };
    message.into_any()
}
