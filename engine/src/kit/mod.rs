//! Parts that aren't any one game's.

pub mod cards;
pub mod chess;
pub mod circle;
pub mod crowd;
pub mod lists;
pub mod night;
pub mod packs;
#[cfg(test)]
pub(crate) mod scene;
pub mod talk;
pub mod twins;
