//! Parts that aren't any one game's.

pub mod cards;
pub mod chess;
pub mod circle;
pub mod crowd;
pub mod lists;
pub mod memory;
pub mod night;
pub mod packs;
pub mod row;
#[cfg(test)]
pub(crate) mod scene;
pub mod search;
pub mod talk;
pub mod twins;
