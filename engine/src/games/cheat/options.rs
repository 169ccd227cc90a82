//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use crate::kit::cards::{Cards, Rank};
use crate::{Joining, Level, Meta, OptionSpec, OptionValue, Plan, Preset};

const DECKS: &[OptionValue] = &[
    OptionValue::word("auto"),
    OptionValue::word("24"),
    OptionValue::word("36"),
    OptionValue::word("52"),
    OptionValue::word("54"),
];
const WITH_JOKERS: &[OptionValue] = &[OptionValue::word("auto"), OptionValue::word("54")];

pub(super) const META: Meta = Meta {
    best_with: 3..=6,
    minutes,
    illustrated: true,
    age: 8,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        OptionSpec::choice("deck", DECKS, 0),
        OptionSpec::switch("true-jokers").needing("deck", WITH_JOKERS),
        OptionSpec::switch("passing"),
        OptionSpec::switch("fours"),
        OptionSpec::switch("last-only"),
        OptionSpec::switch("no-showdown"),
    ],
    presets: &[
        Preset::new("classic", &[("true-jokers", OptionValue::ON)]),
        Preset::new(
            "quick",
            &[("true-jokers", OptionValue::ON), ("passing", OptionValue::ON), ("fours", OptionValue::ON)],
        ),
    ],
    joining: Joining::NextDeal,
    replays: true,
    ..Meta::new("cheat", 3..=8)
};

/// A turn takes ten seconds. A full pack nearly doubles their number, and discarding fours leaves a third.
fn minutes(plan: &Plan) -> f32 {
    let is_full = plan.is("deck", "52") || plan.is("deck", "54") || (plan.is("deck", "auto") && plan.seats >= 5);
    let turns = plan.players() * if is_full { 56.0 } else { 30.0 };
    turns / if plan.is_on("fours") { 18.0 } else { 6.0 }
}

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// How many cards are dealt.
    pub deck: Deck,
    /// A Joker counts as any rank. Otherwise it is always a lie.
    pub true_jokers: bool,
    /// A player may neither believe nor doubt.
    pub passing: bool,
    /// Four of a kind leaves a hand by itself.
    pub fours: bool,
    /// A doubter turns one of the previous player's cards only.
    pub last_only: bool,
    /// The pile goes round until somebody doubts.
    pub no_showdown: bool,
}

/// The size of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deck {
    /// 36 cards for three or four players, and 54 for more.
    #[serde(rename = "auto")]
    Auto,
    /// From the nines.
    #[serde(rename = "24")]
    Short,
    /// From the sixes.
    #[serde(rename = "36")]
    Russian,
    /// From the twos.
    #[serde(rename = "52")]
    Full,
    /// From the twos, with both Jokers.
    #[serde(rename = "54")]
    WithJokers,
}

impl Deck {
    /// Every card in a game of this many players.
    pub fn pack(self, seats: usize) -> Cards {
        match self {
            Deck::Short => Cards::pack_from(Rank::Nine),
            Deck::Russian => Cards::pack_from(Rank::Six),
            Deck::Full => Cards::pack_from(Rank::Two),
            Deck::WithJokers => Cards::pack_from(Rank::Two) | Cards::of_rank(Rank::Joker),
            Deck::Auto => if seats < 5 { Deck::Russian } else { Deck::WithJokers }.pack(seats),
        }
    }
}
