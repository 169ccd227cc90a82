//! The pack of actions.

use crate::kit::packs::{LEVEL, PLACE, SENTENCE};
use crate::pack::{Layout, Pack, Quota};

/// Things that the group may lead a player to do.
pub static ACTIONS: Pack = Pack {
    quotas: &[
        Quota::of(150, &[]),
        Quota::for_children(50, &[]),
        Quota::of(15, &[LEVEL]),
        Quota::for_children(40, &[PLACE]),
    ],
    ..Pack::new("training", Layout::Sentence, &[SENTENCE, LEVEL, PLACE])
};
