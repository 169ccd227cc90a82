//! The pack of tasks.

use crate::kit::packs::{PLACE, SENTENCE};
use crate::pack::{Column, Holds, Layout, Pack, Quota};

const SET: Column = Column::label("set", Holds::OneOf(&["children", "friends", "acquaintance"]))
    .for_children(&["children"], "children");

/// What is written on the blocks. Each set has a task for all 54 of them, wherever the game is played.
pub static TASKS: Pack = Pack {
    quotas: &[Quota::of(162, &[]), Quota::for_children(54, &[]), Quota::of(54, &[SET, PLACE])],
    ..Pack::new("tower", Layout::Sentence, &[SENTENCE, SET, PLACE])
};
