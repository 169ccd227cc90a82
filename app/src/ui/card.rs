//! Playing cards, drawn from the sprite in `app/art/cards.svg`.

use std::fmt::Write;
use std::hash::Hash;

use engine::kit::cards::{Card, Rank, Suit};
use engine::kit::twins::Twin;
use leptos::prelude::*;

use super::art::Sprite;
use super::card_words::{index, rank_id, spoken, suit_id, suit_word};

const BACK: &str = r##"<svg viewBox="0 0 100 142"><use href="#card-back"/></svg>"##;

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

fn face(card: Card) -> String {
    let (corner, middle) = match card.suit().map(suit_id) {
        None => {
            let colour = if card.is_red() { "red" } else { "black" };
            (stamp("joker-mark", 14.5, 18.0, 23.0), format!(r##"<use href="#joker-{colour}"/>"##))
        }
        Some(suit) => {
            let (rank, pip) = (card.rank(), format!("suit-{suit}"));
            let squeeze = if rank == Rank::Ten { r#" textLength="26" lengthAdjust="spacingAndGlyphs""# } else { "" };
            let corner =
                format!(r#"<text x="15" y="28"{squeeze}>{}</text>"#, index(rank)) + &stamp(&pip, 15.0, 42.0, 19.0);
            let middle = match rank.number() {
                Some(number) => pips(&pip, number),
                None if rank == Rank::Ace => stamp(&pip, 50.0, 71.0, 50.0),
                None => format!(r##"<use href="#{}-{suit}"/>"##, rank_id(rank)),
            };
            (corner, middle)
        }
    };
    format!(r#"<svg viewBox="0 0 100 142" aria-hidden="true">{middle}{corner}{}</svg>"#, upside_down(&corner))
}

/// A number card's pips, in the usual patterns: each is a half, the same half turned round, and perhaps an odd pip.
fn pips(pip: &str, number: u8) -> String {
    const LEFT: f32 = 38.0;
    const RIGHT: f32 = 62.0;
    let (half, odd): (&[(f32, f32)], _) = match number {
        2 | 3 => (&[(50.0, 32.0)], 71.0),
        4 | 5 => (&[(LEFT, 32.0), (RIGHT, 32.0)], 71.0),
        6 | 7 => (&[(LEFT, 30.0), (RIGHT, 30.0), (LEFT, 71.0)], 50.5),
        8 => (&[(LEFT, 30.0), (RIGHT, 30.0), (LEFT, 71.0), (50.0, 50.5)], 0.0),
        9 => (&[(LEFT, 23.0), (RIGHT, 23.0), (LEFT, 54.0), (RIGHT, 54.0)], 71.0),
        _ => (&[(LEFT, 23.0), (RIGHT, 23.0), (LEFT, 57.0), (RIGHT, 57.0), (50.0, 40.0)], 0.0),
    };
    let size = if number < 4 { 25.0 } else { 17.5 };
    let mut markup = String::new();
    for &(x, y) in half {
        // The middle row stands upright on both sides.
        let twin = if y == 71.0 { stamp(pip, RIGHT, y, size) } else { upside_down(&stamp(pip, x, y, size)) };
        let _ = write!(markup, "{}{twin}", stamp(pip, x, y, size));
    }
    if number % 2 == 1 {
        markup += &stamp(pip, 50.0, odd, size);
    }
    markup
}

/// The markup of a symbol from the sprite, 100 by 100, centred on `x` and `y`. Its shapes are copied, since a browser
/// takes several times as long over a `<use>`, and a card has a dozen.
pub fn stamp(id: &str, x: f32, y: f32, size: f32) -> String {
    let shapes = document().get_element_by_id(id).map(|symbol| symbol.inner_html());
    let shapes = shapes.unwrap_or_else(|| format!(r##"<use href="#{id}" width="100" height="100"/>"##));
    format!(r#"<g transform="translate({} {}) scale({})">{shapes}</g>"#, x - size / 2.0, y - size / 2.0, size / 100.0)
}

pub fn upside_down(markup: &str) -> String {
    format!(r#"<g transform="rotate(180 50 71)">{markup}</g>"#)
}
