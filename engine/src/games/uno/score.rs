//! The score sheet, and who it says has won.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, Target};
use crate::{Outcome, Seat};

/// The rounds so far. Every view has them all, so they are shared rather than copied; and before the
/// first there is nothing to share.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Round>", into = "Vec<Round>")]
pub struct Sheet(Option<Arc<Vec<Round>>>);

impl Sheet {
    pub(super) fn push(&mut self, round: Round) {
        Arc::make_mut(self.0.get_or_insert_default()).push(round);
    }
}

impl Deref for Sheet {
    type Target = [Round];

    #[inline]
    fn deref(&self) -> &[Round] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }
}

impl From<Vec<Round>> for Sheet {
    fn from(rounds: Vec<Round>) -> Sheet {
        Sheet((!rounds.is_empty()).then(|| Arc::new(rounds)))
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
    /// What each hand was worth. Latecomers have the last seats, and no entry for a round that they missed.
    pub held: Vec<u16>,
}

impl Round {
    /// Whether `seat` was dealt into it.
    pub fn had(&self, seat: Seat) -> bool {
        seat.index() < self.held.len()
    }

    /// Whether `seat` was left with the most.
    pub fn is_loser(&self, seat: Seat) -> bool {
        seat != self.winner && self.held.get(seat.index()) == self.held.iter().max()
    }
}

impl Board {
    /// What a round added to a player's total.
    pub fn scored(&self, round: &Round, seat: Seat) -> u32 {
        match self.options.winner_scores {
            true if seat == round.winner => round.held.iter().map(|&held| u32::from(held)).sum(),
            true => 0,
            false => round.held.get(seat.index()).map_or(0, |&held| held.into()),
        }
    }

    /// A player's total. A latecomer's starts from the worst one at the table when they came.
    pub fn total(&self, seat: Seat) -> u32 {
        let seat_up_to = |totals: &mut Vec<u32>, seats: usize| {
            let worst = if self.options.winner_scores { totals.iter().min() } else { totals.iter().max() };
            let worst = worst.copied().unwrap_or(0);
            totals.resize(seats, worst);
        };
        let mut totals = Vec::new();
        for round in self.rounds.iter() {
            seat_up_to(&mut totals, round.held.len());
            self.all().zip(&mut totals).for_each(|(seat, total)| *total += self.scored(round, seat));
        }
        seat_up_to(&mut totals, self.seats.into());
        totals.get(seat.index()).copied().unwrap_or(0)
    }

    /// Whether `seat` has come since the last round, and has yet to be dealt in.
    pub fn is_newcomer(&self, seat: Seat) -> bool {
        self.is_between_rounds() && self.rounds.last().is_some_and(|round| !round.had(seat))
    }

    /// What the players are ranked by, highest first. In a single round the empty hand beats even a hand of zeros.
    pub fn merit(&self, seat: Seat) -> i64 {
        match self.rounds.last().filter(|_| self.options.target == Target::OneRound) {
            Some(round) if round.winner == seat => 1,
            Some(round) => round.held.get(seat.index()).map_or(0, |&held| -i64::from(held)),
            None if self.options.winner_scores => self.total(seat).into(),
            None => -i64::from(self.total(seat)),
        }
    }

    pub(super) fn is_target_reached(&self) -> bool {
        match self.options.target {
            Target::OneRound => !self.rounds.is_empty(),
            Target::Points(target) => self.all().any(|seat| self.total(seat) >= target),
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        // Somebody who was never dealt in neither wins nor loses.
        let played: Vec<_> = self.all().map(|seat| (!self.is_newcomer(seat)).then_some(seat)).collect();
        let merits: Vec<i64> = played.iter().flatten().map(|&seat| self.merit(seat)).collect();
        Outcome::ranked(&merits).reseated(&played)
    }
}
