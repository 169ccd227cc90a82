//! The drawings in `public/art`.

use leptos::prelude::*;

/// A game's picture for the catalogue.
pub fn tile(game: &str) -> AnyView {
    picture("tiles", game)
}

/// Decoration: whatever it shows is said in words nearby.
pub fn picture(folder: &'static str, name: &str) -> AnyView {
    view! { <img class=format!("from-{folder}") src=format!("art/{folder}/{name}.svg") alt="" draggable="false" /> }
        .into_any()
}
