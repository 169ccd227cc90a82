//! The drawings in `public/art` and the games' `art` folders, and in the page's sprites.

use leptos::prelude::*;

use crate::text;

/// A game's picture for the catalogue. One with letters in it finds its language in the address.
pub fn tile(game: &str) -> AnyView {
    unhurried(format!("art/tiles/{game}.svg#{}", text::language().code()))
}

/// A preset's picture for set-up.
pub fn preset(game: &str, preset: &str) -> AnyView {
    unhurried(format!("art/presets/{game}-{preset}.svg"))
}

/// A picture that is asked for only once it is in sight. Each is a document, which would hold the screen's paint up.
fn unhurried(address: String) -> AnyView {
    view! { <img loading="lazy" src=address alt="" draggable="false" /> }.into_any()
}

/// A picture from `public/art`. It has no alt text, since whatever it shows is said in words nearby.
pub fn picture(folder: &'static str, name: &str) -> AnyView {
    view! { <img class=format!("from-{folder}") src=format!("art/{folder}/{name}.svg") alt="" draggable="false" /> }
        .into_any()
}

/// Any picture of a sprite, as decoration.
#[component]
pub fn Sprite(#[prop(into)] id: String, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <span class=format!("sprite-art {class}") aria-hidden="true" inner_html=format!(r##"<svg><use href="#{id}"/></svg>"##) /> }
}
