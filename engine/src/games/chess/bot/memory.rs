//! The transposition table: what the search has found out about the positions that it has met.

use super::search::{MATE_STEP, WON};
use crate::kit::chess::Move;

/// How a position's true score stands to the one that was found.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: u64,
    /// The best move that was found.
    pub played: Move,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether it tells, from a search of at least this `depth`, on which side of `beta` the score lies.
    pub fn settles(&self, depth: i32, beta: i32) -> bool {
        self.depth >= depth && self.bound != if self.score >= beta { Bound::AtMost } else { Bound::AtLeast }
    }

    /// A mate is scored by its distance from the root, but stored by its distance from the position.
    fn shifted(self, plies: i32) -> Entry {
        let shift = if self.score.abs() > WON { self.score.signum() * plies * MATE_STEP } else { 0 };
        Entry { score: self.score + shift, ..self }
    }
}

/// Its length is a power of two.
pub struct Memory(Vec<Option<Entry>>);

impl Memory {
    /// Room for a search of this many `steps`, most of which are at the leaves and aren't kept.
    pub fn new(steps: u32) -> Memory {
        Memory(vec![None; (steps as usize / 2).next_power_of_two()])
    }

    pub fn recall(&self, key: u64, ply: usize) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key).map(|entry| entry.shifted(-(ply as i32)))
    }

    pub fn keep(&mut self, entry: Entry, ply: usize) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry.shifted(ply as i32));
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
