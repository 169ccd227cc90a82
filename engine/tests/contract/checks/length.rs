//! A match that goes on and on stays small, which keeps it quick: writing the save is most of a move.

use std::time::{Duration, Instant};

use engine::{Cx, Game, Input, NextStep, Phone, Player, PromptKind, Referee, Rng, Setup, Viewer};

use super::bots::think;
use crate::driver::{
    LONGEST_GAME, accept, deal, deal_bare, is_over, log_span, next_input, presets, reload, seatings, seeded, step,
};

const LARGEST_SAVE: usize = 200_000;
/// The size of table that counts as usual, where the game allows it.
const SEATS: usize = 4;
/// How many inputs are tried in search of one that doesn't end the game.
const TRIES: usize = 8;

pub fn a_match_ten_times_the_usual_length_stays_small<G: Game>() {
    for preset in presets::<G>() {
        let tables = seatings::<G>(&preset);
        let setup = tables.iter().min_by_key(|setup| setup.players.len().abs_diff(SEATS)).expect("a table");
        let mut lengths = [0, 1, 2].map(|seed| usual_length::<G>(setup, seed));
        lengths.sort();
        let (usual, mut long) = (lengths[1], Endless::<G>::new(deal(setup, 0)));

        let (mut largest, mut quickest) = (0, Duration::MAX);
        for left in (0..10 * usual).rev() {
            let before = long.advance();
            if left < 10 || left % 50 == 0 {
                let start = Instant::now();
                largest = largest.max(long.referee.save().len());
                long.referee.view(Viewer::Table);
                // The quickest of the last few, since a busy machine only ever adds time.
                quickest = if left < 10 { quickest.min(before + start.elapsed()) } else { quickest };
            }
        }
        println!("  {}: 10 × {usual} inputs, {largest} bytes, {quickest:?} a move", preset.preset);
        assert!(largest <= LARGEST_SAVE, "a save of {largest} bytes: see `Meta::whole_history`");
        long.check_bots();
    }
}

/// How many inputs a game takes: between bots if it has them, and otherwise at random.
fn usual_length<G: Game>(setup: &Setup, seed: u64) -> usize {
    let (mut setup, level) = (setup.clone(), G::META.bots.first().copied());
    setup.players.fill(level.map_or_else(Player::default, Player::bot));
    let (mut phone, mut rng) = (Phone::new(deal::<G>(&setup, seed)), seeded(seed));
    let moves = |&turn: &u64| match phone.next_step() {
        NextStep::Automatic => phone.advance().is_ok(),
        NextStep::Bot(seat) => {
            let action = level.and_then(|level| think(phone.referee(), seat, level, turn));
            action.is_some_and(|action| phone.answer(seat, action).is_ok())
        }
        NextStep::People | NextStep::Over => step(phone.referee_mut(), &mut rng).is_some(),
    };
    (0..LONGEST_GAME as u64 / 10).take_while(moves).count()
}

/// Random play that puts off the end. Where the rules end the game anyway, a rematch takes over its
/// history, as if it were the same match.
struct Endless<G: Game> {
    referee: Referee<G>,
    /// A copy of the referee's state and generator, on which an input can be tried first.
    twin: (G::State, Rng),
    rng: Rng,
}

impl<G: Game> Endless<G> {
    /// The `referee` is freshly dealt, with the number of games before it as the seed.
    fn new(referee: Referee<G>) -> Self {
        let games = referee.setup().series.len() as u64;
        let (state, cx) = deal_bare::<G>(referee.setup(), games);
        Endless { rng: seeded(games), referee, twin: (state, cx.rng) }
    }

    /// The start of the history may be gone, and every level still has a legal move.
    fn check_bots(&self) {
        let waiting = self.referee.waiting();
        let asked =
            waiting.prompts().iter().filter(|prompt| prompt.kind != PromptKind::Forced).find_map(|prompt| prompt.seat);
        for (seat, &level) in asked.into_iter().cycle().zip(G::META.bots) {
            let action = think(&self.referee, seat, level, 0).expect("a bot that is asked answers");
            accept(&mut reload(&self.referee), &Input::Act { by: Viewer::Seat(seat), action });
        }
    }

    /// Returns how long the referee took.
    fn advance(&mut self) -> Duration {
        if is_over(&self.referee) {
            let rematch = self.referee.rematch().expect("the game is over");
            let (old, mut save) = (self.referee.save(), deal::<G>(&rematch, rematch.series.len() as u64).save());
            save.replace_range(log_span(&save), &old[log_span(&old)]);
            *self = Endless::new(Referee::load(&save).expect("a match loads with a longer history"));
        }
        let mut tries = 0;
        loop {
            tries += 1;
            let input = next_input(&mut self.referee, &mut self.rng);
            let (mut state, mut cx) = (self.twin.0.clone(), Cx::new(self.twin.1.clone(), self.referee.time()));
            assert_eq!(G::apply(&mut state, input.clone(), &mut cx), Ok(()));
            if tries == TRIES || G::waiting(&state).outcome().is_none() {
                self.twin = (state, cx.rng);
                let start = Instant::now();
                accept(&mut self.referee, &input);
                return start.elapsed();
            }
        }
    }
}
