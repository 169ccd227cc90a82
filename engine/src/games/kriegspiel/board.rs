//! What everybody knows.

use serde::{Deserialize, Serialize};

use super::{Options, Report};
use crate::kit::chess::{Clock, Colour, Ending};
use crate::{Prompt, PromptKind, Seat, Waiting};

/// The public facts. No piece is among them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The rules in force.
    pub options: Options,
    /// Who has White. Rematches take turns.
    pub white: Seat,
    /// Whose move it is.
    pub turn: Colour,
    /// The number of the move, from 1.
    pub number: u16,
    /// What the umpire said of the last move.
    pub report: Report,
    /// How many tries have been refused this turn.
    pub noes: u8,
    /// Whether the mover has asked "Any?".
    pub any: Any,
    /// How many pieces each side has been announced to have lost.
    pub losses: [u8; 2],
    /// Who has offered a draw.
    pub offer: Option<Colour>,
    /// The clock, if there is one.
    pub clock: Option<Clock>,
    /// How the game ended.
    pub ending: Option<Ending>,
}

/// Where this turn's "Any?" stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Any {
    /// It hasn't been asked.
    Unasked,
    /// No pawn can capture.
    No,
    /// One can, and the next try must be a pawn capture.
    Obliges,
    /// One can, and a pawn capture has been tried.
    Yes,
}

impl Board {
    pub(super) fn new(options: Options, white: Seat) -> Board {
        Board {
            options,
            white,
            turn: Colour::White,
            number: 1,
            report: Report::default(),
            noes: 0,
            any: Any::Unasked,
            losses: [0; 2],
            offer: None,
            clock: options.clocks.then(|| Clock::new(options.minutes)),
            ending: None,
        }
    }

    /// The side that a seat plays.
    pub fn colour(&self, seat: Seat) -> Colour {
        if seat == self.white { Colour::White } else { Colour::Black }
    }

    /// Who plays a side.
    pub fn seat(&self, colour: Colour) -> Seat {
        Seat(self.white.0 ^ colour as u8)
    }

    pub(super) fn waiting(&self) -> Waiting {
        let Some(ending) = self.ending else {
            let waiting = Waiting::on([Prompt::private(PromptKind::Turn, self.seat(self.turn))]);
            return match self.clock {
                Some(clock) => waiting.until(clock.deadline(self.turn)),
                None => waiting,
            };
        };
        Waiting::over(ending.outcome(self.white))
    }
}
