//! Parts that aren't any one game's.

pub(crate) mod by_name;
pub mod cards;
pub mod chess;
pub mod circle;
pub(crate) mod compare;
pub(crate) mod memory;
pub mod night;
pub mod packs;
pub mod row;
pub(crate) mod search;
pub mod seat_set;
pub mod talk;
pub mod twins;
pub mod word_game;
