//! Parts that aren't any one game's.

pub mod cards;
pub mod crowd;
pub mod night;
pub mod twins;
