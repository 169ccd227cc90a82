//! What each input does, once [`Board::judge`](super::Board::judge) has allowed it.

use serde_json::Value;

use super::{Action, Event, Phase, Refusal, State, Tower};
use crate::kit::talk::{self, LONGEST_TEXT};
use crate::{Cx, Seat};

impl State {
    pub(super) fn play(&mut self, action: Action, cx: &mut Cx<Tower>) -> Result<(), Refusal> {
        let State { board, written } = self;
        board.judge(&action)?;
        // What the table says of a wooden tower can be taken back. What the physics says can't.
        if board.stack.is_some() {
            cx.cut_undo();
        }
        match (action, &mut board.stack) {
            (Action::Shift(motion), Some(stack)) => stack.motion = motion,
            (Action::Take(block), Some(stack)) => {
                stack.take(block);
                board.phase = Phase::Holding;
                board.task = written.extract_if(.., |(on, _)| *on == block).last().map(|(_, task)| task);
                board.task.iter().for_each(|task| cx.announce(Event::Task(task.clone())));
            }
            (Action::Lay(slot), Some(stack)) => {
                stack.lay(slot);
                board.phase = Phase::Laying;
            }
            (Action::Draw, _) => board.phase = Phase::Holding,
            (Action::Swap, _) => board.task = None,
            (Action::Stand, stack) => {
                written.extend(stack.as_mut().and_then(|stack| stack.hand.take()).zip(board.task.take()));
                let placed = &mut board.placed[board.turn.index()];
                *placed = placed.saturating_add(1);
                (board.last, board.phase) = (Some(board.turn), Phase::Choosing);
                cx.announce(Event::Placed(board.turn, board.height()));
                board.pass_turn();
            }
            (Action::Fall, stack) => {
                board.phase = if stack.is_some() { Phase::Falling } else { Phase::Over };
                board.loser = Some(board.turn);
                cx.announce(Event::Fell(board.turn));
            }
            (Action::Finish, _) => board.phase = Phase::Over,
            (Action::GoWooden, stack) => *stack = None,
            (Action::Shift(_) | Action::Take(_) | Action::Lay(_), None) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Writes a task on the block in the hand.
    pub(super) fn write(&mut self, items: &[Value], cx: &mut Cx<Tower>) -> Result<(), Refusal> {
        let task = talk::supplied(items, "text").and_then(|text| talk::tidy(text, LONGEST_TEXT));
        let task = task.map_err(|_| Refusal::NotNow)?;
        cx.announce(Event::Task(task.clone()));
        self.board.task = Some(task);
        Ok(())
    }

    /// The next player takes over the turn as it stands, with any block that is out.
    pub(super) fn leave(&mut self, seat: Seat, cx: &mut Cx<Tower>) -> Result<(), Refusal> {
        let board = &mut self.board;
        if !board.present.contains(&seat) {
            return Err(Refusal::NotNow);
        }
        if seat == board.turn {
            board.pass_turn();
        }
        board.present.retain(|&other| other != seat);
        if board.present.len() < 2 {
            board.phase = Phase::Over;
        }
        cx.announce(Event::Left(seat));
        Ok(())
    }
}
