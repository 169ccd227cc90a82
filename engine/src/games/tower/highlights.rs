//! What the history remembers of a game of Tower.

use super::{Event, Tower, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// Who laid the last block, and how many layers there were.
const HEIGHT: HighlightKind = HighlightKind::new("height", Best::Most);
/// Who lost by bringing it down, and how many layers there were.
const FALL: HighlightKind = HighlightKind::new("fall", Best::Often);

impl Highlights for Tower {
    const KINDS: &'static [HighlightKind] = &[HEIGHT, FALL];

    fn highlights(table: &View, _: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let height = table.board.height().into();
        [FALL.of(&outcome.losers, height), HEIGHT.of(table.board.last.as_slice(), height)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn the_fall_is_the_losers_and_the_height_the_last_builders() {
        let mut table = highlights::table::<Tower>(2);
        (table.board.placed, table.board.last) = (vec![2, 2], Some(Seat(0)));
        let told = [];
        assert_eq!(highlights::of::<Tower>(&table, &told), ["fall [1] 20", "height [0] 20"]);
    }
}
