//! The chance of being the next player out, after each of two moves.

use super::strong::Guess;
use super::{Action, Cheat, Event, State, View, bot};
use crate::kit::compare::{self, Chances};
use crate::{BotContext, Comparison, Game, Reviews, Seat, Viewer};

/// How many layouts of the cards are followed. No more worlds are tried, since they would only repeat them.
const LAYOUTS: u32 = 400;

impl Reviews for Cheat {
    fn compare(view: &View, events: &[Event], moves: [Action; 2], context: &mut BotContext) -> Option<Comparison> {
        let seat = view.seat.filter(|_| moves.iter().all(|&action| view.allows(action)))?;
        let guess = Guess::new(view, events, context.steps(LAYOUTS) as usize, &mut context.rng)?;
        Some(compare::by_playouts(&guess, seat, view.board.playing_from(seat).count(), &moves, context))
    }
}

impl Guess<'_> {
    /// The place that the next player out will take.
    fn next_place(&self) -> u8 {
        1 + self.view.board.places.iter().filter(|place| place.out.is_some()).count() as u8
    }
}

impl Chances<Cheat> for Guess<'_> {
    const BUDGET: u32 = 120_000;
    const WORLDS: u32 = LAYOUTS;

    fn chance(&self, world: &State) -> f32 {
        u8::from(world.board.places[self.seat.index()].out == Some(self.next_place())).into()
    }

    /// The strong bot's own playouts stop with the round, on a guess that is no chance.
    fn onward(&self, world: &State, plain: &mut BotContext) -> Option<(Seat, Action)> {
        let (board, next_place) = (&world.board, self.next_place());
        if board.places.iter().any(|place| place.out >= Some(next_place)) {
            return None;
        }
        let think = || bot::choose(&Cheat::view(world, Viewer::Seat(board.turn)), &[], plain);
        Some((board.turn, board.forced().or_else(think)?))
    }
}
