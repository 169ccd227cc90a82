//! What a strong bot can tell a player besides its move.

use serde::{Deserialize, Serialize};

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice<A, R> {
    /// What the strong bot would do.
    pub action: A,
    /// See [`Reasons::reason`](crate::Reasons::reason).
    pub reason: R,
}

/// Two moves side by side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The mover's chances after each, from 0 to 1.
    pub chances: [f32; 2],
    /// The standard error of the gap between them.
    pub error: f32,
    /// The least gap that is worth a player's attention, in this game and at this size of table.
    pub least: f32,
}

impl Comparison {
    /// How many errors wide a gap must be. Chance alone does that less than twice in a thousand.
    const ERRORS: f32 = 3.0;

    /// How much better the second move is.
    pub fn gap(&self) -> f32 {
        self.chances[1] - self.chances[0]
    }

    /// Whether the second move is better beyond doubt, and by enough to matter.
    pub fn is_clear(&self) -> bool {
        self.gap() >= self.least.max(Self::ERRORS * self.error)
    }
}
