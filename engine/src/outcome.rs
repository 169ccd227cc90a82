//! How games end.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// How one game ended. A draw has neither winners nor losers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Each seat's place, from 1. Ties share one, and the next is skipped.
    pub places: Vec<u8>,
    /// Who won.
    pub winners: Vec<Seat>,
    /// Who lost, in a game that singles them out.
    pub losers: Vec<Seat>,
}

impl Outcome {
    /// An outcome from its parts.
    pub fn new(places: Vec<u8>, winners: Vec<Seat>, losers: Vec<Seat>) -> Outcome {
        Outcome { places, winners, losers }
    }

    /// From each seat's merit: the highest win and the lowest lose, unless everybody is level.
    pub(crate) fn ranked(merits: &[impl Ord]) -> Outcome {
        let places = places(merits);
        let last = places.iter().copied().max().unwrap_or(1);
        let placed = |place| Seat::all(places.len()).filter(|seat| last > 1 && places[seat.index()] == place).collect();
        let (winners, losers) = (placed(1), placed(last));
        Outcome { places, winners, losers }
    }

    /// The same game as another table sees it, given the seat that each of its players had. Whoever
    /// had none comes last, and neither wins nor loses.
    pub fn reseated(&self, had: &[Option<Seat>]) -> Outcome {
        let last = self.places.iter().copied().max().unwrap_or(1);
        let place = |had: &Option<Seat>| had.and_then(|seat| self.places.get(seat.index()).copied()).unwrap_or(last);
        let moved = |seats: &[Seat]| {
            Seat::all(had.len()).filter(|seat| had[seat.index()].is_some_and(|had| seats.contains(&had))).collect()
        };
        Outcome { places: had.iter().map(place).collect(), winners: moved(&self.winners), losers: moved(&self.losers) }
    }

    pub(crate) fn fits(&self, seats: usize) -> bool {
        self.places.len() == seats && self.winners.iter().chain(&self.losers).all(|seat| seat.index() < seats)
    }
}

/// The place that each merit earns, counted as in [`Outcome::places`]. The highest is first.
pub(crate) fn places(merits: &[impl Ord]) -> Vec<u8> {
    merits.iter().map(|own| 1 + merits.iter().filter(|&other| other > own).count() as u8).collect()
}

/// One player's record over a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: usize,
    /// Games lost.
    pub losses: usize,
}

impl Tally {
    /// The record of `seat` over these games.
    pub fn of(seat: Seat, games: &[Outcome]) -> Tally {
        Tally {
            wins: games.iter().filter(|game| game.winners.contains(&seat)).count(),
            losses: games.iter().filter(|game| game.losers.contains(&seat)).count(),
        }
    }
}
