//! Runs a match in real time, with no browser.
//!
//! A [`Conductor`] is given [`Command`]s from screens, [`Notice`]s from the world and the time. It saves after each
//! change, leaves a beat after each thing worth seeing, and then lets bots, standing orders and deadlines move. What it
//! wants done comes out as [`Effect`]s, and what a screen may show as a [`Frame`]. At rest it has no timer running.

#![warn(missing_docs)]

mod command;
mod conductor;
mod ends;
mod frame;
mod paced;
mod pacer;
mod replay;
mod world;

pub use command::{Command, Control};
pub use conductor::{Conductor, Hint};
pub use ends::{EndStatus, Lift};
pub use frame::{ClockReading, Frame, Seats, Status};
pub use pacer::BEAT_MS;
pub use replay::Moment;
pub use world::{Effect, Notice, Opening, SaveSlot, Timer};
