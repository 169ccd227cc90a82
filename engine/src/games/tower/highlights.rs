//! What the history remembers of a game of Tower.

use super::{Event, Tower, View};
use crate::{Best, Highlight, HighlightKind, Highlights, Outcome};

/// Who laid the last block, and how many layers there were.
const HEIGHT: HighlightKind = HighlightKind::new("height", Best::Most);
/// Who lost by bringing it down, and how many layers there were.
const FALL: HighlightKind = HighlightKind::new("fall", Best::Often);

impl Highlights for Tower {
    const KINDS: &'static [HighlightKind] = &[HEIGHT, FALL];

    fn highlights(table: &View, _: &[&Event], outcome: &Outcome) -> [Option<Highlight>; 2] {
        let height = table.board.height().into();
        [FALL.of(&outcome.losers, height), HEIGHT.of(table.board.last.as_slice(), height)]
    }
}
