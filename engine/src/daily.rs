//! Asking the bots' worker for a day's challenge. Days are counted from 1 January 1970.

use rand::SeedableRng;

use crate::{Game, Rng};

/// What the question starts with. The day follows.
const QUESTION: &str = "challenge ";

/// What the game [whose turn it is](crate::catalog::challenger) is asked.
pub fn question(day: u32) -> String {
    format!("{QUESTION}{day}")
}

/// The set-up, as JSON, that answers a [`question`]; `None` for any other text.
pub fn answer<G: Game>(question: &str) -> Option<String> {
    let make = G::EXTRAS.challenge?;
    let day: u32 = question.strip_prefix(QUESTION)?.parse().ok()?;
    serde_json::to_string(&make(&mut Rng::seed_from_u64(day.into()))).ok()
}
