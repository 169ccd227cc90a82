//! The chance of winning the round, after each of two moves.

use super::strong::Guess;
use super::{Action, Event, State, Uno, View, bot};
use crate::kit::compare::{self, Chances};
use crate::{BotContext, Comparison, Game, Reviews, Seat, Viewer};

impl Reviews for Uno {
    fn compare(view: &View, events: &[Event], moves: [Action; 2], context: &mut BotContext) -> Option<Comparison> {
        // In a playout nobody forgets to call, so it can't tell what a call or a catch is worth.
        let is_turn = |&action: &Action| {
            view.allows(action) && !matches!(action, Action::Call | Action::Catch | Action::Overlook)
        };
        let seat = view.seat.filter(|_| moves.iter().all(is_turn))?;
        Some(compare::by_playouts(&Guess::new(view, events)?, seat, view.counts.len(), &moves, context))
    }
}

impl Chances<Uno> for Guess<'_> {
    const BUDGET: u32 = 160_000;

    fn chance(&self, world: &State) -> f32 {
        u8::from(world.hands[self.seat.index()].is_empty()).into()
    }

    /// Plays to the end of the round, however far the strong bot looks.
    fn onward(&self, world: &State, plain: &mut BotContext) -> Option<(Seat, Action)> {
        let seat = world.board.mover()?;
        Some((seat, bot::choose(&Uno::view(world, Viewer::Seat(seat)), &[], plain)?))
    }
}
