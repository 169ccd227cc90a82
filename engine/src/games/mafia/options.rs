//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use crate::OptionValue::{self, Number};
use crate::kit::night::{Amount, Hosting};
use crate::{BadSetup, Meta, OptionSpec, Plan};

const COUNTS: &[OptionValue] = &[
    OptionValue::word("usual"),
    OptionValue::word("secret"),
    Number(1),
    Number(2),
    Number(3),
    Number(4),
    Number(5),
    Number(6),
    Number(7),
    Number(8),
];
const MINUTES: &[OptionValue] = &[OptionValue::word("off"), Number(2), Number(3), Number(5), Number(10)];

pub(super) const META: Meta = Meta {
    best_with: 7..=16,
    minutes,
    passing: Hosting::passing,
    illustrated: true,
    age: 12,
    options: &[
        OptionSpec::choice("count", COUNTS, 0),
        OptionSpec::switch("no-end"),
        OptionSpec::switch("strict"),
        OptionSpec::switch("outnumber"),
        OptionSpec::switch("open-roles"),
        OptionSpec::choice("day-minutes", MINUTES, 0),
    ],
    presets: Hosting::PRESETS,
    ..Meta::new("mafia", 7..=30)
};

/// A day for every two players: its talk, and a vote and a night that grow with the table.
fn minutes(plan: &Plan) -> f32 {
    let talk = if plan.is("day-minutes", "off") { 6.0 } else { plan.number("day-minutes") };
    plan.players() / 2.0 * (talk + plan.players() / 4.0)
}

/// Two mafia for 7–10 players, and one more for each further five.
pub(crate) fn usual_mafia(seats: usize) -> usize {
    seats.div_ceil(5)
}

/// What set-up chose.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    count: Amount,
    no_end: bool,
    strict: bool,
    outnumber: bool,
    open_roles: bool,
    day_minutes: Amount,
}

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The honest must work out for themselves that the mafia are gone.
    pub no_end: bool,
    /// On a passed phone too, an honest player who picks a name has fired.
    pub strict: bool,
    /// The mafia win as soon as they are more than the rest.
    pub outnumber: bool,
    /// Roles are shown on death.
    pub open_roles: bool,
    /// How long the talk lasts before the round of votes begins by itself.
    pub day_minutes: Option<u8>,
}

impl Options {
    /// How many mafia, unless that is a secret.
    pub(super) fn mafia(&self, seats: usize) -> Result<Option<u8>, BadSetup> {
        match &self.count {
            Amount::Number(count) if usize::from(*count) * 2 >= seats => Err(BadSetup::Misfit("too-many")),
            Amount::Number(count) => Ok(Some(*count)),
            Amount::Word(word) => Ok((word == "usual").then_some(usual_mafia(seats) as u8)),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        let Options { no_end, strict, outnumber, open_roles, .. } = *self;
        Rules { no_end, strict, outnumber, open_roles, day_minutes: self.day_minutes.number() }
    }
}
