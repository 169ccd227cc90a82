//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use super::MOST_SEATS;
use crate::{BadSetup, Joining, Level, Meta, OptionSpec, OptionValue, Passing, Preset};

const ON: OptionValue = OptionValue::ON;
const JOKERS: &[OptionValue] = &[OptionValue::word("cancel"), OptionValue::word("raid"), OptionValue::word("both")];

pub(super) const META: Meta = Meta {
    best_with: 3..=5,
    // About fifty turns at any table, of 25 seconds, or 30 while they are being explained.
    minutes: |plan| if plan.is_on("guide") { 25.0 } else { 21.0 },
    passing: |plan| if plan.is_on("open") { Passing::Never } else { Passing::EachTurn },
    illustrated: true,
    age: 12,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        OptionSpec::choice("jokers", JOKERS, 2),
        OptionSpec::switch("dummy"),
        OptionSpec::switch("goodwill"),
        OptionSpec::switch("queen-suit"),
        OptionSpec::switch("open"),
        OptionSpec::switch("guide").needing("open", &[OptionValue::ON]),
    ],
    presets: &[
        Preset::new("classic", &[("dummy", ON), ("goodwill", ON)]),
        Preset::new("teaching", &[("dummy", ON), ("goodwill", ON), ("open", ON), ("guide", ON)]).teaching(),
    ],
    joining: Joining::NextDeal,
    replays: true,
    ..Meta::new("merchant", 2..=MOST_SEATS)
};

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// What a Joker does.
    pub jokers: Jokers,
    /// There is a hand that never takes a turn.
    pub dummy: bool,
    /// With three or more players, each names their favourite partner at the end.
    pub goodwill: bool,
    /// A Queen takes only her own suit.
    pub queen_suit: bool,
    /// Every hand lies face up.
    pub open: bool,
    /// The first hands are arranged as lessons, and the first turns come with advice.
    pub guide: bool,
}

/// What a Joker does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Jokers {
    /// Out of turn, it cancels a card or a deal.
    Cancel,
    /// In turn, it takes a whole hand.
    Raid,
    /// Either.
    Both,
}

impl Options {
    pub(super) fn fit(&self, seats: usize) -> Result<(), BadSetup> {
        if seats == 2 && !self.dummy { Err(BadSetup::Misfit("needs-dummy")) } else { Ok(()) }
    }
}
