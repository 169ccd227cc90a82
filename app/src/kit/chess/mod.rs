//! What the chess games share.

mod ending;

pub use ending::{far_headline, last_position};
