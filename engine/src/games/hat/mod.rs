//! The Hat, as its rules page tells it: the same words are explained, then mimed, and then given a clue of one word.
//! The rules are in [`word_game`](crate::kit::word_game).

#[cfg(test)]
mod tests;

use serde::Deserialize;

use crate::OptionValue::{self, Number};
use crate::kit::packs::WORDS;
use crate::kit::talk::{self, Difficulty};
use crate::kit::word_game::{Event, Form, Format, HAT_WORDS, MOST_SEATS, Options, TEAMS, Variant, WordGame, successes};
use crate::{BadSetup, Best, Highlight, HighlightKind, Joining, Meta, OptionSpec, Passing, Plan, Preset, Request};

/// How many words a performer got across in all three rounds.
const ALL_WORDS: HighlightKind = HighlightKind::new("words", Best::Most);
/// How many of them were mimed.
const MIMED: HighlightKind = HighlightKind::new("mimed", Best::Most);

/// The game.
pub type Hat = WordGame<Rules>;

/// What is this game's own.
pub struct Rules;

/// What set-up asks.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Chosen {
    together: bool,
    written: bool,
    hat_words: u8,
    size: u8,
    level: Difficulty,
    seconds: u16,
    teams: u8,
    skips: bool,
}

impl Variant for Rules {
    const META: Meta = Meta {
        best_with: 4..=12,
        minutes,
        length_options: &["size", "hat-words"],
        passing: |_| Passing::EachRound,
        illustrated: true,
        quiet: false,
        packs: &[&WORDS],
        uses_pack: |options, _| options.get("written") != Some(&OptionValue::ON),
        largest_request: |options| match (options.get("written"), options.get("size")) {
            (Some(OptionValue::Flag(false)), Some(Number(size))) => {
                Some(Request::new(&WORDS, *size as usize, Vec::new()))
            }
            _ => None,
        },
        options: &[
            OptionSpec::switch("written"),
            HAT_WORDS.needing("written", &[OptionValue::ON]),
            OptionSpec::choice("size", &[Number(10), Number(20), Number(30), Number(40), Number(60)], 1)
                .needing("written", &[OptionValue::OFF]),
            talk::LEVEL.needing("written", &[OptionValue::OFF]),
            OptionSpec::choice("seconds", &[Number(20), Number(30), Number(45), Number(60)], 1),
            OptionSpec::switch("together"),
            TEAMS.needing("together", &[OptionValue::OFF]),
            OptionSpec::switch("skips"),
        ],
        presets: &[
            Preset::new("dealt", &[("written", OptionValue::OFF), ("together", OptionValue::OFF)]).seating(4),
            Preset::new("written", &[("written", OptionValue::ON), ("together", OptionValue::OFF)])
                .seating(4)
                .featuring(&["hat-words"]),
            Preset::new("together", &[("together", OptionValue::ON)]).featuring(&["written"]),
        ],
        joining: Joining::NextRound,
        ..Meta::new("hat", 2..=MOST_SEATS)
    };
    const HIGHLIGHTS: &'static [HighlightKind] = &[ALL_WORDS, MIMED, Self::TOGETHER];
    const TOGETHER: HighlightKind = HighlightKind::new("together", Best::Least);

    type Chosen = Chosen;

    fn options(chosen: Chosen, seats: usize) -> Result<Options, BadSetup> {
        let Chosen { together, written, hat_words, size, level, seconds, teams, skips } = chosen;
        let timed = Options::timed(Format::Rounds { skips, size }, teams, level, seconds);
        let options = Options { together, hat: written, hat_words, ..timed };
        if options.fits(seats) { Ok(options) } else { Err(BadSetup::Misfit("small-teams")) }
    }

    fn highlights(told: &[&Event]) -> [Option<Highlight>; 2] {
        let turns = successes(told);
        let counts = |form: Option<Form>| {
            let in_form = turns.iter().filter(|turn| form.is_none_or(|form| form == turn.form));
            in_form.map(|turn| (turn.performer, turn.count)).collect::<Vec<_>>()
        };
        [ALL_WORDS.of_totals(&counts(None)), MIMED.of_totals(&counts(Some(Form::Mime)))]
    }
}

/// A word takes half a minute of the clock in its three rounds together, and each turn has half a minute around it.
fn minutes(plan: &Plan) -> f32 {
    let (words, typing) = match plan.is_on("written") {
        true => (plan.players() * plan.number("hat-words"), 0.15),
        false => (plan.number("size"), 0.0),
    };
    words * (typing + 0.5 * (1.0 + 30.0 / plan.number("seconds")))
}
