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
