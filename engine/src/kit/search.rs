//! The strong bots' search: determinised Monte Carlo, with successive halving.
//!
//! Each move is tried in many worlds that agree with what the bot has seen, and played on from there
//! by plain bots who see only their own cards. So the search never plans on knowing a hidden card.

use rand::{RngExt, SeedableRng};

use crate::{BotContext, Cx, Game, Level, Rng, Seat};

/// Some games can go round in circles, so a playout stops after this many steps.
const LONGEST_PLAYOUT: u32 = 400;

/// What one seat makes of a game.
pub trait Model<G: Game> {
    /// The budget for one move, in steps of the rules.
    const STEPS: u32;

    /// One way that the hidden things might lie.
    fn sample(&self, rng: &mut Rng) -> G::State;

    /// Carries out a move that is known to be allowed.
    fn play(&self, world: &mut G::State, seat: Seat, action: G::Action, cx: &mut Cx<G>);

    /// The next move of a playout, or `None` where it should stop.
    fn next(&self, world: &G::State, plain: &mut BotContext) -> Option<(Seat, G::Action)>;

    /// How good the end of a playout is for the seat.
    fn worth(&self, world: &G::State) -> f32;
}

/// The best of `moves` for `seat`. They should differ, and a tie goes to the earliest.
pub fn best<G: Game, M: Model<G>>(
    model: &M,
    seat: Seat,
    moves: &[G::Action],
    context: &mut BotContext,
) -> Option<G::Action> {
    let mut field: Vec<(&G::Action, f32)> = moves.iter().map(|action| (action, 0.0)).collect();
    let heats = field.len().next_power_of_two().ilog2();
    let (budget, mut spent) = (context.steps(M::STEPS), 0);
    let mut cx = Cx::new(context.rng.clone(), 0);
    for heat in 1..=heats {
        while spent < budget * heat / heats {
            // Every move meets the same cards and the same luck, so that only the moves differ.
            let (world, luck) = (model.sample(&mut context.rng), context.rng.random::<u64>());
            for (action, total) in &mut field {
                let (mut world, mut plain) = (world.clone(), BotContext::new(Level::Plain, luck));
                cx.rng = Rng::seed_from_u64(!luck);
                spent += play_out(model, &mut world, (seat, (*action).clone()), &mut plain, &mut cx);
                *total += model.worth(&world);
            }
        }
        field.sort_by(|one, other| other.1.total_cmp(&one.1));
        field.truncate(field.len().div_ceil(2));
    }
    field.first().map(|&(action, _)| action.clone())
}

/// `moves` without repeats, in order.
pub fn distinct<A: PartialEq>(moves: impl IntoIterator<Item = A>) -> Vec<A> {
    let mut kept = Vec::new();
    for action in moves {
        if !kept.contains(&action) {
            kept.push(action);
        }
    }
    kept
}

/// Plays `world` on until the model stops it, and returns how many steps that took.
fn play_out<G: Game>(
    model: &impl Model<G>,
    world: &mut G::State,
    first: (Seat, G::Action),
    plain: &mut BotContext,
    cx: &mut Cx<G>,
) -> u32 {
    let (mut next, mut steps) = (Some(first), 0);
    while let Some((seat, action)) = next.filter(|_| steps < LONGEST_PLAYOUT) {
        model.play(world, seat, action, cx);
        cx.forget_events();
        steps += 1;
        next = model.next(world, plain);
    }
    steps
}
