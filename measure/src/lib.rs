//! Measures the bots' strength and the rules' speed. `docs/bots.md` has the method and the figures.

pub mod contest;
pub mod games;
pub mod reviews;
pub mod throughput;
