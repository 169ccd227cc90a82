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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn the_quickest_success_is_remembered_with_its_task() {
        let table = highlights::table::<Training>(2);
        let ended = |pupil, task: &str, time| Event::Ended(Round { pupil: Seat(pupil), task: task.into(), time });
        let told = [ended(0, "Sit", Some(41_000)), ended(1, "Wave", Some(12_900)), ended(0, "Hop", None)];
        assert_eq!(highlights::of::<Training>(&table, &told), ["quick [1] 12 Wave"]);
    }
}
