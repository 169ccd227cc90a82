//! The shared checks, each generic over the game.

pub mod bots;
pub mod events;
pub mod input;
pub mod journal;
pub mod length;
pub mod phone;
pub mod play;
pub mod saves;
pub mod seats;
pub mod secrets;
pub mod transcript;
