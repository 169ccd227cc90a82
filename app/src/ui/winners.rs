//! The top of a result that has winners.

use engine::Seat;
use leptos::prelude::*;

use super::avatar::{Avatar, Players};
use super::card::Sprite;

/// With no `seats`, it is a draw.
#[component]
pub fn Winners(
    seats: Vec<Seat>,
    players: Players,
    #[prop(optional_no_strip)] headline: Option<String>,
) -> impl IntoView {
    view! {
        <div class="winners">
            {seats.iter().map(|&seat| view! { <Avatar player=players.get(seat) /> }).collect_view()}
            <Sprite id="trophy" />
        </div>
        <h2>{headline.unwrap_or_else(|| t!("cards-winners", count = seats.len(), names = players.names(&seats)))}</h2>
    }
}
