//! What a bot is given besides its view and events.

use rand::SeedableRng;

use crate::{Level, Rng, Seat};

/// What a bot brings to a decision, besides what it knows.
#[derive(Debug)]
#[non_exhaustive]
pub struct BotContext {
    /// How well to play.
    pub level: Level,
    /// Its own generator, unrelated to the match's.
    pub rng: Rng,
    /// The seats that people hold now. A state can't say, since they leave and come back.
    pub people: Vec<Seat>,
    /// How many times less than its usual budget it may spend.
    haste: u32,
}

impl BotContext {
    /// A bot whose choices follow from `seed`.
    pub fn new(level: Level, seed: u64) -> BotContext {
        BotContext { level, rng: Rng::seed_from_u64(seed), people: Vec::new(), haste: 1 }
    }

    /// The same bot at a table where `people` hold these seats.
    pub fn among(self, people: Vec<Seat>) -> BotContext {
        BotContext { people, ..self }
    }

    /// The same bot on a budget this many `times` smaller, for tests that play many games.
    pub fn hurried(self, times: u32) -> BotContext {
        BotContext { haste: times.max(1), ..self }
    }

    /// What it may spend of a `usual` budget. Budgets count steps and never time, so a bot plays as
    /// well on a slow phone.
    pub fn steps(&self, usual: u32) -> u32 {
        usual.div_ceil(self.haste)
    }
}
