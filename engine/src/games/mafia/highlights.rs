//! What the history remembers of a game of Mafia.

use super::{Event, Mafia, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The mafia who won and were still alive, and the days that they lasted.
const BLUFF: HighlightKind = HighlightKind::new("bluff", Best::Most);
/// How often an honest player named one of the mafia, and nobody else.
const HUNCH: HighlightKind = HighlightKind::new("hunch", Best::Most);

impl Highlights for Mafia {
    const KINDS: &'static [HighlightKind] = &[BLUFF, HUNCH];

    fn highlights(table: &View, _: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let mafia = table.mafia.unwrap_or_default();
        let hidden: Vec<_> =
            table.board.living.iter().filter(|seat| mafia.contains(*seat) && outcome.winners.contains(seat)).collect();
        let right = table
            .shots
            .iter()
            .filter(|shot| !mafia.contains(shot.by) && shot.at.only().is_some_and(|at| mafia.contains(at)));
        let hunches: Vec<_> = right.map(|shot| (shot.by, 1)).collect();
        [BLUFF.of(&hidden, table.board.day.into()), HUNCH.of_totals(&hunches)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::games::mafia::Shot;
    use crate::testing::highlights;

    #[test]
    fn a_bluff_is_a_living_winners_and_a_hunch_an_honest_players() {
        let mut table = highlights::table::<Mafia>(7);
        let set = |seats: &[u8]| seats.iter().map(|&seat| Seat(seat)).collect();
        let shot = |by, at: &[u8]| Shot { volley: 1, by: Seat(by), at: set(at), blank: true };
        (table.mafia, table.board.living, table.board.day) = (Some(set(&[0, 2])), set(&[0, 1]), 3);
        table.shots = vec![shot(3, &[2]), shot(4, &[5]), shot(5, &[0, 2]), shot(0, &[2])];
        let told = [];
        assert_eq!(highlights::of::<Mafia>(&table, &told), ["bluff [0] 3", "hunch [3] 1"]);
    }
}
