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
