//! How a game on one board ends.

use serde::{Deserialize, Serialize};

use super::{Colour, Position, Threats};
use crate::{Outcome, Seat};

/// How a game ended. A colour is the loser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Checkmate.
    Mate(Colour),
    /// A resignation.
    Resigned(Colour),
    /// Time ran out.
    Flag(Colour),
    /// Time ran out, but the other side could never have mated.
    FlagDrawn,
    /// No legal move, and no check.
    Stalemate,
    /// Neither side has the material to mate.
    Dead,
    /// The same position for the third time.
    Repetition,
    /// Fifty moves each with no capture or pawn move.
    FiftyMoves,
    /// A draw by agreement.
    Agreed,
    /// The same position for the fifth time.
    Fivefold,
    /// Seventy-five moves each with no capture or pawn move.
    SeventyFiveMoves,
}

impl Ending {
    /// The ending that a position brings, however it came about.
    pub(crate) fn of(position: &Position, threats: &Threats) -> Option<Ending> {
        if !position.can_push(threats) && position.steps(threats).all(|(_, targets)| targets.is_empty()) {
            Some(if threats.checkers.is_empty() { Ending::Stalemate } else { Ending::Mate(position.turn()) })
        } else {
            position.is_dead().then_some(Ending::Dead)
        }
    }

    /// The ending when the mover's flag falls.
    pub(crate) fn on_time(position: &Position) -> Ending {
        if position.can_mate(!position.turn()) { Ending::Flag(position.turn()) } else { Ending::FlagDrawn }
    }

    /// Who lost, unless it is a draw.
    pub(crate) fn loser(self) -> Option<Colour> {
        match self {
            Ending::Mate(colour) | Ending::Resigned(colour) | Ending::Flag(colour) => Some(colour),
            _ => None,
        }
    }

    /// The places of two seats, of which `white` is one.
    pub(crate) fn outcome(self, white: Seat) -> Outcome {
        let winner = self.loser().map(|loser| Seat(white.0 ^ (!loser) as u8));
        let places = Seat::all(2).map(|seat| 1 + u8::from(winner.is_some_and(|winner| winner != seat))).collect();
        Outcome::new(places, winner.into_iter().collect(), Vec::new())
    }
}
