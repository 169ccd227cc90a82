//! Screens that a family of games shares. Unlike `ui`, they are written against the contract.

pub mod chess;
pub mod night;
pub mod talk;
pub mod word_game;
