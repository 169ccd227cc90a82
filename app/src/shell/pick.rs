//! "Pick for us": one game that fits, and another at each tap.

use icondata_lu::LuDices;
use leptos::prelude::*;
use records::choosing::{self, Offer, Wishes};

use super::tile::tile;
use crate::store::{history, roster};
use crate::ui::controls::Icon;

/// The tiles' heading, with the button beside it. `shown` gives the offers that the filters let through, and is reactive.
pub fn heading(wishes: Memo<Wishes>, shown: Signal<Vec<Offer<'static>>>) -> AnyView {
    // One order for as long as the catalogue is open, so that no game comes twice before all have come.
    let seed = roster::seed();
    let turn = RwSignal::new(None::<usize>);
    let proposal = move || {
        let (turn, wishes, played) = (turn.get()?, wishes.get(), history::played_tonight());
        let picks = choosing::shortlist(shown.get(), wishes, &played, seed);
        let pick = picks.get(turn % picks.len().max(1));
        let caption = match pick {
            None => t!("pick-nothing"),
            Some(pick) if played.iter().any(|game| game == pick.meta.id) => t!("pick-all-played"),
            Some(_) if picks.len() == 1 => t!("pick-only"),
            Some(_) => t!("pick-again"),
        };
        Some(view! { {pick.and_then(|pick| tile(pick, wishes, true))} <small>{caption}</small> })
    };
    let next = move |_| turn.update(|turn| *turn = Some(turn.map_or(0, |turn| turn + 1)));
    let title =
        move || wishes.get().people.count().map_or_else(|| t!("tiles-any"), |count| t!("tiles-for", count = count));
    view! {
        <section class="game-pick">
            <h2>{title}</h2>
            <button type="button" class="chip" data-testid="pick" on:click=next><Icon icon=LuDices /> {t!("pick")}</button>
            <div aria-live="polite">{proposal}</div>
        </section>
    }
    .into_any()
}
