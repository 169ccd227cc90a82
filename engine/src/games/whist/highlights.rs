//! What the history remembers of a game of Knockout Whist.

use super::{Event, View, Whist};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// A winner who had been on a dog's life, and how many deals there were.
const COMEBACK: HighlightKind = HighlightKind::new("comeback", Best::Often);
/// How many tricks a player took in all.
const TRICKS: HighlightKind = HighlightKind::new("tricks", Best::Most);

impl Highlights for Whist {
    const KINDS: &'static [HighlightKind] = &[COMEBACK, TRICKS];

    fn highlights(table: &View, told: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let (mut spared, mut tricks) = (Vec::new(), Vec::new());
        for event in told {
            match **event {
                Event::Spared(seat) if outcome.winners.contains(&seat) => spared.push(seat),
                Event::Took(seat, _) => tricks.push((seat, 1)),
                _ => {}
            }
        }
        [COMEBACK.of(&spared, table.board.deal.into()), TRICKS.of_totals(&tricks)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::testing::highlights;

    #[test]
    fn only_a_winner_has_come_back_from_a_dogs_life() {
        let mut table = highlights::table::<Whist>(3);
        table.board.deal = 5;
        let told = [Event::Spared(Seat(0)), Event::Spared(Seat(1)), Event::Took(Seat(2), "AS".parse().unwrap())];
        assert_eq!(highlights::of::<Whist>(&table, &told), ["comeback [0] 5", "tricks [2] 1"]);
    }
}
