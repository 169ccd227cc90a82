//! A position that one person has to solve, made from a day's number alone. `docs/daily.md` has the rules.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Seat;

/// The seat of the person who solves a challenge.
pub const SOLVER: Seat = Seat(0);

/// What makes a [`Setup`](crate::Setup) a challenge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// Where play starts, in its game's own terms.
    pub position: Value,
    /// How many moves a careful player needs, where moves are counted.
    pub par: Option<u32>,
}

/// How one try at a challenge stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// How many moves the solver has made.
    pub moves: u32,
    /// What has come of them.
    pub verdict: Verdict,
}

/// What a try has come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// Play goes on.
    #[default]
    Open,
    /// The goal is reached.
    Solved,
    /// The goal is out of reach, against the best defence.
    Failed,
}
