//! Weighing two moves against each other, for a review.

use rand::{RngExt, SeedableRng};

use super::search::Model;
use crate::{BotContext, Comparison, Cx, Game, Level, Rng, Seat};

/// A playout that goes round in circles is stopped after this many steps.
const LONGEST_PLAYOUT: u32 = 1500;
/// Fewer worlds than this say nothing of their own spread, so they are tried whatever the budget.
const FEWEST_WORLDS: u32 = 12;

/// A [`Model`] whose playouts end in a chance that can be shown to a player.
pub trait Chances<G: Game>: Model<G> {
    /// The budget for one comparison, in steps of the rules, and the most worlds that it tries.
    const BUDGET: u32;
    const WORLDS: u32 = 1500;

    /// The seat's chance, from 0 to 1, where a playout has stopped.
    fn chance(&self, world: &G::State) -> f32;

    /// The next move of a playout, or `None` where it should stop.
    fn onward(&self, world: &G::State, plain: &mut BotContext) -> Option<(Seat, G::Action)> {
        self.next(world, plain)
    }
}

/// Plays both `moves` out in the same worlds with the same luck, so that the error is that of their difference.
pub fn by_playouts<G: Game, M: Chances<G>>(
    model: &M,
    seat: Seat,
    players: usize,
    moves: &[G::Action; 2],
    context: &mut BotContext,
) -> Comparison {
    let (mut sums, mut squares, mut worlds, mut spent) = ([0.0f32; 2], 0.0, 0, 0);
    let mut cx = Cx::new(context.rng.clone(), 0);
    while worlds < FEWEST_WORLDS || spent < context.steps(M::BUDGET) && worlds < context.steps(M::WORLDS) {
        let (world, luck) = (model.sample(&mut context.rng), context.rng.random::<u64>());
        let [first, second] = moves.each_ref().map(|action| {
            let (mut world, mut plain) = (world.clone(), BotContext::new(Level::Plain, luck));
            cx.rng = Rng::seed_from_u64(!luck);
            let (mut next, limit) = (Some((seat, action.clone())), spent + LONGEST_PLAYOUT);
            while let Some((mover, action)) = next.filter(|_| spent < limit) {
                model.play(&mut world, mover, action, &mut cx);
                cx.forget_events();
                spent += 1;
                next = model.onward(&world, &mut plain);
            }
            model.chance(&world)
        });
        sums = [sums[0] + first, sums[1] + second];
        squares += (second - first).powi(2);
        worlds += 1;
    }
    let count = worlds as f32;
    let chances = sums.map(|sum| sum / count);
    let variance = (squares / count - (chances[1] - chances[0]).powi(2)).max(0.0);
    // One more world might have gone the other way, so a few that happen to agree prove little.
    Comparison { chances, error: ((variance + 1.0 / count) / count).sqrt(), least: least(players) }
}

/// The gap that matters: a fifth of an even share of the chances, and never under five points in a hundred.
pub fn least(players: usize) -> f32 {
    (0.2 / players as f32).max(0.05)
}

/// From a search's `scores` for two moves at each depth. A lead of `scale` is taken for odds of e to 1. The error
/// is half of what the last ply changed, so a gap that has only just appeared isn't trusted, unless it is a mate.
pub fn by_scores(scores: &[[i32; 2]], scale: f32) -> Option<Comparison> {
    /// A few points are within what an evaluation gets wrong.
    const LEAST: f32 = 0.15;
    /// No lead in pieces scores this much.
    const MATING: i32 = 50_000;
    let weigh = |scores: &[i32; 2]| {
        let chances = scores.map(|score| 1.0 / (1.0 + (-score as f32 / scale).clamp(-30.0, 30.0).exp()));
        Comparison { chances, error: 0.0, least: LEAST }
    };
    let [.., before, last] = scores else { return None };
    let (is_mate, last) = (last.iter().any(|score| score.abs() > MATING), weigh(last));
    Some(Comparison { error: if is_mate { 0.0 } else { (last.gap() - weigh(before).gap()).abs() / 2.0 }, ..last })
}
