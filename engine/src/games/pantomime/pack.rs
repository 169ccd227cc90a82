//! The pack of charades.

use crate::kit::packs::{LEVEL, letters};
use crate::kit::talk::{LONGEST_PART, LONGEST_WORD};
use crate::pack::{Column, Entry, Holds, InLists, Layout, Pack, Quota, TEXT};

/// A list has only the parts, which spell the word.
const WORD: Column = Column::text(TEXT, Holds::UniqueText, LONGEST_WORD, InLists::Absent);
pub(super) const PARTS: Column = Column::text("parts", Holds::Pieces('+'), LONGEST_PART, InLists::Required);

/// Words that are two shorter words put together.
pub static CHARADES: Pack = Pack {
    borrows_below: 60,
    fault: |entry| {
        let parts = entry.get(PARTS.name);
        (parts.split('+').count() != 2 || parts.replace('+', "") != entry.text())
            .then_some("the charade is not two parts that spell its text")
    },
    // Russian sets the minimum: few of its words split into two nouns that can be mimed.
    quotas: &[Quota::of(130, &[]), Quota::for_children(50, &[]), Quota::of(20, &[LEVEL])],
    sample: |_, _, number| {
        let second = letters(number);
        Entry::of(&format!("car{second}")).with(PARTS.name, &format!("car+{second}"))
    },
    ..Pack::new("charades", Layout::TwoParts, &[WORD, PARTS, LEVEL])
};
