//! The pack of actions.

use crate::kit::packs::{LEVEL, PLACE, SENTENCE};
use crate::pack::{Layout, Pack, Quota};

/// Things that the group may lead a player to do.
pub static ACTIONS: Pack = Pack {
    quotas: &[
        Quota::of(300, &[]),
        Quota::tagged(60, &["child", "train"]),
        Quota::of(60, &[LEVEL]),
        Quota::of(40, &[LEVEL, PLACE]),
        Quota::for_children(100, &[PLACE]),
    ],
    ..Pack::new("training", Layout::Sentence, &[SENTENCE, LEVEL, PLACE])
};
