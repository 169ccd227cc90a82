//! What the history remembers of a game of Office Mafia.

use super::{Event, OfficeMafia, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome, Seat};

/// The hostile players who won and still had their jobs, and the days that they lasted.
const BLUFF: HighlightKind = HighlightKind::new("bluff", Best::Most);
/// How often one of the staff voted against a hostile player.
const VIGILANCE: HighlightKind = HighlightKind::new("vigilance", Best::Most);

impl Highlights for OfficeMafia {
    const KINDS: &'static [HighlightKind] = &[BLUFF, VIGILANCE];

    fn highlights(table: &View, _: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let is_hostile = |seat: Seat| table.roles.get(seat.index()).is_some_and(|role| role.clan().is_some());
        let hidden: Vec<_> =
            table.board.present.iter().filter(|seat| is_hostile(*seat) && outcome.winners.contains(seat)).collect();
        let mut votes = Vec::new();
        for event in &table.board.record {
            if let Event::Voted { nominee, voters } = *event
                && is_hostile(nominee)
            {
                votes.extend(voters.iter().filter(|&voter| !is_hostile(voter)).map(|voter| (voter, 1)));
            }
        }
        [BLUFF.of(&hidden, table.board.day.into()), VIGILANCE.of_totals(&votes)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::office_mafia::Role;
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
