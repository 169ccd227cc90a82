//! Harnesses for the games' scenario tests.

pub mod advice;
pub mod chess;
pub mod hidden_roles;
pub mod highlights;
pub mod role_game;
pub mod role_model;
pub mod scene;
pub mod talk;
pub mod word_game;
