//! Words that can be read across a compartment, and the pictures around them.

use engine::Seat;
use leptos::prelude::*;

use crate::ui::art;
use crate::ui::avatar::Players;
use crate::ui::winners::Winners;

/// The words needn't be in the app's language, and a screen reader has to know which they are in.
pub fn language(text: &str) -> &'static str {
    if text.chars().any(|letter| ('А'..='я').contains(&letter)) { "ru" } else { "en" }
}

/// A word's width in ordinary letters. By a plain count, "штаны" wouldn't fit on its line.
fn width(word: &str) -> f32 {
    let wide = word.to_lowercase().chars().filter(|&letter| "mwжмфшщыю".contains(letter)).count();
    let capitals = word.chars().filter(|letter| letter.is_uppercase()).count();
    word.chars().count() as f32 + (wide + capitals) as f32 / 3.0
}

/// Text as large as its box allows: the stylesheet goes by its longest word and its whole length.
pub fn big(text: &str) -> AnyView {
    let longest = text.split_whitespace().map(width).fold(1.0, f32::max);
    let style = format!("--longest:{longest:.1};--root:{:.1}", (text.chars().count().max(1) as f32).sqrt());
    view! { <p class="big" lang=language(text) style=style>{text.to_owned()}</p> }.into_any()
}

pub fn heading(title: String, hint: Option<String>) -> AnyView {
    view! { <header><h2>{title}</h2> {hint.map(|hint| view! { <small>{hint}</small> })}</header> }.into_any()
}

/// A secret that is out, and how it came out.
pub struct Revealed {
    pub caption: String,
    pub text: String,
    /// A story to read, rather than a word to show.
    pub long: bool,
}

pub fn revealed(Revealed { caption, text, long }: Revealed, players: &Players) -> AnyView {
    let text = if long {
        view! { <p lang=language(&text)>{text.clone()}</p> }.into_any()
    } else {
        super::word(&text, players)
    };
    view! { <div class="said" class:long=long tabindex=long.then_some(0)><small>{caption}</small> {text}</div> }
        .into_any()
}

/// The top of a result: the winners, or the game's picture if nobody won.
pub fn podium(game: &str, players: &Players, winners: &[Seat], headline: Option<String>) -> AnyView {
    view! {
        <div class="podium">
            {winners.is_empty().then(|| art::tile(game))}
            <Winners seats=winners.to_vec() players=players.clone() headline />
        </div>
    }
    .into_any()
}

/// A rules diagram: pictures side by side, each with a caption.
pub fn diagram(steps: Vec<(AnyView, String)>) -> AnyView {
    let step = |(picture, caption): (AnyView, String)| {
        view! { <figure><div aria-hidden="true">{picture}</div> <figcaption>{caption}</figcaption></figure> }
    };
    view! { <div class="talk-diagram">{steps.into_iter().map(step).collect_view()}</div> }.into_any()
}
