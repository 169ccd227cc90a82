//! Chess with reserves: what Chess, Kriegspiel and Swedish Chess share.
//!
//! A [`Position`] is a small `Copy` value made of bitboards. It knows how pieces move, and leaves to
//! each game where a captured piece goes and what ends the play.
//!
//! ```
//! use engine::kit::chess::Position;
//!
//! let mut position = Position::START;
//! assert_eq!(position.moves().len(), 20);
//! position.play("e2e4".parse()?);
//! assert_eq!(position.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -");
//! # Ok::<(), engine::kit::chess::Unreadable>(())
//! ```

mod attacks;
mod clock;
mod ending;
mod legal;
mod notation;
mod pgn;
mod piece;
mod position;
mod reason;
mod square;
#[cfg(test)]
mod tests;

pub(crate) use attacks::{attacks, between};
pub(crate) use attacks::{castlings, pawn_attacks, pushes};
pub use clock::Clock;
pub use ending::Ending;
pub(crate) use legal::Threats;
pub use notation::Unreadable;
pub(crate) use pgn::Pgn;
pub use piece::{Colour, Kind, Move, Origin, Piece};
pub use position::{Capture, Position};
pub use reason::Reason;
pub use square::{Square, Squares};
