//! What the history remembers of a match of Last Card.

use super::{Event, Round, Uno, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The most points that the others were left holding when a player went out.
const ROUND: HighlightKind = HighlightKind::new("round", Best::Most);
/// The most cards that a player had to draw at once, if more than a Draw Two gives.
const HIT: HighlightKind = HighlightKind::new("hit", Best::Most);

impl Highlights for Uno {
    const KINDS: &'static [HighlightKind] = &[ROUND, HIT];

    fn highlights(table: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let left = |round: &Round| (round.winner, round.held.iter().map(|&points| usize::from(points)).sum(), "");
        let rounds: Vec<_> = table.board.rounds.iter().map(left).collect();
        let hit = |event: &&Event| match **event {
            Event::Hit(seat, count) | Event::Challenged { loser: seat, count, .. } if count > 2 => {
                Some((seat, count.into(), ""))
            }
            _ => None,
        };
        [ROUND.of_best(&rounds), HIT.of_best(&told.iter().filter_map(hit).collect::<Vec<_>>())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn the_best_round_adds_up_the_other_hands() {
        let mut table = highlights::table::<Uno>(3);
        table.board.rounds =
            vec![Round { winner: Seat(0), held: vec![0, 50, 5] }, Round { winner: Seat(2), held: vec![30, 40, 0] }]
                .into();
        let told = [Event::Hit(Seat(0), 4), Event::Challenged { seat: Seat(1), loser: Seat(1), count: 6 }];
        assert_eq!(highlights::of::<Uno>(&table, &told), ["round [2] 70", "hit [1] 6"]);
    }
}
