//! The daily challenges of 1,000 days. Each is proved again here by a plain search through the game's real rules,
//! which shares nothing with the solvers that chose it.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use engine::challenge::{Attempt, SOLVER, Verdict};
use engine::games::chess::{self, Chess};
use engine::games::durak::{self, Durak, Phase};
use engine::games::labyrinth::{self, Dir, Labyrinth, Map};
use engine::{
    Challenges, Cx, Game, Happening, Input, NextStep, Phone, Referee, Rng, Setup, Viewer, bot, catalog, daily, json,
};

/// From 1 January 2027.
const DAYS: Range<u32> = 20_819..21_819;
/// So many of each game's challenges are also played with every wrong first move.
const PLAYED_WRONG: usize = 12;

fn setup_of(day: u32) -> Setup {
    let game = catalog::challenger(day).expect("some game has challenges");
    json::parse(&catalog::answer(game, &daily::question(day)).expect("an answer")).expect("a set-up")
}

/// One game's share of the days. No two are alike.
fn challenges<G: Game>() -> Vec<Setup> {
    let all: Vec<Setup> = DAYS.filter(|&day| catalog::challenger(day) == Some(G::META.id)).map(setup_of).collect();
    let distinct: BTreeSet<String> =
        all.iter().map(|setup| format!("{:?} {}", setup.challenge, setup.brought)).collect();
    assert_eq!((distinct.len(), all.len() >= DAYS.len() / 3), (all.len(), true));
    all
}

fn start<G: Game>(setup: &Setup) -> G::State {
    let options = json::read(&serde_json::json!(setup.options)).expect("the options");
    G::setup(setup, options, &mut Cx::new(Rng::new(0, 0), 0)).expect("a position")
}

fn attempt<G: Challenges>(phone: &Phone<G>) -> Attempt {
    let referee = phone.referee();
    let events: Vec<_> = referee.history(Viewer::Seat(SOLVER)).filter_map(Happening::event).cloned().collect();
    G::attempt(&referee.view(Viewer::Table), &events)
}

/// Makes a move, and has the defence answer through the bots' worker.
fn play<G: Game>(phone: &mut Phone<G>, action: G::Action) {
    phone.referee_mut().apply(Input::Act { by: Viewer::Seat(SOLVER), action }).expect("a legal move");
    loop {
        match phone.next_step() {
            NextStep::Automatic => phone.advance().expect("a forced move"),
            NextStep::Bot(seat) => {
                let reply = catalog::answer(G::META.id, &bot::question(phone.referee(), seat, 0).expect("a bot"));
                phone.answer(seat, json::parse(&reply.expect("a reply")).expect("a move")).expect("a legal defence");
            }
            NextStep::People | NextStep::Over => break,
        }
    }
}

fn open<G: Game>(setup: &Setup) -> Phone<G> {
    let referee = Referee::<G>::new(setup.clone(), 0).expect("a match");
    Phone::new(Referee::load(&referee.save()).expect("it can be saved"))
}

/// Tries every move that the rules list.
struct Search<G: Game> {
    /// Tells positions apart, where they are worth remembering.
    key: fn(&G::State) -> Option<[u64; 3]>,
    known: HashMap<[u64; 3], bool>,
}

impl<G: Game> Search<G> {
    fn keys(&mut self, state: &G::State, plies: u32) -> Vec<G::Action> {
        let mut actions = G::actions(&G::view(state, Viewer::Seat(SOLVER)));
        actions.retain(|action| self.wins_after(state, Viewer::Seat(SOLVER), action.clone(), plies));
        actions
    }

    fn wins_after(&mut self, state: &G::State, by: Viewer, action: G::Action, plies: u32) -> bool {
        let mut state = state.clone();
        G::apply(&mut state, Input::Act { by, action }, &mut Cx::new(Rng::new(0, 0), 0)).expect("a listed move");
        let (waiting, key) = (G::waiting(&state), (self.key)(&state));
        if let Some(outcome) = waiting.outcome() {
            return outcome.winners == [SOLVER];
        } else if plies == 1 {
            return false;
        } else if let Some(&known) = key.and_then(|key| self.known.get(&key)) {
            return known;
        }
        let by = waiting.prompts()[0].actor();
        let wanted = by == Viewer::Seat(SOLVER);
        let mut actions = G::actions(&G::view(&state, by)).into_iter();
        let wins = actions.any(|action| self.wins_after(&state, by, action, plies - 1) == wanted) == wanted;
        self.known.extend(key.zip(Some(wins)));
        wins
    }
}

