//! What the history remembers of a game of Office Mafia.

use super::OfficeMafia;
use crate::kit::night::role_game::{Event, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The hostile players who won and still had their jobs, and the days that they lasted.
const BLUFF: HighlightKind = HighlightKind::new("bluff", Best::Most);
/// How often one of the staff voted against a hostile player.
const VIGILANCE: HighlightKind = HighlightKind::new("vigilance", Best::Most);

impl Highlights for OfficeMafia {
    const KINDS: &'static [HighlightKind] = &[BLUFF, VIGILANCE];

    fn highlights(table: &View, _: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        [BLUFF.of(&table.undetected(outcome), table.board.day.into()), VIGILANCE.of_totals(&table.watchful_votes())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::kit::night::role_game::Role;
    use crate::testing::highlights;

    #[test]
    fn only_the_staffs_votes_against_the_hostile_are_watchful() {
        let mut table = highlights::table::<OfficeMafia>(6);
        let vote = |nominee, voters: &[u8]| Event::Voted {
            nominee: Seat(nominee),
            voters: voters.iter().map(|&seat| Seat(seat)).collect(),
        };
        table.roles = [vec![Role::Corrupt, Role::Raider], vec![Role::Employee; 4]].concat();
        (table.board.day, table.board.record) = (2, vec![vote(0, &[1, 2]), vote(1, &[2, 3]), vote(4, &[3, 5])]);
        let told = [];
        assert_eq!(highlights::of::<OfficeMafia>(&table, &told), ["bluff [0] 2", "vigilance [2] 2"]);
    }
}
