//! The switches and presets of set-up.

use serde::{Deserialize, Serialize};

use super::{CARD, MOST_SEATS};
use crate::OptionValue::{self, Number};
use crate::kit::packs::WORDS;
use crate::kit::talk::{self, Difficulty};
use crate::{BadSetup, Joining, Meta, OptionSpec, Passing, Plan, Preset, Request};

const ON: OptionValue = OptionValue::ON;
const OFF: &[OptionValue] = &[OptionValue::OFF];
const LAPS: OptionValue = OptionValue::word("laps");
const FORMS: &[OptionValue] = &[
    OptionValue::word("explain"),
    OptionValue::word("mime"),
    OptionValue::word("draw"),
    OptionValue::word("choice"),
    OptionValue::word("lot"),
];
const LENGTHS: &[OptionValue] = &[OptionValue::word("time"), LAPS, OptionValue::word("cards")];
const CLASSIC: &[(&str, OptionValue)] =
    &[("blitz", OptionValue::OFF), ("together", OptionValue::OFF), ("hat", OptionValue::OFF)];
const BLITZ: &[(&str, OptionValue)] = &[("blitz", ON), ("length", LAPS)];
const TOGETHER: &[(&str, OptionValue)] = &[("together", ON), ("blitz", ON), ("length", LAPS), ("laps", Number(2))];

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
        OptionSpec::choice("form", FORMS, 0),
        OptionSpec::choice("teams", &[Number(2), Number(3), Number(4)], 0).needing("together", OFF),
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
        OptionSpec::choice("hat-words", &[Number(3), Number(5), Number(8), Number(12)], 1).needing("hat", &[ON]),
    ],
    presets: &[
        Preset::new("classic", CLASSIC).seating(4),
        Preset::new("blitz", BLITZ).seating(4),
        Preset::new("together", TOGETHER),
        Preset::new("hat", &[("hat", ON)]).seating(4),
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

/// The house rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    /// How each turn's form is settled.
    pub form: Forms,
    /// How many teams, unless all play together.
    pub teams: u8,
    /// The difficulty of the words from the pack.
    pub level: Difficulty,
    /// How long a turn lasts.
    pub seconds: u16,
    /// Which of the next three ends the game. With a hat, its last word does.
    pub length: Length,
    /// The game's length in minutes of game time.
    pub minutes: u8,
    /// In a lap each team has a turn; playing together, each player has.
    pub laps: u8,
    /// How many cards a team needs to end the game.
    pub cards: u8,
    /// Drawing is done on paper, not on the screen.
    pub paper: bool,
    /// As many words as fit in a turn.
    pub blitz: bool,
    /// One team, against its own record.
    pub together: bool,
    /// The players write the words.
    pub hat: bool,
    /// How many each may put in.
    pub hat_words: u8,
}

/// How a word is put across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// In words, but none of the same root.
    Explain,
    /// In gestures, with no sound.
    Mime,
    /// In a picture, in silence.
    Draw,
}

/// How each turn's form is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Forms {
    /// Always explaining.
    Explain,
    /// Always miming.
    Mime,
    /// Always drawing.
    Draw,
    /// The team chooses.
    Choice,
    /// By lot.
    Lot,
}

/// What ends the game, once the lap is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    /// The agreed time is up.
    Time,
    /// Enough laps have been played.
    Laps,
    /// A team has enough cards.
    Cards,
}

impl Form {
    /// All three.
    pub const ALL: [Form; 3] = [Form::Explain, Form::Mime, Form::Draw];

    /// Its name in the packs and in messages.
    pub fn id(self) -> &'static str {
        match self {
            Form::Explain => "explain",
            Form::Mime => "mime",
            Form::Draw => "draw",
        }
    }
}

impl Options {
    pub(super) fn team_count(&self) -> usize {
        if self.together { 1 } else { self.teams.into() }
    }

    pub(super) fn fit(&self, seats: usize) -> Result<(), BadSetup> {
        if seats < 2 * self.team_count() {
            Err(BadSetup::Misfit("small-teams"))
        } else if self.together && self.length == Length::Cards {
            Err(BadSetup::Misfit("no-record"))
        } else {
            Ok(())
        }
    }

    /// Scores are compared only between games of the same kind and length, which this names.
    pub(super) fn contest(&self) -> String {
        let Options { form, level, seconds, blitz, .. } = self;
        let length = match self.length {
            _ if self.hat => format!("{} words", self.hat_words),
            Length::Laps => format!("{} laps", self.laps),
            Length::Time | Length::Cards => format!("{} min", self.minutes),
        };
        format!("{} {} {seconds} s {length} {blitz}", *form as u8, *level as u8)
    }
}
