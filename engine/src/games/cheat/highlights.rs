//! What the history remembers of a game of Cheat.

use super::{Cheat, Event, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// How many lies a player turned over.
const DETECTOR: HighlightKind = HighlightKind::new("detector", Best::Most);
/// The largest pile that was picked up.
const PILE: HighlightKind = HighlightKind::new("pile", Best::Most);

impl Highlights for Cheat {
    const KINDS: &'static [HighlightKind] = &[DETECTOR, PILE];

    fn highlights(_: &View, told: &[&Event], _: &Outcome) -> [Option<Highlight>; 2] {
        let (mut doubter, mut caught, mut piles) = (None, Vec::new(), Vec::new());
        for event in told {
            match **event {
                Event::Chose { seat, .. } => doubter = Some(seat),
                Event::Turned { honest: false, .. } => caught.extend(doubter.map(|seat| (seat, 1))),
                Event::PickedUp { seat, count } => piles.push((seat, count.into(), "")),
                _ => {}
            }
        }
        [DETECTOR.of_totals(&caught), PILE.of_best(&piles)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn a_lie_is_caught_by_whoever_turned_it_over() {
        let table = highlights::table::<Cheat>(3);
        let chose = |seat| Event::Chose { seat: Seat(seat), owner: Seat(1) };
        let turned = |honest| Event::Turned { card: "7H".parse().unwrap(), honest };
        let told = [
            chose(2),
            turned(false),
            Event::PickedUp { seat: Seat(1), count: 9 },
            chose(0),
            turned(true),
            Event::PickedUp { seat: Seat(0), count: 4 },
        ];
        assert_eq!(highlights::of::<Cheat>(&table, &told), ["detector [2] 1", "pile [1] 9"]);
    }
}
