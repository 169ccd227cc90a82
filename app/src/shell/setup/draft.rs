//! The options that a game was last set up with.

use engine::{OptionValues, Pace, Setup};
use serde::{Deserialize, Serialize};

use crate::contract::Entry;
use crate::store::{self, roster};

#[derive(Serialize, Deserialize)]
struct Draft {
    preset: String,
    options: OptionValues,
    pace: Pace,
}

/// A set-up with no players yet. Whatever the game doesn't offer is left at its default.
/// Until something has been chosen, the preset is the first that the company is large enough for.
pub fn load(game: &Entry) -> Setup {
    let meta = &game.meta;
    let mut setup = Setup::new(meta, Vec::new());
    let Some(draft) = store::read::<Draft>(&key(game)) else {
        let named = roster::stored().filter(|roster| !roster.is_anonymous(roster.current));
        let people = named.map_or(usize::MAX, |roster| roster.members(roster.current).len());
        if let Some(preset) = meta.presets.iter().find(|preset| preset.fewest <= people) {
            setup.choose(meta, preset.id);
        }
        return setup;
    };
    if meta.preset(&draft.preset).is_some() {
        setup.choose(meta, &draft.preset);
    }
    for option in meta.options {
        if let Some(value) = draft.options.get(option.id).filter(|value| option.values().contains(value)) {
            setup.options.insert(option.id.into(), value.clone());
        }
    }
    setup.pace = draft.pace;
    setup
}

pub fn store(game: &Entry, setup: &Setup) {
    store::write(&key(game), &Draft { preset: setup.preset.clone(), options: setup.options.clone(), pace: setup.pace });
}

fn key(game: &Entry) -> String {
    format!("setup:{}", game.meta.id)
}
