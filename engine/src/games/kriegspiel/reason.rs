//! What speaks for a try, from the player's own pieces and the umpire's words. None of it rests on a guess.

use serde::{Deserialize, Serialize};

use super::{Action, Any, Event, Kriegspiel, View};
use crate::Reasons;
use crate::kit::chess::{Kind, Move, Squares, attacks};

/// Why a try is good, should it stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The piece that has just captured stands there.
    TakesBack,
    /// The king is in check.
    InCheck,
    /// The umpire has said that a pawn can capture.
    PawnCanTake,
    /// A pawn's capture stands only if it takes something.
    Probes,
    /// A pawn reaches the last rank.
    Promotes,
    /// It is castling.
    Castles,
    /// A pawn in the enemy's half has this many steps to go.
    Runs(u8),
    /// A piece of this kind defends the square, and nothing can stand in its way.
    Guarded(Kind),
    /// The piece would reach this many squares, were no enemy in the way.
    Reaches(u8),
    /// The answer tells whether a pawn can capture.
    Asks,
    /// The player has this many men, the king included.
    Men(u8),
}

impl Reasons for Kriegspiel {
    type Reason = Reason;

    fn reason(view: &View, events: &[Event], action: &Action) -> Option<Reason> {
        match *action {
            Action::Try(tried) => of_try(view, events, tried),
            Action::AskAny => Some(Reason::Asks),
            Action::Draw | Action::Resign => Some(Reason::Men(view.army()?.occupied().len() as u8)),
        }
    }
}

fn of_try(view: &View, events: &[Event], tried: Move) -> Option<Reason> {
    let (board, army, from, to) = (&view.board, view.army()?, tried.source()?, tried.to);
    let (piece, after, advance) = (army.at(from)?, army.after(tried), army.colour().advance(to));
    let (is_pawn, is_pawn_capture) = (piece.kind == Kind::Pawn, army.is_pawn_capture(tried));
    let mut this_turn = events.iter().rev().take_while(|event| !matches!(event, Event::Moved(..)));
    // A pawn that is lost on its fourth rank may have been taken en passant, which leaves the square empty.
    let is_intruder = this_turn.any(
        |event| matches!(*event, Event::Lost(kind, square) if square == to && (kind != Kind::Pawn || advance != 3)),
    );
    let guard = after.men().find(|&(square, other)| attacks(other, square, Squares::ALL).has(to));
    Some(match guard {
        _ if is_intruder && is_pawn == is_pawn_capture => Reason::TakesBack,
        _ if !board.report.checks.is_empty() => Reason::InCheck,
        _ if is_pawn_capture && (board.report.pawns.is_some() || matches!(board.any, Any::Obliges | Any::Yes)) => {
            Reason::PawnCanTake
        }
        _ if is_pawn_capture => Reason::Probes,
        _ if tried.promotion.is_some() => Reason::Promotes,
        _ if piece.kind == Kind::King && from.distance(to) == 2 => Reason::Castles,
        _ if is_pawn && advance > 3 => Reason::Runs(7 - advance as u8),
        Some((_, guard)) if piece.kind != Kind::King => Reason::Guarded(guard.kind),
        _ => Reason::Reaches(attacks(piece, to, after.occupied()).len() as u8),
    })
}
