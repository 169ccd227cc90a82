//! What the history remembers of a game of Durak.

use super::{Durak, Event, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The number is of the cards that the fools still hold.
const FOOL: HighlightKind = HighlightKind::new("fool", Best::Often);
/// The most cards beaten in one bout.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn the_fool_is_remembered_with_their_cards_and_a_defence_by_its_pairs() {
        let mut table = highlights::table::<Durak>(2);
        table.board.places[1].cards = 4;
        let told = [Event::BeatOff { seat: Seat(1), count: 6 }, Event::BeatOff { seat: Seat(0), count: 10 }];
        assert_eq!(highlights::of::<Durak>(&table, &told), ["fool [1] 4", "defence [0] 5"]);
    }
}
