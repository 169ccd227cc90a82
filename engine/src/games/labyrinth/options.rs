//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use super::{BELT, MOST_SEATS, Recipe};
use crate::OptionValue::{self, Number};
use crate::{Level, Meta, OptionSpec, Passing, Preset};

const ON: OptionValue = OptionValue::ON;
const SIZES: &[OptionValue] =
    &[Number(3), Number(4), Number(5), Number(6), Number(7), Number(8), Number(9), Number(10)];
/// Nothing hurts, and nothing carries a player off their sketch.
const PEACEFUL: &[(&str, OptionValue)] = &[
    ("peaceful", ON),
    ("size", Number(4)),
    ("river", OptionValue::OFF),
    ("pits", OptionValue::OFF),
    ("tick", OptionValue::OFF),
    ("forest", OptionValue::OFF),
];

pub(super) const META: Meta = Meta {
    best_with: 2..=4,
    // Each player's steps grow with the map, and take five seconds.
    minutes: |plan| plan.players() * (20.5 * plan.number("size") - 38.0) / 12.0,
    passing: |plan| if plan.is_on("private") { Passing::EachTurn } else { Passing::Never },
    illustrated: true,
    age: 9,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        OptionSpec::choice("size", SIZES, 1),
        OptionSpec::choice("fakes", &[Number(0), Number(1), Number(2), Number(3)], 0),
        OptionSpec::switch("river"),
        OptionSpec::switch("pits"),
        OptionSpec::switch("tick"),
        OptionSpec::switch("forest"),
        OptionSpec::switch("hill"),
        OptionSpec::switch("building"),
        OptionSpec::switch("peaceful"),
        OptionSpec::switch("private"),
        OptionSpec::switch("aloud").needing("private", &[OptionValue::OFF]),
        OptionSpec::switch("paper"),
    ],
    presets: &[
        Preset::new("first", &[("river", ON)]),
        Preset::new("classic", &[("size", Number(5)), ("fakes", Number(1)), ("river", ON), ("pits", ON)]),
        Preset::new(
            "everything",
            &[
                ("size", Number(7)),
                ("fakes", Number(2)),
                ("river", ON),
                ("pits", ON),
                ("tick", ON),
                ("forest", ON),
                ("hill", ON),
                ("building", ON),
            ],
        ),
        Preset::new("peaceful", PEACEFUL).for_children(6),
    ],
    // The pads are drawn from the reports, so all of them are kept.
    whole_history: true,
    replays: true,
    ..Meta::new("labyrinth", 2..=MOST_SEATS)
};

/// The house rules in force. A drawn map sets the size, and has whatever its author put on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The length of the map's side.
    pub size: u8,
    /// How many false treasures a generated map has.
    pub fakes: u8,
    /// It has a river.
    pub river: bool,
    /// It has a cycle of pits.
    pub pits: bool,
    /// It has a tick.
    pub tick: bool,
    /// It has a forest.
    pub forest: bool,
    /// It has a hill.
    pub hill: bool,
    /// Players carry a charge that builds a wall.
    pub building: bool,
    /// There are no bullets.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub peaceful: bool,
    /// Each player alone hears their reports.
    pub private: bool,
    /// The phone speaks the reports.
    pub aloud: bool,
    /// There is no sketch pad.
    pub paper: bool,
}

impl Options {
    /// How many bullets a full belt has.
    pub(super) fn bullets(&self) -> u8 {
        if self.peaceful { 0 } else { BELT }
    }

    /// What to generate.
    pub(crate) fn recipe(&self) -> Recipe {
        let Options { size, fakes, river, pits, tick, forest, hill, .. } = *self;
        Recipe { size, river, pits, forest, hill, tick, fakes }
    }
}
