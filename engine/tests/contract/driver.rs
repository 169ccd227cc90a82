//! Seats any game and plays it at random, standing in for the players, the clock and the packs.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use engine::{BadSetup, Cx, Game, Input, OptionValue, Player, Referee, Request, Rng, Seat, Setup, Viewer};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// A game that takes more inputs than this is taken to go on for ever.
pub const LONGEST_GAME: usize = 20_000;

/// What is worked out once for each game, and shared by its checks.
pub struct PerGame<T>(Mutex<BTreeMap<&'static str, Arc<OnceLock<T>>>>);

impl<T: Clone> PerGame<T> {
    pub const fn empty() -> Self {
        PerGame(Mutex::new(BTreeMap::new()))
    }

    pub fn get(&self, id: &'static str, make: fn() -> T) -> T {
        let slot = self.0.lock().expect("nothing panics under the lock").entry(id).or_default().clone();
        slot.get_or_init(make).clone()
    }
}

pub fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub fn deal<G: Game>(setup: &Setup, seed: u64) -> Referee<G> {
    Referee::new(setup.clone(), seed).expect("the set-up fits")
}

/// The same deal on the bare rules, for a check that needs the state, which a referee keeps to itself. The `setup`
/// is a referee's, so that its options are complete.
pub fn deal_bare<G: Game>(setup: &Setup, seed: u64) -> (G::State, Cx<G>) {
    let options = engine::json::read(&json!(setup.options)).expect("the options resolve");
    let mut cx = Cx::new(seeded(seed), 0);
    (G::setup(setup, options, &mut cx).expect("the set-up fits"), cx)
}

/// Each preset; a game with none has one, with no name.
pub fn presets<G: Game>() -> Vec<Setup> {
    let mut setups = vec![Setup::new(&G::META, Vec::new()); G::META.presets.len().max(1)];
    setups.iter_mut().zip(G::META.presets).for_each(|(setup, preset)| setup.choose(&G::META, preset.id));
    setups
}

/// These rules at every size of table that they fit, smallest first.
pub fn seatings<G: Game>(rules: &Setup) -> Vec<Setup> {
    let seated = G::META.seats.filter_map(|seats| {
        let mut setup = rules.clone();
        setup.players = vec![Player::default(); seats];
        match Referee::<G>::new(setup.clone(), 0) {
            Ok(_) => Some(setup),
            Err(BadSetup::Misfit(_)) => None,
            Err(other) => panic!("{other}: {setup:?}"),
        }
    });
    let seated: Vec<Setup> = seated.collect();
    assert!(!seated.is_empty(), "no table can play {rules:?}");
    seated
}

/// Each preset and each value of each option, at every size of table; then mixtures of options.
pub fn tables<G: Game>() -> Vec<Setup> {
    static TABLES: PerGame<Vec<Setup>> = PerGame::empty();
    TABLES.get(G::META.id, list_tables::<G>)
}

fn list_tables<G: Game>() -> Vec<Setup> {
    let mut rules = presets::<G>();
    for option in G::META.options {
        for value in option.values().iter().filter(|&value| *value != option.default_value()) {
            let needed = option.needs.map(|(other, values)| (other, &values[0]));
            rules.push(with_options(&rules[0], needed.into_iter().chain([(option.id, value)])));
        }
    }
    let mut tables: Vec<Setup> = rules.iter().flat_map(seatings::<G>).collect();

    let mut rng = seeded(0);
    for index in 0..tables.len() {
        let values = G::META.options.iter().filter_map(|option| Some((option.id, option.values().choose(&mut rng)?)));
        let mixture = with_options(&tables[index], values);
        if Referee::<G>::new(mixture.clone(), 0).is_ok() {
            tables.push(mixture);
        }
    }
    tables
}

/// A spread of [`tables`] with a seed for each, for the checks that are slow.
pub fn some_tables<G: Game>(count: usize) -> Vec<(Setup, u64)> {
    let tables = tables::<G>();
    (0..count).map(|index| (tables[index * tables.len() / count].clone(), index as u64)).collect()
}

fn with_options<'a>(setup: &Setup, values: impl Iterator<Item = (&'a str, &'a OptionValue)>) -> Setup {
    let mut setup = setup.clone();
    setup.options.extend(values.map(|(id, value)| (id.to_owned(), value.clone())));
    setup
}

