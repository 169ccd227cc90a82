//! Last Card where nobody is playing: its rules diagram and its ending.

use engine::Outcome;
use engine::games::uno::{Pile, View};
use leptos::prelude::*;

use super::scores::Scores;
use crate::ui::avatar::Players;
use crate::ui::card::{Face, examples};
use crate::ui::winners::Winners;

pub fn diagram() -> AnyView {
    let matches = vec![
        (faces("R7 R2"), t!("uno-diagram-colour")),
        (faces("R7 B7"), t!("uno-diagram-sign")),
        (faces("R7 W"), t!("uno-diagram-wild")),
    ];
    examples("uno-diagram", matches)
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
