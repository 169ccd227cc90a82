//! What the history remembers of a game of riddles.

use super::{Event, Situations, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// How many questions a riddle took, where the narrator tapped the replies.
const QUICK: HighlightKind = HighlightKind::new("quick", Best::Least);
/// How many riddles a player solved.
const SOLVER: HighlightKind = HighlightKind::new("solver", Best::Most);

impl Highlights for Situations {
    const KINDS: &'static [HighlightKind] = &[QUICK, SOLVER];

    fn highlights(_: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let (mut questions, mut solved) = (0, Vec::new());
        for event in told {
            match **event {
                Event::Began(_) => questions = 0,
                Event::Replied(number, _) => questions = number.into(),
                Event::Ended(Some(seat)) => solved.push((seat, questions, "")),
                _ => {}
            }
        }
        [QUICK.of_best(&solved), SOLVER.of_totals(&solved.iter().map(|&(seat, ..)| (seat, 1)).collect::<Vec<_>>())]
    }
}
