//! The deck's looks, drawn from the sprite in `sprites.svg`, and its words.

use engine::games::uno::{Card, Colour, Sign};
use icondata_lu::LuPalette;
use leptos::prelude::*;

use crate::ui::art::Sprite;
use crate::ui::card::{Drawn, Picture};
use crate::ui::card_art::{stamp, upside_down};
use crate::ui::card_words::chip;
use crate::ui::hand_order::{BySuit, Ranked};

impl Drawn for Card {
    const BACK: &str =
        r#"<svg viewBox="0 0 100 142"><image href="art/cards/uno-back.svg" width="100" height="142"/></svg>"#;

    fn name(self) -> String {
        self.to_string()
    }

    fn picture(self) -> Picture {
        let spoken = match self.colour() {
            Some(colour) => format!("{}, {}", sign_word(self.sign()), colour_word(colour)),
            None => t!("uno-wild", count = self.penalty()),
        };
        Picture { class: self.colour().map_or("uno-wild", id), spoken, markup: face(self) }
    }
}

impl Ranked for Card {
    const BY_SUIT: BySuit = (LuPalette, "uno-hand-order-colour");

    fn rank_order(self) -> u8 {
        match self.sign() {
            Sign::Number(number) => number,
            Sign::Skip => 10,
            Sign::Reverse => 11,
            Sign::DrawTwo => 12,
            Sign::Wild | Sign::WildFour => 13,
        }
    }
}

/// Names both the colour's shape in the sprite and its class in the stylesheet.
pub fn id(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "uno-red",
        Colour::Yellow => "uno-yellow",
        Colour::Green => "uno-green",
        Colour::Blue => "uno-blue",
    }
}

pub fn colour_word(colour: Colour) -> String {
    t!("uno-colour", colour = id(colour))
}

/// A colour's shape and name.
#[component]
pub fn Swatch(colour: Colour) -> impl IntoView {
    view! { <span class=format!("swatch {}", id(colour))><Sprite id=id(colour) /> {colour_word(colour)}</span> }
}

/// As in a sentence: "7●".
pub fn written(card: Card) -> String {
    chip(&sign_word(card.sign()), card.colour().map_or('★', shape))
}

/// As in a sentence: "red●".
pub fn written_colour(colour: Colour) -> String {
    chip(&colour_word(colour), shape(colour))
}

fn shape(colour: Colour) -> char {
    match colour {
        Colour::Red => '●',
        Colour::Yellow => '◆',
        Colour::Green => '▲',
        Colour::Blue => '■',
    }
}

fn sign_word(sign: Sign) -> String {
    match sign {
        Sign::Number(number) => number.to_string(),
        Sign::Skip => t!("uno-sign-skip"),
        Sign::Reverse => t!("uno-sign-reverse"),
        Sign::DrawTwo => "+2".into(),
        Sign::Wild => t!("uno-sign-wild"),
        Sign::WildFour => "+4".into(),
    }
}

fn face(card: Card) -> String {
    let sign = card.sign();
    let (corner, middle) = match card.colour().map(id) {
        Some(shape) => (
            mark(sign, 18.0, 20.0, 21.0) + &stamp(shape, 17.0, 42.0, 13.0),
            format!(
                r#"<g class="shape">{}</g><g class="sign">{}</g>"#,
                stamp(shape, 50.0, 71.0, 64.0),
                mark(sign, 50.0, 71.0, 30.0)
            ),
        ),
        None => (mark(sign, 18.0, 20.0, 21.0), stamp("uno-wild", 50.0, 71.0, 62.0)),
    };
    let body = r#"<rect x="4" y="4" width="92" height="134" rx="6"/>"#;
    format!(r#"<svg viewBox="0 0 100 142" aria-hidden="true">{body}{middle}{corner}{}</svg>"#, upside_down(&corner))
}

/// A card's sign, by its centre.
fn mark(sign: Sign, x: f32, y: f32, size: f32) -> String {
    let font = match sign {
        Sign::Skip => return stamp("uno-skip", x, y, size),
        Sign::Reverse => return stamp("uno-reverse", x, y, size),
        Sign::Wild => return stamp("uno-wild", x, y, size),
        Sign::Number(_) => size * 1.35,
        Sign::DrawTwo | Sign::WildFour => size,
    };
    format!(r#"<text x="{x}" y="{}" style="font-size:{font}px">{}</text>"#, y + font * 0.36, sign_word(sign))
}
