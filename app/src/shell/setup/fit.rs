//! What set-up says when the company and the game are of different sizes.

use engine::Setup;
use leptos::prelude::*;
use records::choosing::fewest_seats;

use super::seating::Seating;
use crate::shell::{catalog, option_words};

/// How many are missing, and what can be done about it.
pub fn note(seating: Seating, setup: RwSignal<Setup>) -> AnyView {
    let Seating { game, roster, table } = seating;
    let fillers = Memo::new(move |_| table.read().fillers());
    // No guest is offered for an empty seat while one of the company is sitting out.
    let missing = Memo::new(move |_| {
        let has_spare = fillers.get() == (0, 0) && !table.read().sitting_out(&roster.read()).is_empty();
        if has_spare { 0 } else { table.read().missing() }
    });
    let company = Memo::new(move |_| roster.with(|roster| roster.members(roster.current).len()));
    let fill_chip = move |label: String, with_bots: bool| {
        let is_taken = move || fillers.with(|&(guests, bots)| if with_bots { bots } else { guests } >= missing.get());
        let fill = move |_| seating.edit(|table, _| table.fill(with_bots.then(|| seating.level())));
        view! { <button type="button" class="chip" aria-pressed=move || is_taken().to_string() on:click=fill>{label}</button> }
    };
    let preset_chip = move || {
        let present = table.with(|table| table.limits.fewest - table.missing());
        let preset = game.meta.presets.iter().find(|preset| fewest_seats(&game.meta, Some(preset)) <= present)?;
        let choose = move |_| setup.write().choose(&game.meta, preset.id);
        let label = t!("setup-play-preset", preset = option_words::preset(game, preset).0);
        Some(view! { <button type="button" class="chip" data-testid="fitting-preset" on:click=choose>{label}</button> })
    };
    view! {
        <Show when=move || { missing.get() > 0 }>
            <div class="missing">
                <p>
                    <b>{move || t!("setup-missing", count = missing.get())}</b>
                    " "
                    <small>{t!("setup-missing-hint")}</small>
                </p>
                <div class="chips">
                    {preset_chip}
                    {fill_chip(t!("setup-guests"), false)}
                    {(!game.meta.bots.is_empty()).then(|| fill_chip(t!("setup-bots"), true))}
                    <Show when=move || { company.get() > 0 }>
                        <button type="button" class="chip" on:click=move |_| catalog::show_games_for(company.get())>
                            {move || t!("setup-games-for", count = company.get())}
                        </button>
                    </Show>
                </div>
            </div>
        </Show>
    }
    .into_any()
}

/// For the start button, which is always in view: how the table differs from the company. Reactive.
pub fn difference(Seating { roster, table, .. }: Seating) -> Option<String> {
    let (guests, bots) = table.read().fillers();
    let out = table.read().sitting_out(&roster.read()).len();
    let parts = [
        (guests > 0).then(|| t!("setup-with-guests", count = guests)),
        (bots > 0).then(|| t!("setup-with-bots", count = bots)),
        (out > 0).then(|| t!("setup-sit-out", count = out)),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(", ")).filter(|words| !words.is_empty())
}
