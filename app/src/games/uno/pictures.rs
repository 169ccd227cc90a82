//! Last Card where nobody is playing: its tile, its rules diagram and its ending.

use engine::Outcome;
use engine::games::uno::{Pile, View};
use leptos::prelude::*;

use super::scores::Scores;
use crate::ui::avatar::Players;
use crate::ui::card::Face;
use crate::ui::winners::Winners;

pub fn tile() -> AnyView {
    view! { <span class="fan-tile uno-tile">{faces("B+2 GR YS R1 W")}</span> }.into_any()
}

pub fn diagram() -> AnyView {
    let example =
        |cards, caption: String| view! { <figure><div>{faces(cards)}</div><figcaption>{caption}</figcaption></figure> };
    view! {
        <div class="uno-diagram">
            {example("R7 R2", t!("uno-diagram-colour"))}
            {example("R7 B7", t!("uno-diagram-sign"))}
            {example("R7 W", t!("uno-diagram-wild"))}
        </div>
    }
    .into_any()
}

pub fn ending(table: &View, outcome: &Outcome, players: &Players) -> AnyView {
    let lost = (!table.board.options.winner_scores && !outcome.losers.is_empty())
        .then(|| view! { <p>{t!("uno-lost", names = players.names(&outcome.losers))}</p> });
    view! {
        <Winners seats=outcome.winners.clone() players=players.clone() />
        {lost}
        <Scores view=table.clone() players=players.clone() />
    }
    .into_any()
}

fn faces(names: &str) -> AnyView {
    names.parse::<Pile>().unwrap_or_default().iter().map(|&card| view! { <Face card /> }).collect_view().into_any()
}
