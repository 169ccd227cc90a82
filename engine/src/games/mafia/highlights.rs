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
