//! Whole random games on the bare rules: deal, ask who may act, list their actions, apply one.

use engine::{Cx, Game, Input, Player, Referee, Rng, Setup};
use rand::{RngExt, SeedableRng};

/// Plays one more game, and returns how many moves its players made.
pub type Runner = Box<dyn FnMut() -> u64>;

pub struct Race {
    pub game: &'static str,
    pub seats: usize,
    /// OpenSpiel's nearest game, and how many times faster ours has to be.
    pub beside: Option<(&'static str, f64)>,
    start: fn(usize) -> Runner,
}

impl Race {
    /// A race of `G` with the options of its first preset.
    pub fn of<G: Game<Options: Clone>>(seats: usize) -> Race {
        Race { game: G::META.id, seats, beside: None, start: runner::<G> }
    }

    pub fn beside(self, game: &'static str, times: f64) -> Race {
        Race { beside: Some((game, times)), ..self }
    }

    pub fn runner(&self) -> Runner {
        (self.start)(self.seats)
    }
}

fn runner<G: Game<Options: Clone>>(seats: usize) -> Runner {
    let referee = Referee::<G>::new(Setup::new(&G::META, vec![Player::default(); seats]), 0);
    let setup = referee.expect("the first preset fits the table").setup().clone();
    let options: G::Options = serde_json::from_value(serde_json::json!(setup.options)).expect("the options resolve");
    let (mut cx, mut rng) = (Cx::new(Rng::seed_from_u64(1), 0), Rng::seed_from_u64(2));
    Box::new(move || {
        let state = G::setup(&setup, options.clone(), &mut cx).expect("the first preset fits the table");
        play::<G>(state, &mut cx, &mut rng)
    })
}

/// What the table and the clock do takes time, but isn't counted as a move.
fn play<G: Game>(mut state: G::State, cx: &mut Cx<G>, rng: &mut Rng) -> u64 {
    let mut moves = 0;
    loop {
        let waiting = G::waiting(&state);
        let input = match waiting.prompts() {
            _ if waiting.outcome().is_some() => return moves,
            [] => Input::Deadline,
            prompts => {
                let by = prompts[pick(prompts.len(), rng)].actor();
                let mut actions = G::actions(&G::view(&state, by));
                moves += u64::from(by.seat().is_some());
                Input::Act { by, action: actions.swap_remove(pick(actions.len(), rng)) }
            }
        };
        G::apply(&mut state, input, cx).expect("a listed action is accepted");
        cx.forget_events();
    }
}

fn pick(count: usize, rng: &mut Rng) -> usize {
    if count > 1 { rng.random_range(0..count as u32) as usize } else { 0 }
}
