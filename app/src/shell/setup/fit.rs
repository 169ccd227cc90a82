//! What set-up says when the company and the game are of different sizes.

use leptos::prelude::*;

use super::seating::Seating;
use crate::shell::catalog;

/// How many are missing, and what can be done about it.
pub fn note(seating: Seating) -> AnyView {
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
    view! {
        <Show when=move || { missing.get() > 0 }>
            <div class="missing">
                <p>
                    <b>{move || t!("setup-missing", count = missing.get())}</b>
                    " "
                    <small>{t!("setup-missing-hint")}</small>
                </p>
                <div class="chips">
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
