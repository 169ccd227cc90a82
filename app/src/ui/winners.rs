//! The top of a result that has winners.

use engine::Seat;
use leptos::prelude::*;

use super::art::Sprite;
use super::avatar::{Avatar, Players};

/// The winners' pictures, a cup and a headline. With no `seats`, nobody has won, and there is no cup.
#[component]
pub fn Winners(
    seats: Vec<Seat>,
    players: Players,
    #[prop(optional_no_strip)] headline: Option<String>,
) -> impl IntoView {
    let face = |&seat: &Seat| view! { <Avatar player=players.get(seat) /> };
    let picture = (!seats.is_empty())
        .then(|| view! { <div class="winners">{seats.iter().map(face).collect_view()} <Sprite id="trophy" /></div> });
    view! {
        {picture}
        <h2>{headline.unwrap_or_else(|| who_won(&seats, &players))}</h2>
    }
}

/// The usual headline: the winners' names, or that it is a draw.
pub fn who_won(seats: &[Seat], players: &Players) -> String {
    t!("result-winners", count = seats.len(), names = players.names(seats))
}
