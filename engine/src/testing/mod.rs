//! Harnesses for the games' scenario tests.

pub mod hidden_roles;
pub mod highlights;
pub mod scene;
pub mod talk;
pub mod word_game;
