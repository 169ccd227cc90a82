//! The Tower's blocks as rigid bodies. It knows nothing of turns or rules, and has no clock or dice:
//! the same tower and the same commands give the same outcome. `docs/games.md` describes the model.

mod boxes;
mod drag;
mod layout;
mod tower;
mod world;

pub use layout::{Layer, Layout};
pub use tower::Tower;

/// The seconds in one step, whatever the frame rate.
pub const STEP: f32 = 1.0 / 60.0;
