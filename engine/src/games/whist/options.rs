//! The switches of set-up.

use serde::{Deserialize, Serialize};

use super::MOST_SEATS;
use crate::{Joining, Level, Meta, OptionSpec, Plan};

pub(super) const META: Meta = Meta {
    best_with: 3..=7,
    minutes,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        OptionSpec::switch("name-trumps"),
        OptionSpec::switch("dogs-life"),
        OptionSpec::switch("always-seven"),
        OptionSpec::switch("free-trumping"),
        OptionSpec::switch("quick"),
    ],
    joining: Joining::NextDeal,
    replays: true,
    ..Meta::new("whist", 2..=MOST_SEATS)
};

/// A card takes eight seconds. Deals that don't shrink knock players out far more slowly.
fn minutes(plan: &Plan) -> f32 {
    let cards = (13.0 + 12.5 * plan.players()) * if plan.is_on("always-seven") { 3.0 } else { 1.0 };
    cards * 8.0 / 60.0
}

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// Whoever took most tricks names the next deal's trumps.
    pub name_trumps: bool,
    /// The first players to go without a trick get one card in the next deal.
    pub dogs_life: bool,
    /// The deals don't shrink.
    pub always_seven: bool,
    /// A trump may be played while holding the suit led.
    pub free_trumping: bool,
    /// A card that is the only one allowed plays itself, which tells the table that it was.
    pub quick: bool,
}
