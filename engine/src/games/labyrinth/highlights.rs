//! What the history remembers of a game of Labyrinth.

use super::{End, Event, Labyrinth, Trace, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The round in which the treasure was carried out.
const TREASURE: HighlightKind = HighlightKind::new("treasure", Best::Least);
/// How often a player walked into a wall.
const WALLS: HighlightKind = HighlightKind::new("walls", Best::Most);

impl Highlights for Labyrinth {
    const KINDS: &'static [HighlightKind] = &[TREASURE, WALLS];

    fn highlights(table: &View, _: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let treasure = match table.board.end {
            Some(End::Treasure(seat)) => TREASURE.of(&[seat], table.board.round as usize),
            _ => None,
        };
        let trail = table.replay.iter().flat_map(|replay| &replay.trail);
        let bumps: Vec<_> =
            trail.filter(|(_, trace)| matches!(trace, Trace::Bumped(_))).map(|&(seat, _)| (seat, 1)).collect();
        [treasure, WALLS.of_totals(&bumps)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn the_treasure_is_remembered_with_its_round() {
        let mut table = highlights::table::<Labyrinth>(2);
        (table.board.end, table.board.round) = (Some(End::Treasure(Seat(1))), 31);
        let told = [];
        assert_eq!(highlights::of::<Labyrinth>(&table, &told), ["treasure [1] 31"]);
    }
}
