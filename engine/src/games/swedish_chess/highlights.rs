//! What the history remembers of a match of Swedish Chess.

use super::{Ending, Event, SwedishChess, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome, Seat};

/// Who mated, and how many moves had been made on both boards.
const MATE: HighlightKind = HighlightKind::new("mate", Best::Least);
/// How many pieces a player took for their partner.
const SUPPLIER: HighlightKind = HighlightKind::new("supplier", Best::Most);

impl Highlights for SwedishChess {
    const KINDS: &'static [HighlightKind] = &[MATE, SUPPLIER];

    fn highlights(table: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let mate = match table.table.ending {
            // Seats 0 and 1 share a board, as do 2 and 3.
            Some(Ending::Mate(mated)) => MATE.of(&[Seat(mated.0 ^ 1)], table.table.moves.into()),
            _ => None,
        };
        let capture = |event: &&Event| match **event {
            Event::Moved { seat, took: Some(_), .. } => Some((seat, 1)),
            _ => None,
        };
        [mate, SUPPLIER.of_totals(&told.iter().filter_map(capture).collect::<Vec<_>>())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::highlights;

    #[test]
    fn a_mate_is_given_by_the_opponent_at_the_same_board() {
        let mut table = highlights::table::<SwedishChess>(4);
        (table.table.ending, table.table.moves) = (Some(Ending::Mate(Seat(2))), 14);
        let told = [];
        assert_eq!(highlights::of::<SwedishChess>(&table, &told), ["mate [3] 14"]);
    }
}
