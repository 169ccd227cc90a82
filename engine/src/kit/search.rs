//! The strong bots' search: determinised Monte Carlo, with a race between the moves.
//!
//! Each move is tried in many worlds that agree with what the bot has seen, and played on from there
//! by plain bots who see only their own cards. So the search never plans on knowing a hidden card.

use rand::{RngExt, SeedableRng};

use crate::{BotContext, Cx, Emitted, Game, Level, Rng, Seat};

/// Some games can go round in circles, so a playout stops after this many steps.
const LONGEST_PLAYOUT: u32 = 400;

/// A build with debug assertions runs about this many times slower, and searches that much less.
const DEBUG_HASTE: u32 = if cfg!(debug_assertions) { 20 } else { 1 };
/// The moves are first compared after this many worlds, and again each time that there are a quarter more.
const FIRST_CHECK: usize = 48;
/// How many standard errors make it safe to say that a move is no better than the leader.
const CAUTION: f32 = 2.5;
/// A gain in worth that is too small to search for.
const TRIFLE: f32 = 0.001;
/// Moves that have always ended alike are still supposed to differ this much in some world yet to come.
const UNSEEN_GAP: f32 = 0.25;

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

    /// Makes the `first` move and plays on. Returns what that came to, and how many steps it took.
    fn try_move(
        &self,
        mut world: G::State,
        first: (Seat, G::Action),
        plain: &mut BotContext,
        cx: &mut Cx<G>,
    ) -> (f32, u32) {
        let steps = play_out(self, &mut world, first, plain, cx, |_, _| true);
        (self.worth(&world), steps)
    }
}

/// A move that is still in the race.
struct Runner<'a, A> {
    action: &'a A,
    /// What it came to in each world.
    results: Vec<f32>,
    total: f32,
}

impl<A> Runner<'_, A> {
    /// Whether more worlds might yet show it to be better than `leader`.
    fn may_overtake(&self, leader: &Self) -> bool {
        let worlds = self.results.len() as f32;
        let gap = (leader.total - self.total) / worlds;
        let squares: f32 = leader.results.iter().zip(&self.results).map(|(its, own)| (its - own - gap).powi(2)).sum();
        CAUTION * (squares + UNSEEN_GAP.powi(2)).sqrt() / worlds > gap + TRIFLE
    }
}

/// The best of `moves` for `seat`. They should differ, and a tie goes to the earliest.
///
/// A move drops out once it is clearly no better than the leader. Besides, each share of the budget halves the
/// number that may stay.
pub fn best<G: Game, M: Model<G>>(
    model: &M,
    seat: Seat,
    moves: &[G::Action],
    context: &mut BotContext,
) -> Option<G::Action> {
    let mut field: Vec<_> = moves.iter().map(|action| Runner { action, results: Vec::new(), total: 0.0 }).collect();
    let heats = field.len().next_power_of_two().ilog2();
    let (budget, mut spent, mut next_check) = (context.steps(M::STEPS / DEBUG_HASTE), 0, FIRST_CHECK);
    let mut cx = Cx::new(context.rng.clone(), 0);
    let rank = |field: &mut [Runner<G::Action>]| field.sort_by(|one, other| other.total.total_cmp(&one.total));
    for heat in 1..=heats {
        while spent < budget * heat / heats && field.len() > 1 {
            // Every move meets the same cards and the same luck, so that only the moves differ.
            let (world, luck) = (model.sample(&mut context.rng), context.rng.random::<u64>());
            for runner in &mut field {
                let mut plain = BotContext::new(Level::Plain, luck);
                cx.rng = Rng::seed_from_u64(!luck);
                let (worth, steps) = model.try_move(world.clone(), (seat, runner.action.clone()), &mut plain, &mut cx);
                runner.results.push(worth);
                runner.total += worth;
                spent += steps;
            }
            if field[0].results.len() == next_check {
                next_check += next_check / 4;
                rank(&mut field);
                let rivals = field.split_off(1);
                let rivals: Vec<_> = rivals.into_iter().filter(|rival| rival.may_overtake(&field[0])).collect();
                field.extend(rivals);
            }
        }
        rank(&mut field);
        field.truncate(moves.len().div_ceil(1 << heat));
    }
    field.first().map(|runner| runner.action.clone())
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

/// Plays `world` on until the model stops it, and returns how many steps that took. After each step
/// `goes_on` is shown the world and the step's events, and can stop it sooner.
pub fn play_out<G: Game>(
    model: &(impl Model<G> + ?Sized),
    world: &mut G::State,
    first: (Seat, G::Action),
    plain: &mut BotContext,
    cx: &mut Cx<G>,
    mut goes_on: impl FnMut(&G::State, &[Emitted<G::Event>]) -> bool,
) -> u32 {
    let (mut next, mut steps) = (Some(first), 0);
    while let Some((seat, action)) = next.filter(|_| steps < LONGEST_PLAYOUT) {
        model.play(world, seat, action, cx);
        steps += 1;
        next = if goes_on(world, cx.events()) { model.next(world, plain) } else { None };
        cx.forget_events();
    }
    steps
}
