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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn a_word_is_its_performers_once_it_is_guessed() {
        let table = highlights::table::<Pantomime>(3);
        let told = [
            Event::Began(Seat(1)),
            Event::Ended(Round { parts: vec!["car".into(), "pet".into()], guesser: Some(Seat(2)) }),
            Event::Began(Seat(2)),
            Event::Ended(Round { parts: vec!["hippopotamus".into()], guesser: None }),
        ];
        assert_eq!(highlights::of::<Pantomime>(&table, &told), ["word [1] 6 carpet", "guesser [2] 1"]);
    }
}
