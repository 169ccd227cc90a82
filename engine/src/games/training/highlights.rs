//! What the history remembers of a game of Applause.

use super::{Event, Round, Training, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The action that was learnt soonest, in seconds.
const QUICK: HighlightKind = HighlightKind::new("quick", Best::Least);

impl Highlights for Training {
    const KINDS: &'static [HighlightKind] = &[QUICK];

    fn highlights(_: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let mut learnt = Vec::new();
        for event in told {
            if let Event::Ended(Round { pupil, task, time: Some(time) }) = event {
                learnt.push((*pupil, (time / 1000).max(1) as usize, task.as_str()));
            }
        }
        [QUICK.of_best(&learnt), None]
    }
}
