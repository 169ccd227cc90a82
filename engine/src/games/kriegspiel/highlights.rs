//! What the history remembers of a game of Kriegspiel.

use super::{Ending, Event, Kriegspiel, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// How many moves the winner took to mate.
const MATE: HighlightKind = HighlightKind::new("mate", Best::Least);
/// How many of a player's tries the umpire refused.
const NOES: HighlightKind = HighlightKind::new("noes", Best::Most);

impl Highlights for Kriegspiel {
    const KINDS: &'static [HighlightKind] = &[MATE, NOES];

    fn highlights(table: &View, told: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let (mut moves, mut noes) = (0, Vec::new());
        for event in told {
            match **event {
                Event::Moved(seat, _) if outcome.winners.contains(&seat) => moves += 1,
                Event::No(seat, _) => noes.push((seat, 1)),
                _ => {}
            }
        }
        let is_mate = matches!(table.board.ending, Some(Ending::Mate(_)));
        [MATE.of(&outcome.winners, moves).filter(|_| is_mate), NOES.of_totals(&noes)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::kit::chess::Colour;
    use crate::testing::highlights;

    #[test]
    fn a_mate_counts_the_winners_moves_and_a_resignation_is_none() {
        let mut table = highlights::table::<Kriegspiel>(2);
        table.board.ending = Some(Ending::Mate(Colour::Black));
        let moved = |seat| Event::Moved(Seat(seat), Default::default());
        let told = [moved(0), Event::No(Seat(1), 1), moved(1), moved(0)];
        assert_eq!(highlights::of::<Kriegspiel>(&table, &told), ["mate [0] 2", "noes [1] 1"]);
        table.board.ending = Some(Ending::Resigned(Colour::Black));
        assert_eq!(highlights::of::<Kriegspiel>(&table, &told), ["noes [1] 1"]);
    }
}
