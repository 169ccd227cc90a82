//! The app's words, from `public/text` and the games' `text` folders. The build makes a file for each language
//! to start with, and one that comes with each game.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::platform::{assets, page};

/// A message in the current language: `t!("cards", count = 3)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(&$key, vec![$((stringify!($name), $value.into())),*])
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Ru,
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Language::En => "en",
            Language::Ru => "ru",
        }
    }

    /// The first of the browser's languages that we speak.
    pub fn of_browser() -> Language {
        let spoken = |tag: &String| [Language::En, Language::Ru].into_iter().find(|ours| tag.starts_with(ours.code()));
        page::languages().iter().find_map(spoken).unwrap_or(Language::En)
    }
}

thread_local! {
    static LOADED: RefCell<Option<(Language, FluentBundle<FluentResource>)>> = const { RefCell::new(None) };
    /// The games whose words are loaded.
    static GAMES: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Switches to a language. If its files can't be had, the one in use stays.
pub async fn load(language: Language) -> Option<()> {
    let mut bundle = FluentBundle::new(vec![language.code().parse().ok()?]);
    // Both languages run left to right, and some fonts draw the isolation marks.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource(language.code().into()).await?);
    // Another game may be loaded meanwhile, so the list is read afresh each time.
    for game in (0..).map_while(|index| GAMES.with_borrow(|games| games.get(index).copied())) {
        bundle.add_resource_overriding(resource(format!("{}/{game}", language.code())).await?);
    }
    LOADED.set(Some((language, bundle)));
    Some(())
}

/// Adds a game's words, in whichever language is in use by the time that they come.
pub async fn load_game(game: &'static str) -> Option<()> {
    while !GAMES.with_borrow(|games| games.contains(&game)) {
        let asked = language();
        let words = resource(format!("{}/{game}", asked.code())).await?;
        if asked == language() {
            LOADED
                .with_borrow_mut(|loaded| loaded.as_mut().map(|(_, bundle)| bundle.add_resource_overriding(words)))?;
            GAMES.with_borrow_mut(|games| games.push(game));
        }
    }
    Some(())
}

async fn resource(name: String) -> Option<FluentResource> {
    FluentResource::try_new(assets::words(&name).await?).ok()
}

pub fn language() -> Language {
    LOADED.with_borrow(|loaded| loaded.as_ref().map_or(Language::En, |(language, _)| *language))
}

/// "One, two and three".
pub fn listed(items: Vec<String>) -> String {
    match items.as_slice() {
        [first @ .., last] if !first.is_empty() => t!("names-and", first = first.join(", "), last = last),
        _ => items.concat(),
    }
}

pub fn has(key: &str) -> bool {
    LOADED.with_borrow(|loaded| loaded.as_ref().is_some_and(|(_, bundle)| bundle.has_message(key)))
}

/// Use [`t!`]. A gap is logged as an error, which fails whichever browser test meets it.
pub fn message(key: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> String {
    let args = FluentArgs::from_iter(args);
    let mut errors = Vec::new();
    let text = LOADED.with_borrow(|loaded| {
        let (_, bundle) = loaded.as_ref()?;
        Some(bundle.format_pattern(bundle.get_message(key)?.value()?, Some(&args), &mut errors).into_owned())
    });
    if text.is_none() || !errors.is_empty() {
        leptos::logging::error!("the message `{key}` is missing, or lacks an argument");
    }
    text.unwrap_or_else(|| key.into())
}
