//! The pack of tasks.

use crate::kit::packs::{PLACE, SENTENCE};
use crate::pack::{Column, Holds, Layout, Pack, Quota};

const SET: Column = Column::label("set", Holds::OneOf(&["children", "friends", "acquaintance"]))
    .for_children(&["children"], "children");

/// What is written on the blocks. Each set lasts several games, wherever they are played.
pub static TASKS: Pack = Pack {
    quotas: &[Quota::of(480, &[]), Quota::of(160, &[SET]), Quota::of(150, &[SET, PLACE])],
    ..Pack::new("tower", Layout::Sentence, &[SENTENCE, SET, PLACE])
};
