//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use crate::OptionValue::{self, Number};
use crate::{Level, Meta, OptionSpec, Preset};

const FREE: &[OptionValue] = &[OptionValue::word("free")];
const ORDERS: &[OptionValue] = &[OptionValue::word("turns"), OptionValue::word("free")];
const BUGHOUSE: &[(&str, OptionValue)] = &[
    ("order", OptionValue::word("free")),
    ("drop-mates", OptionValue::ON),
    ("plain-promotion", OptionValue::ON),
    ("back-to-pawns", OptionValue::ON),
];

pub(super) const META: Meta = Meta {
    minutes: |plan| if plan.is("order", "free") { (2.0 * plan.number("minutes")).min(20.0) } else { 20.0 },
    length_options: &["minutes"],
    illustrated: true,
    age: 10,
    secrets: false,
    bots: &[Level::Easy, Level::Plain, Level::Strong],
    options: &[
        OptionSpec::choice("order", ORDERS, 0),
        OptionSpec::choice("minutes", &[Number(3), Number(5), Number(10), Number(20)], 2).needing("order", FREE),
        OptionSpec::switch("drop-mates"),
        OptionSpec::switch("plain-promotion"),
        OptionSpec::switch("back-to-pawns").needing("plain-promotion", &[OptionValue::ON]),
    ],
    presets: &[Preset::new("swedish", &[]), Preset::new("bughouse", BUGHOUSE)],
    replays: true,
    ..Meta::new("swedish-chess", 4..=4)
};

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// Who moves when.
    pub order: Order,
    /// Each player's time, in free order.
    pub minutes: u8,
    /// A drop may mate.
    pub drop_mates: bool,
    /// A pawn becomes any piece, and steals nothing.
    pub plain_promotion: bool,
    /// A promoted piece is captured as a pawn.
    pub back_to_pawns: bool,
}

/// Who moves when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// White A, Black A, White B, Black B.
    Turns,
    /// Each board at its own pace, with clocks.
    Free,
}
