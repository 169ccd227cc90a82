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