pub fn viewers<G: Game>(referee: &Referee<G>) -> Vec<Viewer> {
    let seats = Seat::all(referee.setup().players.len());
    let private = seats.clone().map(Viewer::Seat).chain(seats.map(Viewer::AllBut));
    [Viewer::Table, Viewer::Host].into_iter().chain(private).collect()
}

pub fn is_over<G: Game>(referee: &Referee<G>) -> bool {
    referee.waiting().outcome().is_some()
}

pub fn reload<G: Game>(referee: &Referee<G>) -> Referee<G> {
    Referee::load(&referee.save()).expect("a fresh save loads")
}

pub fn save_as_json<G: Game>(referee: &Referee<G>) -> Value {
    serde_json::from_str(&referee.save()).expect("a save is JSON")
}

/// Where the history lies in a fresh save. It is most of a long one, and slow to parse.
pub fn log_span(save: &str) -> Range<usize> {
    let start = save.find(r#"{"entries":["#).expect("a save has a log");
    start..start + save[start..].find(r#","notes":["#).expect("the notes follow the log")
}

/// A stand-in for a row of a pack.
fn item(request: &Request, number: u32) -> engine::pack::Entry {
    (request.pack.sample)(request.pack, &request.tags, number)
}

/// Random items that meet a request.
pub fn supply<A>(request: &Request, rng: &mut Rng) -> Input<A> {
    Input::Supply((0..request.count).map(|_| item(request, rng.random_range(0..1000))).collect())
}

/// Lets some time pass, and picks one of the inputs that the game is waiting for.
pub fn next_input<G: Game>(referee: &mut Referee<G>, rng: &mut Rng) -> Input<G::Action> {
    let waiting = referee.waiting();
    if let Some(request) = waiting.request() {
        return supply(request, rng);
    }
    referee.pass_time(rng.random_range(0..1000));
    let nothing_to_do = || waiting.prompts().iter().all(|prompt| G::actions(&referee.view(prompt.actor())).is_empty());
    if let Some(deadline) = waiting.deadline()
        && (deadline <= referee.time() || nothing_to_do() || rng.random_bool(0.2))
    {
        referee.pass_time_until(deadline);
        return Input::Deadline;
    }
    let by = waiting.prompts().choose(rng).expect("somebody can always act").actor();
    let action = G::actions(&referee.view(by)).choose(rng).expect("whoever is prompted has an action").clone();
    Input::Act { by, action }
}

/// Applies an input that must be accepted and must leave the invariants whole.
pub fn accept<G: Game>(referee: &mut Referee<G>, input: &Input<G::Action>) {
    assert_eq!(referee.apply(input.clone()), Ok(()), "{input:?} in {}", referee.save());
    assert_eq!(referee.check(), Ok(()), "after {input:?} in {}", referee.save());
}

/// Makes one random move, unless the game is over.
pub fn step<G: Game>(referee: &mut Referee<G>, rng: &mut Rng) -> Option<Input<G::Action>> {
    let input = (!is_over(referee)).then(|| next_input(referee, rng))?;
    accept(referee, &input);
    Some(input)
}

/// Plays at random to the end, showing `watch` each position, the first and the last included.
pub fn play_out<G: Game>(referee: &mut Referee<G>, seed: u64, mut watch: impl FnMut(&Referee<G>)) {
    let mut rng = seeded(seed);
    for _ in 0..LONGEST_GAME {
        watch(referee);
        if step(referee, &mut rng).is_none() {
            return;
        }
    }
    panic!("the game doesn't end: {:?}", referee.setup());
}

/// The folder with a game's rules, transcripts and frozen saves.
pub fn folder<G: Game>() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games").join(G::META.id.replace('-', "_"))
}
