//! The switches and presets of set-up.

use crate::OptionValue::{self, Number};
use crate::kit::packs::WORDS;
use crate::kit::talk;
use crate::kit::word_game::{CARD, HAT_WORDS, MOST_SEATS, TEAMS};
use crate::{Joining, Meta, OptionSpec, Passing, Plan, Preset, Request};

const ON: OptionValue = OptionValue::ON;
const OFF: &[OptionValue] = &[OptionValue::OFF];
const EXPLAIN: OptionValue = OptionValue::word("explain");
const LAPS: OptionValue = OptionValue::word("laps");
const FORMS: &[OptionValue] = &[
    EXPLAIN,
    OptionValue::word("mime"),
    OptionValue::word("draw"),
    OptionValue::word("choice"),
    OptionValue::word("lot"),
];
const LENGTHS: &[OptionValue] = &[OptionValue::word("time"), LAPS, OptionValue::word("cards")];
const CLASSIC: &[(&str, OptionValue)] =
    &[("blitz", OptionValue::OFF), ("together", OptionValue::OFF), ("hat", OptionValue::OFF)];
const BLITZ: &[(&str, OptionValue)] = &[("blitz", ON), ("length", LAPS), ("form", EXPLAIN)];
const TOGETHER: &[(&str, OptionValue)] =
    &[("together", ON), ("blitz", ON), ("length", LAPS), ("laps", Number(2)), ("form", EXPLAIN)];
const HAT: &[(&str, OptionValue)] = &[("hat", ON), ("form", EXPLAIN)];

pub(super) const META: Meta = Meta {
    best_with: 4..=16,
    minutes,
    length_options: &["minutes", "laps", "cards", "hat-words"],
    passing: |_| Passing::EachRound,
    illustrated: true,
    quiet: false,
    packs: &[&WORDS],
    largest_request: |options| {
        let one_by_one = ["blitz", "together", "hat"].iter().any(|&option| options.get(option) == Some(&ON));
        Some(Request::new(&WORDS, if one_by_one { 1 } else { CARD }, Vec::new()))
    },
    options: &[
        OptionSpec::choice("form", FORMS, 4),
        TEAMS.needing("together", OFF),
        talk::LEVEL,
        OptionSpec::choice("seconds", &[Number(30), Number(45), Number(60), Number(90), Number(120)], 2),
        OptionSpec::choice("length", LENGTHS, 0).needing("hat", OFF),
        OptionSpec::choice("minutes", &[Number(10), Number(20), Number(30), Number(45), Number(60)], 1)
            .needing("length", LENGTHS.split_at(1).0),
        OptionSpec::choice("laps", &[Number(1), Number(2), Number(3), Number(5), Number(10)], 2)
            .needing("length", LENGTHS.split_at(2).0.split_at(1).1),
        OptionSpec::choice("cards", &[Number(3), Number(5), Number(10), Number(20), Number(50)], 2)
            .needing("length", LENGTHS.split_at(2).1),
        OptionSpec::switch("paper").needing("blitz", OFF),
        OptionSpec::switch("blitz"),
        OptionSpec::switch("together"),
        OptionSpec::switch("hat"),
        HAT_WORDS.needing("hat", &[ON]),
    ],
    presets: &[
        Preset::new("classic", CLASSIC).seating(4),
        Preset::new("blitz", BLITZ).seating(4),
        Preset::new("together", TOGETHER),
        Preset::new("hat", HAT).seating(4).featuring(&["hat-words"]),
    ],
    joining: Joining::NextRound,
    ..Meta::new("word-cards", 2..=MOST_SEATS)
};

/// A turn is its clock and half a minute around it. A blitz gets four words a minute, and other turns win two cards in three.
fn minutes(plan: &Plan) -> f32 {
    let clock = plan.number("seconds") / 60.0;
    let (turn, words) = (clock + 0.5, if plan.is_on("blitz") { 4.0 * clock } else { 2.0 / 3.0 });
    let lap = turn * if plan.is_on("together") { plan.players() } else { plan.number("teams") };
    if plan.is_on("hat") {
        let typing = 0.15;
        plan.players() * plan.number("hat-words") * (typing + turn / words.max(1.0))
    } else if plan.is("length", "laps") {
        plan.number("laps") * lap
    } else if plan.is("length", "cards") {
        plan.number("cards") / words * lap
    } else {
        plan.number("minutes")
    }
}
