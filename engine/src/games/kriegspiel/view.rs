//! What one viewer sees, and all that can be judged from that alone.

use serde::{Deserialize, Serialize};

use super::{Action, Any, Army, Board, PawnCall, Refusal};
use crate::kit::chess::{Kind, Move, Position, Squares};

/// What one viewer knows now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// What everybody knows.
    pub board: Board,
    /// The pieces that they see.
    pub sight: Sight,
}

/// The pieces that a viewer sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sight {
    /// The table's, during play.
    Nothing,
    /// A player's.
    Own {
        /// Their pieces.
        army: Army,
        /// Their tries that were refused this turn.
        refused: Vec<Move>,
    },
    /// The spectator's, and the table's once the game is over.
    All(Position),
}

impl View {
    /// The viewer's pieces, if they are a player.
    pub fn army(&self) -> Option<&Army> {
        match &self.sight {
            Sight::Own { army, .. } => Some(army),
            _ => None,
        }
    }

    /// The viewer's tries that were refused this turn.
    pub fn refused(&self) -> &[Move] {
        match &self.sight {
            Sight::Own { refused, .. } => refused,
            _ => &[],
        }
    }

    /// Whether an action would reach the umpire.
    pub fn judge(&self, action: Action) -> Result<(), Refusal> {
        judge(&self.board, self.army().ok_or(Refusal::NotNow)?, self.refused(), action)
    }

    /// Every try, and "Any?". Resigning and draws are left out, so that random play is chess.
    pub(super) fn actions(&self) -> Vec<Action> {
        let Some(army) = self.army().filter(|army| self.board.is_turn_of(army)) else { return Vec::new() };
        let (mut actions, refused, obliged) = (Vec::with_capacity(64), self.refused(), self.board.any == Any::Obliges);
        // Most pieces have had no try refused, and theirs need no test.
        let doubted = if obliged { Squares::ALL } else { refused.iter().filter_map(|no| no.source()).collect() };
        let pawns = army.pieces(Kind::Pawn);
        for from in army.occupied().iter() {
            let targets = army.targets(from);
            if !doubted.has(from) {
                Move::each(from, targets, pawns, |tried| actions.push(Action::Try(tried)));
                continue;
            }
            Move::each(from, targets, pawns, |tried| {
                if !refused.contains(&tried) && (!obliged || army.is_pawn_capture(tried)) {
                    actions.push(Action::Try(tried));
                }
            });
        }
        actions.extend(self.judge(Action::AskAny).is_ok().then_some(Action::AskAny));
        actions
    }
}

impl Board {
    fn is_turn_of(&self, army: &Army) -> bool {
        self.ending.is_none() && self.turn == army.colour()
    }
}

pub(super) fn judge(board: &Board, army: &Army, refused: &[Move], action: Action) -> Result<(), Refusal> {
    let may_ask = || board.options.pawn_captures == PawnCall::Asked && board.any == Any::Unasked;
    match action {
        _ if board.ending.is_some() => Err(Refusal::NotNow),
        Action::Draw if board.offer == Some(army.colour()) => Err(Refusal::AlreadyOffered),
        Action::Draw | Action::Resign => Ok(()),
        _ if !board.is_turn_of(army) => Err(Refusal::NotNow),
        // A player with no pawns may still ask, so as not to give that away.
        Action::AskAny if may_ask() => Ok(()),
        Action::AskAny => Err(Refusal::NotNow),
        Action::Try(tried) if !army.allows(tried) => Err(Refusal::Impossible),
        Action::Try(tried) if refused.contains(&tried) => Err(Refusal::Repeated),
        Action::Try(tried) if board.any == Any::Obliges && !army.is_pawn_capture(tried) => Err(Refusal::PawnFirst),
        Action::Try(_) => Ok(()),
    }
}
