//! The markup of a card's face and back. Each element costs a slow phone its style, layout and paint, so a card has
//! few: its pips are joined into two paths, and its figure is a picture from `public/art/cards`.

use std::cell::OnceCell;

use engine::kit::cards::{Card, Cards, Rank};
use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use web_sys::Element;

use super::card_words::{index, rank_id, suit_id};

pub const BACK: &str =
    r#"<svg viewBox="0 0 100 142"><image href="art/cards/back.svg" width="100" height="142"/></svg>"#;
const TURNED: &str = "rotate(180 50 71)";
/// How long the screen with the first card has to itself, before the other figures are fetched.
const FIGURES_AFTER_MS: u32 = 200;

thread_local! {
    /// A browser keeps a picture ready for as long as an element has it.
    static FIGURES: OnceCell<Vec<Element>> = const { OnceCell::new() };
}

pub fn face(card: Card) -> String {
    fetch_figures();
    let (corner, middle) = match card.suit().map(suit_id) {
        None => (stamp("joker-mark", 14.5, 18.0, 23.0), None),
        Some(suit) => {
            let (rank, pip) = (card.rank(), Pip::of(&suit));
            let squeeze = if rank == Rank::Ten { r#" textLength="26" lengthAdjust="spacingAndGlyphs""# } else { "" };
            let index = format!(r#"<text x="15" y="28"{squeeze}>{}</text>"#, index(rank));
            let pips = match rank.number() {
                Some(number) => Some(pip.pattern(number)),
                None => (rank == Rank::Ace).then(|| pip.at(&[(50.0, 71.0)], 50.0, "")),
            };
            (index + &pip.at(&[(15.0, 42.0)], 19.0, ""), pips)
        }
    };
    let middle = middle.unwrap_or_else(|| format!(r#"<image href="{}" width="100" height="142"/>"#, figure(card)));
    format!(r#"<svg viewBox="0 0 100 142" aria-hidden="true">{middle}{corner}{}</svg>"#, upside_down(&corner))
}

/// The address of a court's or a Joker's picture.
fn figure(card: Card) -> String {
    match card.suit() {
        Some(suit) => format!("art/cards/{}-{}.svg", rank_id(card.rank()), suit_id(suit)),
        None => format!("art/cards/joker-{}.svg", if card.is_red() { "red" } else { "black" }),
    }
}

/// Gets every figure, once, so that no hand opens with a blank card in it.
fn fetch_figures() {
    FIGURES.with(|figures| {
        figures.get_or_init(|| {
            let ranks = [Rank::Jack, Rank::Queen, Rank::King, Rank::Joker];
            let cards = ranks.into_iter().flat_map(|rank| Cards::of_rank(rank).iter());
            cards.filter_map(|card| fetch_later(figure(card))).collect()
        });
    });
}

fn fetch_later(address: String) -> Option<Element> {
    let picture = document().create_element("img").ok()?;
    let waiting = picture.clone();
    Timeout::new(FIGURES_AFTER_MS, move || _ = waiting.set_attribute("src", &address)).forget();
    Some(picture)
}

/// The outline of a suit's pip from the sprite, in a box of 100.
struct Pip(String);

impl Pip {
    fn of(suit: &str) -> Pip {
        let path = document().get_element_by_id(&format!("suit-{suit}")).and_then(|pip| pip.first_element_child());
        Pip(path.and_then(|path| path.get_attribute("d")).unwrap_or_default())
    }

    /// One path, with a pip centred on each of the `places`.
    fn at(&self, places: &[(f32, f32)], size: f32, turn: &str) -> String {
        let scale = size / 100.0;
        let pip = |&(x, y): &(f32, f32)| format!("M{} {}{}", x / scale - 50.0, y / scale - 50.0, self.0);
        format!(r#"<path transform="{turn} scale({scale})" d="{}"/>"#, places.iter().map(pip).collect::<String>())
    }

    /// A number card's pips, in the usual patterns: a half, the same half turned round, and those that have no twin.
    fn pattern(&self, number: u8) -> String {
        const LEFT: f32 = 38.0;
        const RIGHT: f32 = 62.0;
        let (half, odd): (&[(f32, f32)], _) = match number {
            2 | 3 => (&[(50.0, 32.0)], 71.0),
            4 | 5 => (&[(LEFT, 32.0), (RIGHT, 32.0)], 71.0),
            6 | 7 => (&[(LEFT, 30.0), (RIGHT, 30.0)], 50.5),
            8 => (&[(LEFT, 30.0), (RIGHT, 30.0), (50.0, 50.5)], 0.0),
            9 => (&[(LEFT, 23.0), (RIGHT, 23.0), (LEFT, 54.0), (RIGHT, 54.0)], 71.0),
            _ => (&[(LEFT, 23.0), (RIGHT, 23.0), (LEFT, 57.0), (RIGHT, 57.0), (50.0, 40.0)], 0.0),
        };
        let mut upright = half.to_vec();
        if (6..=8).contains(&number) {
            upright.extend([(LEFT, 71.0), (RIGHT, 71.0)]);
        }
        if number % 2 == 1 {
            upright.push((50.0, odd));
        }
        let size = if number < 4 { 25.0 } else { 17.5 };
        self.at(&upright, size, "") + &self.at(half, size, TURNED)
    }
}

/// The markup of a symbol from the sprite, 100 by 100, centred on `x` and `y`. Its shapes are copied, since a browser
/// takes several times as long over a `<use>`.
pub fn stamp(id: &str, x: f32, y: f32, size: f32) -> String {
    let shapes = document().get_element_by_id(id).map(|symbol| symbol.inner_html()).unwrap_or_default();
    format!(r#"<g transform="translate({} {}) scale({})">{shapes}</g>"#, x - size / 2.0, y - size / 2.0, size / 100.0)
}

pub fn upside_down(markup: &str) -> String {
    format!(r#"<g transform="{TURNED}">{markup}</g>"#)
}
