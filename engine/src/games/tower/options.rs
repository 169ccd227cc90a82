//! The ways to play.

use serde::{Deserialize, Serialize};

use super::pack::TASKS;
use crate::kit::circle::MOST_SEATS;
use crate::kit::talk::{self, Place};
use crate::{Joining, Meta, OptionSpec, OptionValue, Preset};

const SETS: &[OptionValue] = &[
    OptionValue::word("friends"),
    OptionValue::word("children"),
    OptionValue::word("acquaintance"),
    OptionValue::word("none"),
];
const PLAIN: &[(&str, OptionValue)] = &[("tasks", OptionValue::word("none"))];
const WOODEN: &[(&str, OptionValue)] = &[("wooden", OptionValue::ON)];

pub(super) const META: Meta = Meta {
    best_with: 2..=8,
    // About thirty blocks are moved, at twenty seconds each and as long again for a task.
    minutes: |plan| if plan.is("tasks", "none") { 10.0 } else { 20.0 },
    illustrated: true,
    age: 5,
    secrets: false,
    packs: &[&TASKS],
    uses_pack: |options, _| options.get("tasks") != Some(&OptionValue::word("none")),
    options: OPTIONS,
    presets: PRESETS,
    joining: Joining::NextRound,
    ..Meta::new("tower", 1..=MOST_SEATS)
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec::choice("tasks", SETS, 0),
    talk::PLACE.needing("tasks", SETS.split_at(3).0),
    OptionSpec::switch("wooden"),
    OptionSpec::switch("strict").needing("wooden", &[OptionValue::OFF]),
];

const PRESETS: &[Preset] =
    &[Preset::new("tasks", &[]).seating(2), Preset::new("plain", PLAIN), Preset::new("wooden", WOODEN).seating(2)];

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// What the blocks say.
    pub tasks: Tasks,
    /// Where the tasks can be done.
    pub place: Place,
    /// Whether the game began with a real tower, so that the phone only deals tasks and keeps the turns.
    pub wooden: bool,
    /// Whether the layer under an unfinished top is off limits too.
    pub strict: bool,
}

/// A set of the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tasks {
    /// For people who know each other.
    Friends,
    /// For children.
    Children,
    /// For getting to know each other.
    Acquaintance,
    /// The blocks are blank.
    None,
}

impl Options {
    /// What a task must be tagged with; `None` if there are no tasks.
    pub(super) fn tags(self) -> Option<[&'static str; 2]> {
        let set = match self.tasks {
            Tasks::Friends => "friends",
            Tasks::Children => "children",
            Tasks::Acquaintance => "acquaintance",
            Tasks::None => return None,
        };
        Some([set, self.place.tag()])
    }
}
