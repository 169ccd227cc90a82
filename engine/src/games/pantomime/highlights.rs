//! What the history remembers of a game of Pantomime.

use super::{Event, Pantomime, Round, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The longest word that a performer got across, by its letters.
const WORD: HighlightKind = HighlightKind::new("word", Best::Most);
/// How many words a player guessed.
const GUESSER: HighlightKind = HighlightKind::new("guesser", Best::Most);

impl Highlights for Pantomime {
    const KINDS: &'static [HighlightKind] = &[WORD, GUESSER];

    fn highlights(_: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let (mut performer, mut words, mut guesses) = (None, Vec::new(), Vec::new());
        for event in told {
            match event {
                Event::Began(seat) => performer = Some(*seat),
                Event::Ended(Round { parts, guesser: Some(guesser) }) => {
                    words.extend(performer.map(|seat| (seat, parts.concat())));
                    guesses.push((*guesser, 1));
                }
                _ => {}
            }
        }
        let shown: Vec<_> = words.iter().map(|(seat, word)| (*seat, word.chars().count(), word.as_str())).collect();
        [WORD.of_best(&shown), GUESSER.of_totals(&guesses)]
    }
}
