//! A choice that takes the board's place: a colour, a suit, a player.

use leptos::html::Div;
use leptos::prelude::*;

/// A panel of choices. It takes the focus, since it comes before the hand in the page, where Tab wouldn't go next.
#[component]
pub fn Question(title: String, children: Children) -> impl IntoView {
    let panel = NodeRef::<Div>::new();
    Effect::new(move || _ = panel.get().map(|panel| panel.focus()));
    view! {
        <div node_ref=panel class="question" tabindex="-1" data-secret=super::screen::has_secrets()>
            <h2>{title}</h2>
            <div>{children()}</div>
        </div>
    }
}
