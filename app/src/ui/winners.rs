//! The top of a result that has winners.

use engine::Seat;
use leptos::prelude::*;

use super::avatar::{Avatar, Players};
use super::card::Sprite;

/// With no `seats`, it is a draw.
#[component]
pub fn Winners(seats: Vec<Seat>, players: Players) -> impl IntoView {
    view! {
        <div class="winners">
            {seats.iter().map(|&seat| view! { <Avatar player=players.get(seat) /> }).collect_view()}
            <Sprite id="trophy" />
        </div>
        <h2>{t!("cards-winners", count = seats.len(), names = players.names(&seats))}</h2>
    }
}
