//! Playing cards on the screen.

use std::hash::Hash;

use engine::kit::cards::{Card, Suit};
use engine::kit::twins::Twin;
use leptos::prelude::*;

use super::art::Sprite;
use super::card_art::{BACK, face};
use super::card_words::{spoken, suit_id, suit_word};

/// A kind of card that can be shown, held and flown. A hand with copies in it holds [`Twin`]s.
pub trait Drawn: Copy + Eq + Hash + Send + Sync + 'static {
    /// The markup of its back.
    const BACK: &str = BACK;

    /// What `data-card` and `data-drop` call it. Copies share one name.
    fn name(self) -> String;

    fn picture(self) -> Picture;
}

#[derive(Clone)]
pub struct Picture {
    /// Its CSS class, besides `card`.
    pub class: &'static str,
    /// Its name for a screen reader.
    pub spoken: String,
    /// An `<svg>` of 100 by 142.
    pub markup: String,
}

impl Drawn for Card {
    fn name(self) -> String {
        self.to_string()
    }

    fn picture(self) -> Picture {
        Picture { class: if self.is_red() { "red" } else { "" }, spoken: spoken(self), markup: face(self) }
    }
}

impl<C: Drawn> Drawn for Twin<C> {
    const BACK: &str = C::BACK;

    fn name(self) -> String {
        self.card.name()
    }

    fn picture(self) -> Picture {
        self.card.picture()
    }
}

#[component]
pub fn Face<C: Drawn>(card: C) -> impl IntoView {
    face_view(card.name(), card.picture())
}

/// A card of any pack, ready to be drawn.
#[derive(Clone)]
pub struct Shown(String, Picture);

impl Shown {
    pub fn all<C: Drawn>(cards: impl IntoIterator<Item = C>) -> Vec<Shown> {
        cards.into_iter().map(|card| Shown(card.name(), card.picture())).collect()
    }

    pub fn view(self) -> AnyView {
        face_view(self.0, self.1)
    }
}

fn face_view(name: String, Picture { class, spoken, markup }: Picture) -> AnyView {
    view! { <span class=format!("card {class}") role="img" aria-label=spoken data-card=name inner_html=markup /> }
        .into_any()
}

#[component]
pub fn Back() -> impl IntoView {
    view! { <span class="card back" aria-hidden="true" inner_html=BACK /> }
}

/// A rules diagram: a few groups of cards, each with a caption.
pub fn examples(class: &str, examples: Vec<(AnyView, String)>) -> AnyView {
    let example = |(cards, caption): (AnyView, String)| view! { <figure><div>{cards}</div><figcaption>{caption}</figcaption></figure> };
    view! { <div class=format!("card-examples {class}")>{examples.into_iter().map(example).collect_view()}</div> }
        .into_any()
}

#[component]
pub fn SuitSign(suit: Suit) -> impl IntoView {
    view! {
        <span class="suit-sign" class:red=suit.is_red() role="img" aria-label=suit_word(suit)>
            <Sprite id=format!("suit-{}", suit_id(suit)) />
        </span>
    }
}
