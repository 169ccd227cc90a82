//! The board with its two players, their clock, and what one has offered the other.

use serde::{Deserialize, Serialize};

use super::{Line, Options, Proposal};
use crate::kit::chess::{Clock, Colour, Ending, Position};
use crate::{Broken, Millis, Prompt, PromptKind, Seat, Waiting};

/// The whole state, all of it public.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Table {
    /// The moves and the position.
    pub line: Line,
    /// Who has White. Rematches take turns.
    pub white: Seat,
    /// The clock, if there is one. It starts with the first move.
    pub clock: Option<Clock>,
    /// The seconds that each later move adds.
    pub increment: u8,
    /// What is waiting for an answer.
    pub offer: Option<Offer>,
    /// How the game ended.
    pub ending: Option<Ending>,
}

/// What one player has asked of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Who asks.
    pub by: Colour,
    /// For what.
    pub proposal: Proposal,
}

impl Table {
    /// A game from a position that passes [`Position::check`]. It may be over already.
    pub fn new(Options { clocks, minutes, increment }: Options, white: Seat, start: Position) -> Table {
        let (line, clock) = (Line::new(start), clocks.then(|| Clock::new(minutes)));
        Table { ending: line.ending(), line, white, clock, increment, offer: None }
    }

    /// The side that a seat plays.
    pub fn colour(&self, seat: Seat) -> Colour {
        if seat == self.white { Colour::White } else { Colour::Black }
    }

    /// Who plays a side.
    pub fn seat(&self, colour: Colour) -> Seat {
        Seat(self.white.0 ^ colour as u8)
    }

    /// The side to move.
    pub fn turn(&self) -> Colour {
        self.line.position().turn()
    }

    /// Who is to move.
    pub fn mover(&self) -> Seat {
        self.seat(self.turn())
    }

    /// Who has an offer to answer.
    pub fn answerer(&self) -> Option<Seat> {
        self.offer.map(|offer| self.seat(!offer.by))
    }

    /// When the mover's flag falls, if the clock is running.
    pub fn deadline(&self) -> Option<Millis> {
        self.clock.filter(|_| !self.line.moves().is_empty()).map(|clock| clock.deadline(self.turn()))
    }

    /// The game as PGN. `date` is `2026.12.31`.
    pub fn pgn(&self, names: [&str; 2], date: &str) -> String {
        self.line.pgn().finish("Casual game", names, date, self.ending)
    }

    pub(super) fn waiting(&self) -> Waiting {
        if let Some(ending) = self.ending {
            return Waiting::over(ending.outcome(self.white));
        }
        let answer = self.answerer().filter(|&seat| seat != self.mover());
        let answer = answer.map(|seat| Prompt::public(PromptKind::Open, seat));
        let waiting = Waiting::on([Prompt::public(PromptKind::Turn, self.mover())].into_iter().chain(answer));
        match self.deadline() {
            Some(deadline) => waiting.until(deadline),
            None => waiting,
        }
    }

    pub(super) fn check(&self) -> Result<(), Broken> {
        self.line.check()?;
        Broken::unless(self.white.0 < 2, "one of the two has White")?;
        Broken::unless(self.ending.is_some() || self.line.ending().is_none(), "a game that can't go on has ended")
    }
}
