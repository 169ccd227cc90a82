//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use crate::OptionValue::{self, Number};
use crate::{Level, Meta, OptionSpec, Preset};

const PAWN_CALLS: &[OptionValue] =
    &[OptionValue::word("told"), OptionValue::word("counted"), OptionValue::word("asked"), OptionValue::word("silent")];
const CAPTURE_CALLS: &[OptionValue] =
    &[OptionValue::word("square"), OptionValue::word("kind"), OptionValue::word("silent")];
const SCHOOL: &[(&str, OptionValue)] = &[("captures", OptionValue::word("silent"))];

/// The id of the default preset.
pub(super) const STANDARD: &str = "standard";

pub(super) const META: Meta = Meta {
    version: 2,
    minutes: |plan| if plan.is_on("clocks") { (2.0 * plan.number("minutes")).min(30.0) } else { 30.0 },
    length_options: &["minutes"],
    illustrated: true,
    age: 12,
    spectators: true,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        OptionSpec::switch("aloud"),
        OptionSpec::choice("pawn-captures", PAWN_CALLS, 0),
        OptionSpec::choice("captures", CAPTURE_CALLS, 0),
        OptionSpec::switch("clocks"),
        OptionSpec::choice("minutes", &[Number(5), Number(10), Number(15), Number(30)], 2)
            .needing("clocks", &[OptionValue::ON]),
    ],
    presets: &[Preset::new(STANDARD, &[]), Preset::new("school", SCHOOL)],
    // The replay and its PGN need every event.
    whole_history: true,
    replays: true,
    ..Meta::new("kriegspiel", 2..=2)
};

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// The umpire's words are spoken as well as shown.
    pub aloud: bool,
    /// What is said of the mover's pawn captures.
    pub pawn_captures: PawnCall,
    /// What is said of a capture.
    pub captures: CaptureCall,
    /// Each player has `minutes` for the game.
    pub clocks: bool,
    /// See `clocks`.
    pub minutes: u8,
}

/// What is said of the mover's pawn captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PawnCall {
    /// Whether there is one.
    Told,
    /// How many there are.
    Counted,
    /// Whether there is one, but only if they ask "Any?".
    Asked,
    /// Nothing.
    Silent,
}

/// What is said of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CaptureCall {
    /// Its square.
    Square,
    /// Its square, and whether it was a pawn or a piece.
    Kind,
    /// Nothing: only the owner sees it vanish.
    Silent,
}
