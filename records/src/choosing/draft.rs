//! The options that a game was last set up with by hand. What a filter changes is never stored.

use engine::{Meta, OptionValues, Pace, Player, Setup};
use serde::{Deserialize, Serialize};

/// The record under `setup:<game>`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draft {
    preset: String,
    options: OptionValues,
    pace: Pace,
    /// In a game with a teaching preset, the ids of those who chose this.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    by: Vec<String>,
    /// Whether it is only what was left when a teaching game was dealt, so that nobody has chosen its preset.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    after_lesson: bool,
    /// Whether it was chosen with children. If so, With children leaves it as it is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) children: bool,
}

impl Draft {
    /// What this `company` has just chosen.
    pub fn new(meta: &Meta, setup: &Setup, company: &[Player]) -> Draft {
        let teaches = meta.presets.iter().any(|preset| preset.teaches);
        let by = company.iter().filter(|_| teaches).map(|person| person.id.clone()).collect();
        Draft {
            preset: setup.preset.clone(),
            options: setup.options.clone(),
            pace: setup.pace,
            by,
            after_lesson: false,
            children: false,
        }
    }

    /// What to store once this `setup` has been dealt, if it is a lesson: the real game, with the same house rules.
    pub fn after_lesson(meta: &Meta, setup: &Setup) -> Option<Draft> {
        Some(Draft { after_lesson: true, ..Draft::new(meta, &super::real_game(meta, setup)?, &[]) })
    }

    /// The same, noting whether it was chosen with `children`.
    pub fn with_children(self, children: bool) -> Draft {
        Draft { children, ..self }
    }

    /// Whether one of this `company` chose it, or may have.
    pub fn is_by(&self, company: &[Player]) -> bool {
        let is_anybodys = self.by.is_empty() || company.is_empty();
        !self.after_lesson && (is_anybodys || company.iter().any(|person| self.by.contains(&person.id)))
    }

    /// A set-up with no players yet. Whatever the game doesn't offer is left at its default.
    pub(super) fn setup(&self, meta: &Meta) -> Setup {
        let mut setup = Setup::new(meta, Vec::new());
        if meta.preset(&self.preset).is_some() {
            setup.choose(meta, &self.preset);
        }
        for option in meta.options {
            if let Some(value) = self.options.get(option.id).filter(|value| option.values().contains(value)) {
                setup.options.insert(option.id.into(), value.clone());
            }
        }
        setup.pace = self.pace;
        setup
    }
}
