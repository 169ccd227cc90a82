//! Say, Show, Draw, as its rules page tells it: one word a turn, picked blind by the rivals; or its presets Blitz,
//! Together and Our hat. The rules are in [`word_game`](crate::kit::word_game).

mod highlights;
mod options;
#[cfg(test)]
mod tests;

use crate::kit::word_game::{Event, Length, Options, Variant, WordGame};
use crate::{BadSetup, Highlight, HighlightKind, Meta};

/// The game.
pub type WordCards = WordGame<Rules>;

/// What is this game's own.
pub struct Rules;

impl Variant for Rules {
    const META: Meta = options::META;
    const HIGHLIGHTS: &'static [HighlightKind] = highlights::KINDS;
    const TOGETHER: HighlightKind = highlights::TOGETHER;

    type Chosen = Options;

    fn options(options: Options, seats: usize) -> Result<Options, BadSetup> {
        if !options.fits(seats) {
            Err(BadSetup::Misfit("small-teams"))
        } else if options.together && options.length == Length::Cards {
            Err(BadSetup::Misfit("no-record"))
        } else {
            Ok(options)
        }
    }

    fn highlights(told: &[&Event]) -> [Option<Highlight>; 2] {
        highlights::of(told)
    }
}
