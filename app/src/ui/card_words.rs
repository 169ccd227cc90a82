//! Playing cards in words: in a sentence, in a corner, and for a screen reader.

use engine::kit::cards::{Card, Cards, Rank, Suit};
use leptos::prelude::*;

/// Keeps phones from drawing a suit sign as an emoji.
const AS_TEXT: char = '\u{fe0e}';

/// A card as it is written in a sentence: "10♦".
pub fn written(card: Card) -> String {
    card.suit().map_or_else(|| spoken(card), |suit| chip(&index(card.rank()), sign(suit)))
}

/// As in a sentence: "hearts♥".
pub fn written_suit(suit: Suit) -> String {
    chip(&suit_word(suit), sign(suit))
}

fn sign(suit: Suit) -> char {
    match suit {
        Suit::Spades => '♠',
        Suit::Hearts => '♥',
        Suit::Clubs => '♣',
        Suit::Diamonds => '♦',
    }
}

/// A word and a sign, which a [`Sentence`] draws as a tiny card.
pub fn chip(word: &str, sign: char) -> String {
    format!("{word}{sign}{AS_TEXT}")
}

pub fn suit_word(suit: Suit) -> String {
    t!("suit", suit = suit_id(suit))
}

/// A sentence, with each [`written`] card in it drawn as a tiny card.
#[component]
pub fn Sentence(text: String) -> impl IntoView {
    let piece = |piece: &str| {
        let card = piece.strip_suffix(AS_TEXT).map(|words| words.rfind([' ', '(']).map_or(0, |before| before + 1));
        let (words, card) = piece.split_at(card.unwrap_or(piece.len()));
        // An opening bracket stays on its card's line.
        let (words, bracket) = words.strip_suffix('(').filter(|_| !card.is_empty()).map_or((words, ""), |it| (it, "("));
        let card = (!card.is_empty()).then(|| {
            let sign = card.chars().nth_back(1).map(String::from);
            view! {
                <span class="unbroken">
                    {bracket}
                    <span class="named-card" class:red=card.contains(['♥', '♦']) data-sign=sign>{card.to_owned()}</span>
                </span>
            }
        });
        (words.to_owned(), card)
    };
    text.split_inclusive(AS_TEXT).map(piece).collect_view()
}

pub fn all_written(cards: Cards) -> String {
    cards.iter().map(written).collect::<Vec<_>>().join(", ")
}

/// A card's name in full: "ten of diamonds".
pub(super) fn spoken(card: Card) -> String {
    match card.suit() {
        Some(suit) => t!("card", rank = t!("rank", rank = rank_id(card.rank())), suit = suit_id(suit)),
        None if card.is_red() => t!("joker-red"),
        None => t!("joker-black"),
    }
}

/// A rank as it is printed in a card's corner.
pub fn index(rank: Rank) -> String {
    t!("rank-index", rank = rank_id(rank))
}

pub(super) fn rank_id(rank: Rank) -> String {
    match rank.number() {
        Some(number) => number.to_string(),
        None => format!("{rank:?}").to_lowercase(),
    }
}

pub(super) fn suit_id(suit: Suit) -> String {
    format!("{suit:?}").to_lowercase()
}
