//! What the history remembers of a game of Chess.

use super::{Chess, Event, View};
use crate::kit::chess::Ending;
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// How many moves the winner took to mate.
const MATE: HighlightKind = HighlightKind::new("mate", Best::Least);
/// How many pawns' worth the winner had been behind.
const COMEBACK: HighlightKind = HighlightKind::new("comeback", Best::Most);

/// Anything less than a knight behind is no comeback.
const LEAST_COMEBACK: usize = 3;

impl Highlights for Chess {
    const KINDS: &'static [HighlightKind] = &[MATE, COMEBACK];

    fn highlights(View { table, .. }: &View, _: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let Some(loser) = outcome.winners.first().map(|&winner| !table.colour(winner)) else { return [None, None] };
        // Counted after the winner's own moves, so that half of an exchange isn't taken for a loss.
        let after_own = table.line.plies().into_iter().filter(|(_, after)| after.turn() == loser);
        let deficits: Vec<usize> = after_own.map(|(_, after)| after.lead(loser)).collect();
        let worst = deficits.iter().copied().max().filter(|&worst| worst >= LEAST_COMEBACK);
        [
            MATE.of(&outcome.winners, deficits.len()).filter(|_| matches!(table.ending, Some(Ending::Mate(_)))),
            worst.and_then(|worst| COMEBACK.of(&outcome.winners, worst)),
        ]
    }
}
