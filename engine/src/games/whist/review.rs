//! A player's share of the chances of winning, after each of two moves.

use super::strong::Guess;
use super::{Action, Event, State, View, Whist};
use crate::kit::compare::{self, Chances};
use crate::kit::search::Model;
use crate::{BotContext, Comparison, Reviews};

impl Reviews for Whist {
    fn compare(view: &View, events: &[Event], moves: [Action; 2], context: &mut BotContext) -> Option<Comparison> {
        let seat = view.seat.filter(|_| moves.iter().all(|&action| view.allows(action)))?;
        let players = view.board.playing_from(seat).count();
        Some(compare::by_playouts(&Guess::new(view, events)?, seat, players, &moves, context))
    }
}

impl Chances<Whist> for Guess<'_> {
    const BUDGET: u32 = 80_000;

    fn chance(&self, world: &State) -> f32 {
        self.worth(world)
    }
}
