//! Who sits where, who may move, and how the match ended.
//!
//! Seats go clockwise: 0 and 1 face each other at board A, 2 and 3 at board B. So 0 and 3 sit side by
//! side as one team, and 1 and 2 as the other.

use serde::{Deserialize, Serialize};

use super::{Boards, Order, Side};
use crate::kit::chess::{Clock, Colour, Move};
use crate::{Broken, Millis, Outcome, Prompt, PromptKind, Seat, Waiting};

/// The match as everybody sees it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Table {
    /// The pieces.
    pub boards: Boards,
    /// Whether seats 1 and 3 have White, as in every other rematch.
    pub swapped: bool,
    /// The board whose turn it is, when playing in turn.
    pub active: Side,
    /// For each board, whether its mover has to wait for a piece.
    pub waits: [bool; 2],
    /// Each board's last move.
    pub last: [Option<Move>; 2],
    /// How many moves have been made on both.
    pub moves: u16,
    /// Each board's clock, in free order. They start with the match's first move.
    pub clocks: Option<[Clock; 2]>,
    /// For each seat, whether they agree to a draw.
    pub agreed: [bool; 4],
    /// How it ended.
    pub ending: Option<Ending>,
}

/// How a match ended. A seat is the player who lost it for their team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Checkmate.
    Mate(Seat),
    /// A resignation.
    Resigned(Seat),
    /// Time ran out.
    Flag(Seat),
    /// Both boards are stuck, and only this team is in check.
    StuckInCheck(Seat),
    /// Both boards are stuck, with both teams in check or neither.
    Stuck,
    /// Both boards and their reserves are the same for the third time.
    Repetition,
    /// A draw by agreement.
    Agreed,
}

impl Ending {
    /// Who lost it, unless it is a draw.
    pub(crate) fn loser(self) -> Option<Seat> {
        match self {
            Ending::Mate(seat) | Ending::Resigned(seat) | Ending::Flag(seat) | Ending::StuckInCheck(seat) => Some(seat),
            _ => None,
        }
    }
}

impl Table {
    /// The other player of a seat's team.
    pub fn partner(seat: Seat) -> Seat {
        Seat(seat.0 ^ 3)
    }

    /// Who plays a colour at a board.
    pub fn seat(&self, side: Side, colour: Colour) -> Seat {
        Seat(2 * side as u8 + (colour as u8 ^ u8::from(self.swapped)))
    }

    /// The colour that a seat plays.
    pub fn colour(&self, seat: Seat) -> Colour {
        if (seat.0 % 2 == 1) == self.swapped { Colour::White } else { Colour::Black }
    }

    /// Whose move it is at a board, even if they have to wait.
    pub fn mover(&self, side: Side) -> Seat {
        self.seat(side, self.boards[side].turn())
    }

    /// Whether a seat may move now.
    pub fn may_move(&self, seat: Seat) -> bool {
        let side = Side::of(seat);
        self.ending.is_none()
            && self.mover(side) == seat
            && !self.waits[side.index()]
            && (self.boards.options.order == Order::Free || self.active == side)
    }

    /// The game time at which the mover's flag falls at a board, if the clocks are running.
    pub fn deadline(&self, side: Side) -> Option<Millis> {
        let clocks = self.clocks.filter(|_| self.moves > 0 && self.ending.is_none())?;
        Some(clocks[side.index()].deadline(self.boards[side].turn()))
    }

    /// The board whose flag falls first, and when.
    pub(super) fn first_flag(&self) -> Option<(Side, Millis)> {
        let (a, b) = (self.deadline(Side::A)?, self.deadline(Side::B)?);
        Some(if a <= b { (Side::A, a) } else { (Side::B, b) })
    }

    pub(super) fn waiting(&self) -> Waiting {
        if let Some(ending) = self.ending {
            let lost = |seat| ending.loser().is_some_and(|loser| loser == seat || Table::partner(loser) == seat);
            let winners = Seat::all(4).filter(|&seat| ending.loser().is_some() && !lost(seat)).collect();
            let places = Seat::all(4).map(|seat| if lost(seat) { 3 } else { 1 }).collect();
            return Waiting::over(Outcome::new(places, winners, Vec::new()));
        }
        // Whoever has been thinking longer comes first, so that bots on one board can't starve the other's.
        let first = if self.clocks.is_some_and(|[a, b]| b.since < a.since) { Side::B } else { Side::A };
        let kind = if self.boards.options.order == Order::Free { PromptKind::Open } else { PromptKind::Turn };
        let movers = [self.mover(first), self.mover(!first)].into_iter().filter(|&seat| self.may_move(seat));
        let waiting = Waiting::on(movers.map(|seat| Prompt::public(kind, seat)));
        match self.first_flag() {
            Some((_, deadline)) => waiting.until(deadline),
            None => waiting,
        }
    }

    pub(super) fn check(&self) -> Result<(), Broken> {
        self.boards.positions.iter().try_for_each(|position| position.check())?;
        if let Some(ending) = self.ending {
            return Broken::unless(ending.loser().is_none_or(|seat| seat.0 < 4), "the loser has a seat");
        }
        let waits = Side::BOTH.map(|side| !self.boards.can_move(side));
        Broken::unless(self.waits == waits, "a player waits exactly when they have no move")?;
        Broken::unless(!waits[self.active.index()], "somebody can move")
    }
}
