//! What the chess games on one board share.

mod ending;

pub use ending::last_position;
