//! What the history remembers of a game of Durak.

use super::{Durak, Event, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The number is of the cards that the fools still hold.
const FOOL: HighlightKind = HighlightKind::new("fool", Best::Often);
/// The most cards beaten off in one bout.
const DEFENCE: HighlightKind = HighlightKind::new("defence", Best::Most);

impl Highlights for Durak {
    const KINDS: &'static [HighlightKind] = &[FOOL, DEFENCE];

    fn highlights(table: &View, told: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let held = outcome.losers.iter().filter_map(|seat| table.board.places.get(seat.index()));
        let bout = |event: &&Event| match **event {
            Event::BeatOff { seat, count } => Some((seat, usize::from(count / 2), "")),
            _ => None,
        };
        let bouts: Vec<_> = told.iter().filter_map(bout).filter(|&(_, beaten, _)| beaten > 2).collect();
        [FOOL.of(&outcome.losers, held.map(|place| usize::from(place.cards)).sum()), DEFENCE.of_best(&bouts)]
    }
}
