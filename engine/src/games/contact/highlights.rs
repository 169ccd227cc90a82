//! What the history remembers of a game of Contact.

use super::{Contact, End, Event, Round, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The longest word that was found, by its letters.
const WORD: HighlightKind = HighlightKind::new("word", Best::Most);
/// How many contacts a host broke.
const BREAKER: HighlightKind = HighlightKind::new("breaker", Best::Most);

impl Highlights for Contact {
    const KINDS: &'static [HighlightKind] = &[WORD, BREAKER];

    fn highlights(_: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let (mut host, mut found, mut broken) = (None, Vec::new(), Vec::new());
        for event in told {
            match event {
                Event::Began(seat) => host = Some(*seat),
                Event::Broken => broken.extend(host.map(|seat| (seat, 1))),
                Event::Ended(Round { word, end: End::Hit(seat) | End::Guessed(seat) }) => {
                    found.push((*seat, word.chars().count(), word.as_str()))
                }
                _ => {}
            }
        }
        [WORD.of_best(&found), BREAKER.of_totals(&broken)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn only_a_word_that_was_found_counts_and_a_break_is_its_hosts() {
        let table = highlights::table::<Contact>(3);
        let told = [
            Event::Began(Seat(0)),
            Event::Ended(Round { word: "hippopotamus".into(), end: End::GivenUp }),
            Event::Began(Seat(1)),
            Event::Broken,
            Event::Broken,
            Event::Ended(Round { word: "енот".into(), end: End::Hit(Seat(2)) }),
        ];
        assert_eq!(highlights::of::<Contact>(&table, &told), ["word [2] 4 енот", "breaker [1] 2"]);
    }
}
