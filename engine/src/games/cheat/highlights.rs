//! What the history remembers of a game of Cheat.

use super::{Cheat, Event, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// How many lies a player turned over.
const DETECTOR: HighlightKind = HighlightKind::new("detector", Best::Most);
/// The largest pile that was picked up.
const PILE: HighlightKind = HighlightKind::new("pile", Best::Most);

impl Highlights for Cheat {
    const KINDS: &'static [HighlightKind] = &[DETECTOR, PILE];

    fn highlights(_: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let (mut doubter, mut caught, mut piles) = (None, Vec::new(), Vec::new());
        for event in told {
            match **event {
                Event::Chose { seat, .. } => doubter = Some(seat),
                Event::Turned { honest: false, .. } => caught.extend(doubter.map(|seat| (seat, 1))),
                Event::PickedUp { seat, count } => piles.push((seat, count.into(), "")),
                _ => {}
            }
        }
        [DETECTOR.of_totals(&caught), PILE.of_best(&piles)]
    }
}
