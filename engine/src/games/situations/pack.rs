//! The pack of riddles.

use crate::kit::packs::{LEVEL, SENTENCE, letters};
use crate::kit::talk::{LONGEST_TEXT, LONGEST_WORD};
use crate::pack::{self, Column, Entry, Holds, InLists, Layout, Pack, Quota, UsedUp};

pub(super) const TITLE: Column = Column::text(pack::TITLE, Holds::UniqueText, LONGEST_WORD, InLists::Absent);
pub(super) const SOLUTION: Column = Column::text("solution", Holds::UniqueText, LONGEST_TEXT, InLists::Required);
pub(super) const HINT_1: Column = Column::text("hint1", Holds::Text, LONGEST_TEXT, InLists::Optional);
pub(super) const HINT_2: Column = Column::text("hint2", Holds::Text, LONGEST_TEXT, InLists::Optional);
pub(super) const FACTS: Column = Column::text("facts", Holds::Pieces('|'), LONGEST_TEXT, InLists::Absent);
pub(super) const GRIM: Column = Column::label("grim", Holds::Flag).for_children(&["no"], "no");

/// Strange situations and their explanations. A narrator leafs through them to choose one, so a riddle is used up
/// only once it is read out.
pub static RIDDLES: Pack = Pack {
    used_up: UsedUp::WhenPlayed,
    quotas: &[Quota::of(100, &[]), Quota::for_children(50, &[]), Quota::of(10, &[LEVEL])],
    sample: |_, _, number| {
        let entry = Entry::of(&format!("situations {number}")).with(SOLUTION.name, &letters(number));
        entry.with(HINT_1.name, "warm").with(HINT_2.name, "hot").with(FACTS.name, "a|b")
    },
    ..Pack::new(
        "situations",
        Layout::QuestionAndAnswer,
        &[TITLE, SENTENCE, SOLUTION, HINT_1, HINT_2, FACTS, LEVEL, GRIM],
    )
};
