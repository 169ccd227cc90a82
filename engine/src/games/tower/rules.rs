//! What each input does, once [`Board::judge`](super::Board::judge) has allowed it.

use super::{Action, Event, Phase, Refusal, State, Tower};
use crate::kit::talk::{self, LONGEST_TEXT};
use crate::pack::Entry;
use crate::{Cx, Effect, Seat};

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
                (board.phase, board.abandoned) = (Phase::Laying, None);
            }
            (Action::Draw, _) => board.phase = Phase::Holding,
            (Action::Swap, _) => board.task = None,
            (Action::Stand, stack) => {
                written.extend(stack.as_mut().and_then(|stack| stack.hand.take()).zip(board.task.take()));
                let builder = board.abandoned.take().unwrap_or(board.turn);
                board.credit_block(builder);
                board.phase = Phase::Choosing;
                cx.announce(Event::Placed(builder, board.height()));
                if builder == board.turn {
                    board.pass_turn();
                }
            }
            (Action::Fall, stack) => {
                board.phase = if stack.is_some() { Phase::Falling } else { Phase::Over };
                board.loser = board.abandoned.is_none().then_some(board.turn);
                cx.announce(board.loser.map_or(Event::Collapsed, Event::Fell));
            }
            (Action::Finish, _) => board.phase = Phase::Over,
            (Action::GoWooden, stack) => *stack = None,
            (Action::Shift(_) | Action::Take(_) | Action::Lay(_), None) => return Err(Refusal::NotNow),
        }
        if !board.is_unsettled() && !board.has_fallen() {
            board.abandoned = None;
        }
        Ok(())
    }

    /// Writes a task on the block in the hand.
    pub(super) fn write(&mut self, items: &[Entry], cx: &mut Cx<Tower>) -> Result<(), Refusal> {
        let task = talk::supplied(items).and_then(|entry| talk::tidy(entry.text(), LONGEST_TEXT));
        let task = task.map_err(|_| Refusal::NotNow)?;
        cx.announce(Event::Task(task.clone()));
        self.board.task = Some(task);
        Ok(())
    }

    /// The next player takes over the turn, with any block that is in the hand.
    pub(super) fn leave(&mut self, seat: Seat, cx: &mut Cx<Tower>) -> Result<(), Refusal> {
        let board = &mut self.board;
        let effect = board.departure(seat).ok_or(Refusal::NotNow)?;
        // A fall has settled the result, and who is `present` is part of it.
        if !board.has_fallen() {
            board.present.retain(|&other| other != seat);
            match effect {
                Effect::GameEnds => board.abandoned = None,
                Effect::RoundEnds => {
                    board.abandoned = board.abandoned.or(board.is_unsettled().then_some(seat));
                    board.pass_turn();
                }
                _ => {}
            }
        }
        if effect == Effect::GameEnds {
            board.phase = Phase::Over;
        }
        cx.announce(Event::Left(seat));
        Ok(())
    }

    /// Seats a latecomer, whose turn comes in seat order. Whoever comes after the fall only watches it.
    pub(super) fn join(&mut self, seat: Seat) {
        let board = &mut self.board;
        if board.is_solo() {
            // With a second player the height is no longer one player's, so no record is at stake.
            (board.newcomers_wait, board.record) = (true, None);
        }
        board.placed.resize(board.placed.len().max(seat.index() + 1), 0);
        if let (Err(place), false) = (board.present.binary_search(&seat), board.has_fallen()) {
            board.present.insert(place, seat);
            if board.abandoned == Some(seat) {
                (board.turn, board.abandoned) = (seat, None);
            }
        }
    }
}
