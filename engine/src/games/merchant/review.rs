//! The chance of winning, as the strong bot reckons it from the scores and hands, after each of two moves.

use super::strong::Guess;
use super::{Action, Event, Merchant, State, View};
use crate::kit::compare::{self, Chances};
use crate::kit::search::Model;
use crate::{BotContext, Comparison, Reviews};

impl Reviews for Merchant {
    fn compare(view: &View, events: &[Event], moves: [Action; 2], context: &mut BotContext) -> Option<Comparison> {
        // Playouts stop before the goodwill.
        let is_weighed = |&action: &Action| view.allows(action) && !matches!(action, Action::Thank(_));
        let seat = view.seat.filter(|_| moves.iter().all(is_weighed))?;
        Some(compare::by_playouts(&Guess::new(view, events)?, seat, view.board.places.len(), &moves, context))
    }
}

impl Chances<Merchant> for Guess<'_> {
    const BUDGET: u32 = 30_000;

    fn chance(&self, world: &State) -> f32 {
        self.worth(world)
    }
}
