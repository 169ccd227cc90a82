//! The score sheet, and who it says has won.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Board;
use crate::{Outcome, Seat};

/// The rounds so far. Every view has them all, so they are shared rather than copied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Round>", into = "Vec<Round>")]
pub struct Sheet(Arc<Vec<Round>>);

impl Sheet {
    pub(super) fn push(&mut self, round: Round) {
        Arc::make_mut(&mut self.0).push(round);
    }
}

impl Deref for Sheet {
    type Target = [Round];

    fn deref(&self) -> &[Round] {
        &self.0
    }
}

impl From<Vec<Round>> for Sheet {
    fn from(rounds: Vec<Round>) -> Sheet {
        Sheet(Arc::new(rounds))
    }
}

impl From<Sheet> for Vec<Round> {
    fn from(sheet: Sheet) -> Vec<Round> {
        sheet.to_vec()
    }
}

/// One line of the score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Who emptied their hand.
    pub winner: Seat,
    /// What each hand was worth.
    pub held: Vec<u16>,
}

impl Round {
    /// Whether `seat` was left with the most.
    pub fn is_loser(&self, seat: Seat) -> bool {
        seat != self.winner && self.held.iter().all(|&held| held <= self.held[seat.index()])
    }
}

impl Board {
    /// What a round added to a player's total.
    pub fn scored(&self, round: &Round, seat: Seat) -> u32 {
        match self.options.winner_scores {
            true if seat == round.winner => round.held.iter().map(|&held| u32::from(held)).sum(),
            true => 0,
            false => round.held[seat.index()].into(),
        }
    }

    /// A player's total.
    pub fn total(&self, seat: Seat) -> u32 {
        self.rounds.iter().map(|round| self.scored(round, seat)).sum()
    }

    pub(super) fn is_target_reached(&self) -> bool {
        self.all().any(|seat| self.total(seat) >= self.options.target.into())
    }

    pub(super) fn outcome(&self) -> Outcome {
        let sign = if self.options.winner_scores { 1 } else { -1 };
        let merits: Vec<i64> = self.all().map(|seat| sign * i64::from(self.total(seat))).collect();
        Outcome::ranked(&merits)
    }
}
