//! A game's presets, options and their values, in words.

use engine::{OptionSpec, OptionValue, OptionValues, Preset};

use super::content::children;
use crate::contract::Entry;

/// A preset's name, and the line that says what it is.
pub fn preset(game: &Entry, preset: &Preset) -> (String, String) {
    (game.word(&format!("preset-{}", preset.id)), game.word(&format!("preset-{}-hint", preset.id)))
}

/// The options as sentences: every choice, and the switches that are on.
pub fn in_force(game: &Entry, values: &OptionValues) -> Vec<String> {
    game.meta.options.iter().filter_map(|option| sentence(game, option, values)).collect()
}

/// "Words in a game: 5". A switch that is off has none, nor has an option that means nothing beside these `values`.
fn sentence(game: &Entry, option: &OptionSpec, values: &OptionValues) -> Option<String> {
    match values.get(option.id).filter(|_| option.applies(&game.meta, values))? {
        OptionValue::Flag(on) => on.then(|| label(game, option)),
        chosen => {
            let dealt = value(game, option, &children::dealt(game, chosen));
            Some(t!("option-is", option = label(game, option), value = dealt.to_lowercase()))
        }
    }
}

pub fn label(game: &Entry, option: &OptionSpec) -> String {
    game.word(&format!("option-{}", option.id))
}

pub fn value(game: &Entry, option: &OptionSpec, value: &OptionValue) -> String {
    match value {
        OptionValue::Word(word) if word == "mixed" && children::are_here(game) => t!("content-level-children"),
        OptionValue::Word(word) => game.word(&format!("option-{}-{word}", option.id)),
        OptionValue::Number(number) => number.to_string(),
        _ => label(game, option),
    }
}
