//! The one definition of the Tower's messages, which travel as JSON text:
//!
//! ```text
//!      SavedTower, SceneState, SceneCommand →                PhysicsCommand →
//! app                                         <tower-scene>                    physics worker
//!                              ← SceneEvent                  ← PhysicsFrame
//! ```
//!
//! The scene is JavaScript. `tsc` checks it against `messages.d.ts`, which this crate's tests generate.
//!
//! Enums that JavaScript reads have a `type` tag, for a `switch`. Those that Rust reads keep serde's default
//! form, whose reader takes the least wasm. No field has a default, and no unknown field is skipped.

mod physics;
mod scene;
#[cfg(test)]
mod tests;

pub use physics::{Feedback, PhysicsCommand, PhysicsEvent, PhysicsFrame};
pub use scene::{Mode, Motion, SavedTower, SceneCommand, SceneEvent, SceneState};
