//! The top of set-up: what the game is, and the ways to play it.

use engine::{OptionValues, Preset, Setup};
use leptos::prelude::*;
use records::choosing;

use super::options;
use super::seating::Seating;
use crate::contract::Entry;
use crate::shell::{option_words, tile};

/// The game's picture and line, and what the table that is set up should expect.
pub fn introduction(Seating { game, table, .. }: Seating, setup: RwSignal<Setup>) -> AnyView {
    let facts = move || {
        let (meta, setup, table) = (&game.meta, setup.read(), table.read());
        let seats = table.seats.len().clamp(*meta.seats.start(), *meta.seats.end());
        let passing = tile::passing(game, choosing::passing(meta, &setup, seats), Some(table.people()));
        tile::facts(
            Some(tile::seats(meta, meta.preset(&setup.preset))),
            choosing::minutes(meta, &setup, seats),
            passing,
        )
    };
    view! {
        <section class="game-intro">
            {tile::picture(game, None)}
            <p>{game.word("blurb")}</p>
            {facts}
        </section>
    }
    .into_any()
}

/// A card for each preset, and under them whatever options the chosen one features.
pub fn presets(game: &'static Entry, setup: RwSignal<Setup>) -> Option<AnyView> {
    if game.meta.presets.is_empty() {
        return None;
    }
    let chosen = Memo::new(move |_| setup.read().preset.clone());
    let own = StoredValue::new(OptionValues::new());
    let card = move |preset: &'static Preset| {
        let (name, line) = option_words::preset(game, preset);
        let line_id = format!("preset-{}", preset.id);
        view! {
            <button
                type="button"
                aria-describedby=line_id.clone()
                aria-pressed=move || (chosen.get() == preset.id).to_string()
                on:click=move |_| setup.write().choose_keeping(&game.meta, preset.id, &mut own.write_value())
            >
                {tile::picture(game, Some(preset))}
                <b>{name}</b>
                // The line describes the button, and is no part of its name.
                <small id=line_id.clone() aria-hidden="true">{line}</small>
            </button>
        }
    };
    let brought = move || game.brought_to(&setup.read()).map(|brought| view! { <p>{(brought.hint)()}</p> });
    let featured = move || {
        let preset = game.meta.preset(&chosen.get()).filter(|preset| !preset.featured.is_empty())?;
        let featured = game.meta.options.iter().filter(|option| preset.featured.contains(&option.id));
        Some(
            view! { <div class="panel">{featured.map(|option| options::control(game, option, setup)).collect_view()}</div> },
        )
    };
    let section = view! {
        <section class="presets">
            <div class="ways" role="group" aria-label=t!("setup-preset")>{game.meta.presets.iter().map(card).collect_view()}</div>
            {brought}
            {featured}
        </section>
    };
    Some(section.into_any())
}
