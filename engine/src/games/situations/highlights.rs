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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::games::situations::Reply;
    use crate::testing::highlights;

    #[test]
    fn a_riddle_with_no_replies_tapped_is_solved_but_sets_no_record() {
        let table = highlights::table::<Situations>(3);
        let told = [
            Event::Began(Seat(0)),
            Event::Replied(7, Reply::Yes),
            Event::Ended(Some(Seat(1))),
            Event::Began(Seat(1)),
            Event::Ended(Some(Seat(2))),
        ];
        assert_eq!(highlights::of::<Situations>(&table, &told), ["quick [1] 7", "solver [1, 2] 1"]);
    }
}