/// Exactly one first move wins within `plies`. Any other is refuted by the defence, and the try is called failed.
fn have_one_key<G: Challenges>(plies: u32, key: fn(&G::State) -> Option<[u64; 3]>) {
    for (index, setup) in challenges::<G>().iter().enumerate() {
        let keys = Search::<G> { key, known: HashMap::new() }.keys(&start::<G>(setup), plies);
        assert_eq!(keys.len(), 1, "{:?}: {keys:?}", setup.challenge);
        if index >= PLAYED_WRONG {
            continue;
        }
        assert_eq!(attempt(&open::<G>(setup)), Attempt::default());
        for action in G::actions(&open::<G>(setup).referee().view(Viewer::Seat(SOLVER))) {
            let mut phone = open::<G>(setup);
            play(&mut phone, action.clone());
            let is_failed = attempt(&phone).verdict == Verdict::Failed;
            assert_eq!(is_failed, action != keys[0], "{:?}: {action:?}", setup.challenge);
        }
        // Whoever never makes a move that is called failed wins the game.
        let mut phone = open::<G>(setup);
        while attempt(&phone).verdict == Verdict::Open {
            let after = |action| {
                let mut next = Phone::new(phone.referee().clone());
                play(&mut next, action);
                Some(next).filter(|next| attempt(next).verdict != Verdict::Failed)
            };
            let actions = G::actions(&phone.referee().view(Viewer::Seat(SOLVER)));
            phone = actions.into_iter().find_map(after).expect("a move that keeps the win");
        }
        assert_eq!(phone.referee().waiting().outcome().expect("it is over").winners, [SOLVER]);
    }
}

#[test]
fn every_durak_ending_has_exactly_one_winning_first_move() {
    have_one_key::<Durak>(u32::MAX, |state: &durak::State| {
        let hand = |seat| Durak::view(state, Viewer::Seat(seat)).hand.iter();
        let bits = |seat| hand(seat).map(|card| 1 << (card.rank() as u8 * 4 + card.suit().unwrap() as u8)).sum();
        let board = Durak::view(state, Viewer::Table).board;
        (board.phase == Phase::Lead).then(|| [bits(SOLVER), bits(SOLVER.left(2)), board.bout.attacker.0.into()])
    });
}

#[test]
fn every_chess_problem_has_exactly_one_mate_in_two() {
    have_one_key::<Chess>(3, |_| None);
}

#[test]
fn every_labyrinth_can_be_left_with_the_treasure_within_its_par() {
    for setup in challenges::<Labyrinth>() {
        let (map, challenge): (Map, _) = (json::read(&setup.brought).unwrap(), setup.challenge.clone().unwrap());
        let walks = Dir::ALL.map(|first| labyrinth::par_walk(&map, json::read(&challenge.position).unwrap(), first));
        let walk = walks.into_iter().flatten().min_by_key(Vec::len).unwrap();
        let mut phone = open::<Labyrinth>(&setup);
        for (moves, &action) in (0..).zip(&walk) {
            assert_eq!(attempt(&phone), Attempt { moves, verdict: Verdict::Open });
            play(&mut phone, action);
        }
        let Attempt { moves, verdict } = attempt(&phone);
        assert!(verdict == Verdict::Solved && moves as usize == walk.len() && Some(moves) <= challenge.par, "{map:?}");
        assert_eq!(map.lacks(), []);
    }
}

#[test]
fn giving_up_fails_a_try_and_the_defence_allows_no_takeback() {
    let of = |game| setup_of(DAYS.into_iter().find(|&day| catalog::challenger(day) == Some(game)).unwrap());
    let mut phone = open::<Labyrinth>(&of("labyrinth"));
    play(&mut phone, labyrinth::Action::Draw);
    assert_eq!(attempt(&phone).verdict, Verdict::Failed);

    let setup = of("chess");
    let key = Search::<Chess> { key: |_| None, known: HashMap::new() }.keys(&start::<Chess>(&setup), 3)[0];
    let mut phone = open::<Chess>(&setup);
    play(&mut phone, key);
    play(&mut phone, chess::Action::Offer(chess::Proposal::Takeback));
    assert_eq!(attempt(&phone), Attempt { moves: 1, verdict: Verdict::Open });
    play(&mut phone, chess::Action::Resign);
    assert_eq!(attempt(&phone).verdict, Verdict::Failed);
}

/// People compare their results, so these never change. `app/e2e/daily.spec.js` holds the wasm to the first three.
#[test]
fn a_day_has_the_same_challenge_in_every_release() {
    let line = |day| {
        let Setup { challenge, brought, .. } = setup_of(day);
        let challenge = challenge.unwrap();
        format!("{day} {} {} {:?} {brought}\n", catalog::challenger(day).unwrap(), challenge.position, challenge.par)
    };
    let lines: String = [0, 1, 2, 3, 4, 5, 6, 7, 8, 997, 998, 999].map(|day| line(DAYS.start + day)).concat();
    assert_eq!(lines, include_str!("daily.txt"), "\n{lines}");
}
