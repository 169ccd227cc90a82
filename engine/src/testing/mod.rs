//! Harnesses for the games' scenario tests.

pub mod hidden_roles;
pub mod scene;
pub mod talk;
