//! The conductor at the real pace, on a clock that the tests turn.

mod beats;
mod bots;
mod clock;
mod ends;
mod frames;
mod replays;
mod rig;
mod saving;
