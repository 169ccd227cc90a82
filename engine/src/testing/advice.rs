//! Holding a game's reasons to the true state, and reviewing games that have a blunder planted in them.

use std::collections::BTreeSet;

use rand::SeedableRng;
use serde_json::json;

use super::scene::Scene;
use crate::bot::{self, Verdict};
use crate::review::{Decision, Review, TurningPoint};
use crate::{
    Advice, BotContext, Cx, Game, Input, Level, PromptKind, Reasons, Referee, Replay, Rng, Seat, Setup, Viewer,
    Waiting, json,
};

/// Tells a planted move from those that follow it.
const PLANTED: usize = usize::MAX;

/// A move that has a reason, with the true state on either side of it.
pub struct Case<'a, G: Game> {
    pub before: &'a G::State,
    pub seat: Seat,
    pub action: G::Action,
    pub after: G::State,
}

/// Bots of `level` play a game from each set-up. At each step, every listed move that a bot might make must have a
/// reason that `is_true`, and at least so many `kinds` of reason must come up.
pub fn check_reasons<G: Reasons>(
    setups: &[Setup],
    level: Level,
    kinds: usize,
    is_true: impl Fn(&Case<G>, G::Reason) -> bool,
) {
    let mut seen = BTreeSet::new();
    for (seed, setup) in (0..).zip(setups) {
        let setup = Scene::<G>::dealt(setup, 0).referee().setup().clone();
        let mut cx = Cx::<G>::new(Rng::seed_from_u64(seed), 0);
        let mut state = G::setup(&setup, json::read(&json!(setup.options)).unwrap(), &mut cx).unwrap();
        for step in 0..400 {
            let waiting = G::waiting(&state);
            let told = |by: Viewer| -> Vec<G::Event> {
                cx.events().iter().filter(|told| by.hears(told.audience)).map(|told| told.event.clone()).collect()
            };
            let Some(input) = next_input::<G>(&waiting, |by| (G::view(&state, by), told(by)), level, seed << 16 | step)
            else {
                break;
            };
            if let Input::Act { by: by @ Viewer::Seat(seat), action: chosen } = &input {
                let (view, events) = (G::view(&state, *by), told(*by));
                for action in G::actions(&view).into_iter().chain([chosen.clone()]) {
                    let Some(reason) = G::reason(&view, &events, &action) else {
                        // Only letting a silence go by has none, and no strong bot does that.
                        assert_eq!(format!("{action:?}"), "Overlook");
                        continue;
                    };
                    let (mut after, mut cx) = (state.clone(), Cx::new(cx.rng.clone(), 0));
                    G::apply(&mut after, Input::Act { by: *by, action: action.clone() }, &mut cx).unwrap();
                    let case = Case { before: &state, seat: *seat, action, after };
                    assert!(is_true(&case, reason.clone()), "{reason:?} for {:?} in {state:?}", case.action);
                    seen.extend(format!("{reason:?}").split('(').next().map(String::from));
                }
            }
            G::apply(&mut state, input, &mut cx).unwrap();
        }
    }
    assert!(seen.len() >= kinds, "only {} kinds came up: {seen:?}", seen.len());
}

/// What moves a game on, if bots of `level` are in every seat.
fn next_input<G: Game>(
    waiting: &Waiting,
    known: impl Fn(Viewer) -> (G::View, Vec<G::Event>),
    level: Level,
    seed: u64,
) -> Option<Input<G::Action>> {
    let prompts = waiting.prompts();
    let Some(prompt) =
        prompts.iter().find(|it| it.seat.is_some()).or(prompts.iter().find(|it| it.kind != PromptKind::Open))
    else {
        return waiting.deadline().map(|_| Input::Deadline);
    };
    let (by, (view, events)) = (prompt.actor(), known(prompt.actor()));
    let thought = prompt.seat.and_then(|_| (G::EXTRAS.bot)(&view, &events, &mut BotContext::new(level, seed)));
    Some(Input::Act { by, action: thought.or_else(|| G::actions(&view).into_iter().next())? })
}

