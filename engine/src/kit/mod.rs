//! Parts that aren't any one game's.

pub mod cards;
pub mod crowd;
pub mod night;
#[cfg(test)]
pub(crate) mod scene;
pub mod circle;
pub mod lists;
pub mod packs;
pub mod talk;
pub mod twins;
