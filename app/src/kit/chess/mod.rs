//! What the chess games share.

mod ending;

pub use ending::{headline, last_position};
