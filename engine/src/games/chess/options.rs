//! The switches and presets of set-up.

use serde::Deserialize;

use crate::OptionValue::{self, Number};
use crate::{Level, Meta, OptionSpec, Preset};

const ON: &[OptionValue] = &[OptionValue::ON];
const MINUTES: &[OptionValue] = &[Number(3), Number(5), Number(10), Number(15), Number(30)];
const INCREMENTS: &[OptionValue] = &[Number(0), Number(2), Number(5), Number(10)];
const RAPID: &[(&str, OptionValue)] = &[("clocks", OptionValue::ON)];
const BLITZ: &[(&str, OptionValue)] = &[("clocks", OptionValue::ON), ("minutes", Number(3)), ("increment", Number(2))];

pub(super) const META: Meta = Meta {
    minutes: |plan| {
        if plan.is_on("clocks") { (2.0 * plan.number("minutes") + plan.number("increment")).min(40.0) } else { 30.0 }
    },
    length_options: &["minutes"],
    illustrated: true,
    secrets: false,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        OptionSpec::switch("clocks"),
        OptionSpec::choice("minutes", MINUTES, 2).needing("clocks", ON),
        OptionSpec::choice("increment", INCREMENTS, 2).needing("clocks", ON),
    ],
    presets: &[
        Preset::new("casual", &[]),
        Preset::new("rapid", RAPID).featuring(&["minutes"]),
        Preset::new("blitz", BLITZ).featuring(&["minutes"]),
    ],
    replays: true,
    ..Meta::new("chess", 2..=2)
};

/// The time control.
#[derive(Clone, Copy, Debug, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// Whether there is one.
    pub clocks: bool,
    /// Each player's time.
    pub minutes: u8,
    /// The seconds that each move adds.
    pub increment: u8,
}
