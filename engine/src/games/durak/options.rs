//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use super::{HAND, MOST_SEATS};
use crate::OptionValue::{self, Number};
use crate::kit::cards::{Cards, Rank};
use crate::{BadSetup, Joining, Level, Meta, OptionSpec, Preset};

const THROWERS: &[OptionValue] =
    &[OptionValue::word("all"), OptionValue::word("neighbours"), OptionValue::word("none")];
const ANY_THROWERS: &[OptionValue] = THROWERS.split_at(2).0;

pub(super) const META: Meta = Meta {
    best_with: 2..=4,
    // About a turn for each card, of twenty seconds with its throw-ins.
    minutes: |plan| plan.number("deck") * (0.8 + 0.055 * plan.players()) / 3.0,
    illustrated: true,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        // Six hands take all of 36 cards, and leave no stock.
        OptionSpec::choice("deck", &[Number(24), Number(36), Number(52), Number(54)], 1).suggesting(MOST_SEATS, 2),
        OptionSpec::switch("joker-colour").needing("deck", &[Number(54)]),
        OptionSpec::switch("transfer"),
        OptionSpec::switch("trump-pass").needing("transfer", &[OptionValue::ON]),
        OptionSpec::choice("throwers", THROWERS, 0),
        OptionSpec::switch("throw-by-suit").needing("throwers", ANY_THROWERS),
        OptionSpec::switch("teams"),
        OptionSpec::switch("suit-first"),
        OptionSpec::switch("first-bout-five"),
        OptionSpec::switch("epaulettes").needing("deck", &[Number(36), Number(52), Number(54)]),
        OptionSpec::switch("after-fool"),
    ],
    presets: &[
        Preset::new("classic", &[]),
        Preset::new("transfer", &[("transfer", OptionValue::ON), ("trump-pass", OptionValue::ON)]),
        Preset::new("jokers", &[("deck", Number(54))]).featuring(&["transfer", "throw-by-suit", "suit-first"]),
    ],
    joining: Joining::NextDeal,
    replays: true,
    ..Meta::new("durak", 2..=MOST_SEATS)
};

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// 24, 36, 52 or 54 cards.
    pub deck: u8,
    /// A Joker beats only its own colour.
    pub joker_colour: bool,
    /// The defence can be passed on with a card of the led rank.
    pub transfer: bool,
    /// A trump may be shown for a transfer instead of laid.
    pub trump_pass: bool,
    /// Who may throw in.
    pub throwers: Throwers,
    /// Throw-ins match by suit as well as by rank.
    pub throw_by_suit: bool,
    /// Two sides, in alternate seats.
    pub teams: bool,
    /// Trumping only when the suit can't beat.
    pub suit_first: bool,
    /// Five attacking cards at most until the first discard.
    pub first_bout_five: bool,
    /// A badge for a fool who had to take sixes in the last bout.
    pub epaulettes: bool,
    /// The player on the fool's left opens a rematch, rather than the lowest trump.
    #[serde(default)]
    pub after_fool: bool,
}

/// Who may throw in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Throwers {
    /// All the defender's opponents.
    All,
    /// The attacker, and the defender's nearest opponent on each side.
    Neighbours,
    /// Nobody.
    None,
}

impl Options {
    /// Every card in the game.
    #[inline]
    pub(crate) fn pack(&self) -> Cards {
        match self.deck {
            24 => Cards::pack_from(Rank::Nine),
            36 => Cards::pack_from(Rank::Six),
            52 => Cards::pack_from(Rank::Two),
            _ => Cards::pack_from(Rank::Two) | Cards::of_rank(Rank::Joker),
        }
    }

    pub(super) fn fit(&self, seats: usize) -> Result<(), BadSetup> {
        if self.pack().len() < seats * HAND {
            Err(BadSetup::Misfit("deck-too-small"))
        } else if self.teams && !matches!(seats, 4 | 6) {
            Err(BadSetup::Misfit("uneven-teams"))
        } else {
            Ok(())
        }
    }
}