/// What a bot of `level` would do next in a match of people.
pub fn next_move<G: Game>(referee: &Referee<G>, level: Level, seed: u64) -> Option<Input<G::Action>> {
    let told = |by| referee.history(by).filter_map(|it| it.event()).cloned().collect();
    next_input::<G>(&referee.waiting(), |by| (referee.view(by), told(by)), level, seed)
}

/// Plays on to the end, `seat` as a bot of `level` and the others as plain ones, and returns that seat's decisions.
/// Each must be the same when all that the seat can't see is scrambled.
pub fn play_on<G: Game>(referee: &mut Referee<G>, seat: Seat, level: Level, seed: u64) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for at in 0..2000 {
        let seed = seed << 16 | (at as u64 + 1);
        let input = match next_move(referee, Level::Plain, seed) {
            Some(Input::Act { by, .. }) if by == Viewer::Seat(seat) => next_move(referee, level, seed).unwrap(),
            Some(input) => input,
            None => break,
        };
        match &input {
            Input::Act { by, action } => decisions.extend(decide(referee, seat, *by, action, at)),
            _ => referee.pass_time(60_000),
        }
        referee.apply(input).unwrap();
    }
    decisions
}

fn decide<G: Game>(referee: &Referee<G>, seat: Seat, by: Viewer, action: &G::Action, at: usize) -> Option<Decision> {
    let (decision, mut scrambled) = (Decision::of(referee, seat, by, action, at)?, referee.clone());
    scrambled.scramble(Viewer::Seat(seat), at as u64);
    assert_eq!(Decision::of(&scrambled, seat, by, action, at).as_ref(), Some(&decision));
    Some(decision)
}

pub fn review<G: Game>(decisions: Vec<Decision>) -> Vec<TurningPoint> {
    let mut review = Review::new(decisions);
    while let Some(question) = review.question() {
        review.take(&bot::answer::<G>(&question).unwrap());
    }
    review.turning_points()
}

/// `seat` makes `blunder`, and then plays as plain does. The review of the whole game must mark the blunder, and say
/// the same of it when all that the seat couldn't see is scrambled. Returns the better move, and the two chances.
#[track_caller]
pub fn find_planted<G: Reasons>(referee: &Referee<G>, seat: Seat, blunder: G::Action) -> (G::Action, [f32; 2]) {
    let (by, mut scrambled, mut game) = (Viewer::Seat(seat), referee.clone(), referee.clone());
    let mut decisions = vec![Decision::of(referee, seat, by, &blunder, PLANTED).expect("a choice")];
    game.apply(Input::Act { by, action: blunder.clone() }).unwrap();
    decisions.extend(play_on(&mut game, seat, Level::Plain, 0));
    assert!(game.waiting().outcome().is_some());
    let found = review::<G>(decisions).into_iter().find(|point| point.at == PLANTED).expect("the blunder is marked");

    scrambled.scramble(by, 1);
    let again = review::<G>(Decision::of(&scrambled, seat, by, &blunder, PLANTED).into_iter().collect());
    assert_eq!(again, std::slice::from_ref(&found));
    let Verdict { advice, comparison } = found.verdict;
    (json::parse::<Advice<G::Action, G::Reason>>(&advice).unwrap().action, comparison.chances)
}

/// How many moves are marked in `games` whole games in which the first seat plays as a bot of `level`.
pub fn marks<G: Game>(setup: &Setup, level: Level, games: u64) -> usize {
    let game = |seed| {
        let mut referee = Referee::<G>::new(setup.clone(), seed).unwrap();
        let made = play_on(&mut referee, Seat(0), level, seed + 1);
        let replayed = crate::review::decisions(&Replay::of(&referee).unwrap(), Seat(0));
        assert_eq!(replayed, made);
        replayed
    };
    (0..games).map(|seed| review::<G>(game(seed)).len()).sum()
}
