//! What the chess games on one board share.

mod replay;

pub use replay::{Replay, Still};
