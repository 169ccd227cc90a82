//! The pack and the columns that several games share. A pack that one game owns is declared with that game.

use super::talk::{LONGEST_TEXT, LONGEST_WORD, one_word};
use crate::pack::{self, Column, Entry, Holds, InLists, Layout, Pack, Quota, TEXT};

/// How hard an entry is. Children's "mixed" is `child` and `easy`.
pub const LEVEL: Column = Column::label(pack::LEVEL, Holds::OneOf(&["child", "easy", "medium", "hard"]))
    .for_children(&["child", "easy"], "mixed");
/// Where a task can be done.
pub const PLACE: Column = Column::label("place", Holds::SomeOf(&["room", "train", "outdoors"]));
/// A text of a sentence or more.
pub const SENTENCE: Column = Column::text(TEXT, Holds::UniqueText, LONGEST_TEXT, InLists::Required);

/// The tag of a plain common noun, which can be given away letter by letter.
pub const SPELLABLE: &str = "contact";

const WORD: Column = Column::text(TEXT, Holds::UniqueText, LONGEST_WORD, InLists::Required);
const THEME: Column = Column::label(pack::THEME, Holds::OneOf(THEMES));
const THEMES: &[&str] = &[
    "actions", "animals", "arts", "body", "city", "clothes", "food", "home", "ideas", "leisure", "nature", "people",
    "school", "science", "sport", "tales", "tech", "travel", "work",
];
const FORMS: Column = Column::label("forms", Holds::SomeOf(&["explain", "mime", "draw"]));
const IS_SPELLABLE: Column = Column::label(SPELLABLE, Holds::Flag);

/// Words and short phrases to explain, mime, draw or spell out.
pub static WORDS: Pack = Pack {
    // Only a choice of themes leaves a level as short as this, which is ten cards.
    borrows_below: 60,
    fits: |text, tags| !tags.contains(&SPELLABLE) || one_word(text).is_ok(),
    fault: |entry| {
        (entry.get(SPELLABLE) == "yes" && !entry.text().chars().all(char::is_lowercase))
            .then_some("a word for Contact is not plain lower-case letters")
    },
    quotas: &[
        Quota::of(6000, &[]),
        Quota::for_children(2000, &[]),
        Quota::tagged(800, &["child", "draw"]),
        Quota::of(150, &[THEME]),
        Quota::of(300, &[LEVEL]),
        Quota::of(1000, &[FORMS]),
        Quota::of(1000, &[IS_SPELLABLE]),
        Quota::of(200, &[LEVEL, FORMS]),
        Quota::of(200, &[LEVEL, IS_SPELLABLE]),
    ],
    sample: |_, tags, number| {
        Entry::of(&if tags.contains(&SPELLABLE) { format!("w{}", letters(number)) } else { format!("words {number}") })
    },
    ..Pack::new("words", Layout::Word, &[WORD, LEVEL, THEME, FORMS, IS_SPELLABLE])
};

/// A number with a letter for each digit, for a sample that must pass as a word.
pub(crate) fn letters(number: u32) -> String {
    number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}
