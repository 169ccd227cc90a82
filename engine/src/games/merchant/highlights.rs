//! What the history remembers of a game of Merchant.

use super::{Event, Merchant, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The winning score.
const FORTUNE: HighlightKind = HighlightKind::new("fortune", Best::Most);
/// The most points that were banked at once, with their multiplier.
const HAUL: HighlightKind = HighlightKind::new("haul", Best::Most);

impl Highlights for Merchant {
    const KINDS: &'static [HighlightKind] = &[FORTUNE, HAUL];

    fn highlights(table: &View, told: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let score = table.board.places.iter().map(|place| place.score()).max().unwrap_or(0);
        let haul = |event: &&Event| match **event {
            Event::Banked { seat, points, times } => {
                Some((seat, points.value().max(0) as usize * usize::from(times), ""))
            }
            _ => None,
        };
        [
            FORTUNE.of(&outcome.winners, score.max(0) as usize),
            HAUL.of_best(&told.iter().filter_map(haul).collect::<Vec<_>>()),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn a_haul_counts_its_multiplier() {
        let mut table = highlights::table::<Merchant>(2);
        table.board.places[0].bank.piles[0] = "10H 9H".parse().unwrap();
        let told = [
            Event::Banked { seat: Seat(0), points: "10H 9H".parse().unwrap(), times: 1 },
            Event::Banked { seat: Seat(1), points: "7S".parse().unwrap(), times: 3 },
        ];
        assert_eq!(highlights::of::<Merchant>(&table, &told), ["fortune [0] 19", "haul [1] 21"]);
    }
}
