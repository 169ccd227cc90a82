//! The chance of not being the fool, after each of two moves.

use super::strong::Guess;
use super::{Action, Durak, Event, State, View, ending, reason};
use crate::kit::compare::{self, Chances};
use crate::{BotContext, Comparison, Reviews};

/// The most positions that the solver may look at for each move.
const SOLVED: u32 = 200_000;
/// The error of an ending that is too large to solve. Nothing is hidden there, so every playout is the same one: it
/// is enough to make a move suspect, and never to mark it.
const UNSOLVED: f32 = 0.9;

impl Reviews for Durak {
    fn compare(view: &View, events: &[Event], moves: [Action; 2], context: &mut BotContext) -> Option<Comparison> {
        let (board, seat) = (&view.board, view.seat.filter(|_| moves.iter().all(|&action| view.allows(action)))?);
        let (guess, players) = (Guess::new(view, events)?, board.playing_from(seat).count());
        let Some(world) = reason::counted(view, events) else {
            return Some(compare::by_playouts(&guess, seat, players, &moves, context));
        };
        let steps = context.steps(SOLVED);
        let solve = |action| ending::verdict(&world, seat, action, steps);
        Some(match solve(moves[0]).and_then(|first| Some([first, solve(moves[1])?])) {
            Some(chances) => Comparison { chances, error: 0.0, least: compare::least(players) },
            None => {
                let glance = &mut BotContext::new(context.level, 0).hurried(u32::MAX);
                Comparison { error: UNSOLVED, ..compare::by_playouts(&guess, seat, players, &moves, glance) }
            }
        })
    }
}

impl Chances<Durak> for Guess<'_> {
    const BUDGET: u32 = 240_000;

    /// A draw counts as a half.
    fn chance(&self, world: &State) -> f32 {
        let board = &world.board;
        let side_plays_on = board.playing_from(self.seat).any(|seat| !board.rivals(self.seat, seat));
        match (side_plays_on, board.rivals_of(self.seat).next().is_some()) {
            (true, false) => 0.0,
            (false, true) => 1.0,
            _ => 0.5,
        }
    }
}
