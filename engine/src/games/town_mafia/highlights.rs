//! What the history remembers of a game of Town Mafia.

use super::TownMafia;
use crate::kit::night::role_game::{Deed, Event, Role, View};
use crate::kit::seat_set::SeatSet;
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// The killers who won and were still alive, and the days that they lasted.
const BLUFF: HighlightKind = HighlightKind::new("bluff", Best::Most);
/// How many of the mafia the Detective found.
const SLEUTH: HighlightKind = HighlightKind::new("sleuth", Best::Most);
/// How often the Doctor came to the night's victim.
const RESCUE: HighlightKind = HighlightKind::new("rescue", Best::Most);
/// How often one of the town voted against a killer.
const VIGILANCE: HighlightKind = HighlightKind::new("vigilance", Best::Most);

impl Highlights for TownMafia {
    const KINDS: &'static [HighlightKind] = &[BLUFF, SLEUTH, RESCUE, VIGILANCE];

    fn highlights(table: &View, _: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let holder = |duty| table.those(|role| role == duty).iter().collect::<Vec<_>>();
        let deeds = |duty| table.deeds.iter().filter(move |deed| deed.duty == duty);
        let found = deeds(Role::Detective).filter(|deed| deed.answer == Some(true));
        let found: SeatSet = found.flat_map(|deed| deed.at.iter()).collect();
        let saved = deeds(Role::Doctor).filter(|deed| Deed::attacked(&table.deeds, deed.night).covers(deed.at));

        let bluff = BLUFF.of(&table.undetected(outcome), table.board.day.into());
        let rescue = RESCUE.of(&holder(Role::Doctor), saved.count());
        [
            bluff.or(SLEUTH.of(&holder(Role::Detective), found.len())),
            rescue.or(VIGILANCE.of_totals(&table.watchful_votes())),
        ]
    }
}
