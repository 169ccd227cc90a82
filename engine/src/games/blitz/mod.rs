//! Blitz, as its rules page tells it: as many words as fit in a turn, a last word that is open to all, and a race to a
//! target; or one team against its own record. The rules are in [`word_game`](crate::kit::word_game).

#[cfg(test)]
mod tests;

use serde::Deserialize;

use crate::OptionValue::{self, Number};
use crate::kit::packs::WORDS;
use crate::kit::talk::{self, Difficulty};
use crate::kit::word_game::{Event, Format, Length, MOST_SEATS, Options, TEAMS, Variant, WordGame, successes};
use crate::{BadSetup, Best, Highlight, HighlightKind, Joining, Meta, OptionSpec, Passing, Plan, Preset};

/// The most words that were guessed in one turn.
const BEST_TURN: HighlightKind = HighlightKind::new("turn", Best::Most);
/// How many words a performer got across.
const ALL_WORDS: HighlightKind = HighlightKind::new("words", Best::Most);

/// The values of `together` under which there are rival teams.
const RIVALS: &[OptionValue] = &[OptionValue::OFF];

/// The game.
pub type Blitz = WordGame<Rules>;

/// What is this game's own.
pub struct Rules;

/// What set-up asks.
#[derive(Deserialize)]
pub struct Chosen {
    together: bool,
    target: u8,
    laps: u8,
    seconds: u16,
    teams: u8,
    level: Difficulty,
    penalty: bool,
}

impl Variant for Rules {
    const META: Meta = Meta {
        best_with: 4..=12,
        minutes,
        length_options: &["target", "laps"],
        passing: |_| Passing::EachRound,
        illustrated: true,
        quiet: false,
        packs: &[&WORDS],
        options: &[
            OptionSpec::switch("together"),
            OptionSpec::choice("target", &[Number(10), Number(20), Number(30), Number(50), Number(100)], 2)
                .needing("together", RIVALS),
            OptionSpec::choice("laps", &[Number(1), Number(2), Number(3), Number(5)], 1)
                .needing("together", &[OptionValue::ON]),
            OptionSpec::choice("seconds", &[Number(30), Number(45), Number(60), Number(90)], 2),
            TEAMS.needing("together", RIVALS),
            talk::LEVEL,
            OptionSpec::switch("penalty").needing("together", RIVALS),
        ],
        presets: &[
            Preset::new("classic", &[("penalty", OptionValue::OFF), ("together", OptionValue::OFF)]).seating(4),
            Preset::new("strict", &[("penalty", OptionValue::ON), ("together", OptionValue::OFF)]).seating(4),
            Preset::new("together", &[("penalty", OptionValue::OFF), ("together", OptionValue::ON)]),
        ],
        joining: Joining::NextRound,
        ..Meta::new("blitz", 2..=MOST_SEATS)
    };
    const HIGHLIGHTS: &'static [HighlightKind] = &[BEST_TURN, ALL_WORDS, Self::TOGETHER];
    const TOGETHER: HighlightKind = HighlightKind::new("together", Best::Most);

    type Chosen = Chosen;

    fn options(chosen: Chosen, seats: usize) -> Result<Options, BadSetup> {
        let Chosen { together, target, laps, seconds, teams, level, penalty } = chosen;
        let timed = Options::timed(Format::Race { penalty }, teams, level, seconds);
        let options = match together {
            true => Options { together, length: Length::Laps, laps, ..timed },
            false => Options { cards: target, ..timed },
        };
        if options.fits(seats) { Ok(options) } else { Err(BadSetup::Misfit("small-teams")) }
    }

    fn highlights(told: &[&Event]) -> [Option<Highlight>; 2] {
        let turns: Vec<_> = successes(told).iter().map(|turn| (turn.performer, turn.count)).collect();
        let attempts: Vec<_> = turns.iter().map(|&(performer, count)| (performer, count, "")).collect();
        [BEST_TURN.of_best(&attempts), ALL_WORDS.of_totals(&turns)]
    }
}

/// The leaders make six points a minute, or five with a penalty. A turn is its clock and half a minute around it.
fn minutes(plan: &Plan) -> f32 {
    let clock = plan.number("seconds") / 60.0;
    if plan.is_on("together") {
        return plan.number("laps") * plan.players() * (clock + 0.5);
    }
    let laps = plan.number("target") / (clock * if plan.is_on("penalty") { 5.0 } else { 6.0 });
    laps.ceil() * plan.number("teams") * (clock + 0.5)
}
