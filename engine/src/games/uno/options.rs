//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use super::{Card, MOST_SEATS, Sign};
use crate::OptionValue::{self, Number};
use crate::{Joining, Level, Meta, OptionSpec, Plan, Preset};

const ONE_ROUND: OptionValue = OptionValue::word("round");
const TARGETS: &[OptionValue] = &[ONE_ROUND, Number(100), Number(250), Number(500), Number(1000)];
const CALLING: &[OptionValue] =
    &[OptionValue::word("button"), OptionValue::word("aloud"), OptionValue::word("automatic")];
const OFFICIAL: &[(&str, OptionValue)] =
    &[("challenge", OptionValue::ON), ("reverse-skips", OptionValue::ON), ("winner-scores", OptionValue::ON)];

pub(super) const META: Meta = Meta {
    best_with: 2..=6,
    minutes,
    length_options: &["target"],
    illustrated: true,
    age: 7,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        OptionSpec::choice("target", TARGETS, 0).suggesting(2, 3),
        OptionSpec::switch("winner-scores"),
        OptionSpec::choice("calling", CALLING, 0),
        OptionSpec::switch("challenge"),
        OptionSpec::switch("stacking"),
        OptionSpec::switch("draw-until"),
        OptionSpec::switch("seven-zero"),
        OptionSpec::switch("reverse-skips"),
    ],
    // With no bluffs, cards are only matched by colour and sign, which a younger child can do.
    presets: &[Preset::new("house", &[]).for_children(6), Preset::new("official", OFFICIAL)],
    joining: Joining::NextDeal,
    replays: true,
    ..Meta::new("uno", 2..=MOST_SEATS)
};

/// A turn takes eight seconds, and a round brings a match 33 points nearer its end.
fn minutes(plan: &Plan) -> f32 {
    let round = (33.0 + 7.5 * plan.players()) * 8.0 / 60.0;
    round * (plan.number("target") / 33.0).max(1.0)
}

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// What ends the game.
    pub target: Target,
    /// A round's winner scores the others' cards, and reaching the target wins.
    pub winner_scores: bool,
    /// How the last card is called.
    pub calling: Calling,
    /// A +4 played while holding the current colour is a bluff, which can be challenged.
    pub challenge: bool,
    /// A +2 can be answered with a +2, and a +4 with a +4.
    pub stacking: bool,
    /// Drawing goes on until a card fits.
    pub draw_until: bool,
    /// A 7 swaps hands, and a 0 passes them all on.
    pub seven_zero: bool,
    /// Between two players a Reverse is a Skip.
    pub reverse_skips: bool,
}

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "OptionValue", into = "OptionValue")]
pub enum Target {
    /// The first empty hand.
    OneRound,
    /// A total of this many points, over as many rounds as it takes.
    Points(u32),
}

impl From<OptionValue> for Target {
    fn from(value: OptionValue) -> Target {
        if let Number(points) = value { Target::Points(points) } else { Target::OneRound }
    }
}

impl From<Target> for OptionValue {
    fn from(target: Target) -> OptionValue {
        if let Target::Points(points) = target { Number(points) } else { ONE_ROUND }
    }
}

/// How the last card is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Calling {
    /// On the phone.
    Button,
    /// Out loud: a catch asks the table whether it was said.
    Aloud,
    /// By itself, so nobody is ever caught.
    Automatic,
}

impl Options {
    /// Whether `card` makes hands change owners.
    #[inline]
    pub(super) fn moves_hands(&self, card: Card) -> bool {
        self.seven_zero && matches!(card.sign(), Sign::Number(0 | 7))
    }
}
