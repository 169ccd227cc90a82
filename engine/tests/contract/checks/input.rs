//! Input that no screen would send.

use std::cell::Cell;

use engine::pack::Entry;
use engine::{Game, Input, Seat, Viewer};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use crate::driver::{deal, play_out, seeded, some_tables, step, tables, viewers};
use crate::mutate::near_misses;

/// A stray input, in terms that fit any game, so that proptest is compiled once.
#[derive(Clone, Debug)]
enum Stray {
    /// One of the actions that other games listed, or perhaps one of its near misses.
    Act(Viewer, Index, Option<Index>),
    Deadline,
    Supply(Vec<Entry>),
    Leave(Seat),
}

/// A table, a seed and a script. Each stray input comes after a few proper ones, so that they meet every part of a game.
type Case = (Index, u64, Vec<(u8, Stray)>);

pub fn arbitrary_input_never_panics_and_a_refusal_changes_nothing<G: Game>() {
    let (tables, listed) = (tables::<G>(), actions_from_elsewhere::<G>());
    let (accepted, refused) = (Cell::new(0), Cell::new(0));

    run_cases(*G::META.seats.end() as u8, &|(table, seed, script)| {
        let (mut referee, mut rng) = (deal::<G>(table.get(&tables), seed), seeded(seed));
        // The latest save, until something changes the match.
        let mut saved = None;
        for (proper, stray) in script {
            for _ in 0..proper {
                if step(&mut referee, &mut rng).is_some() {
                    saved = None;
                }
            }
            let stray = match stray {
                Stray::Act(by, action, miss) => Input::Act { by, action: pick::<G>(&listed, action, miss) },
                Stray::Deadline => Input::Deadline,
                Stray::Supply(items) => Input::Supply(items),
                Stray::Leave(seat) => Input::Leave(seat),
            };
            // As it came, and then from somebody who is prompted, which gets further into the rules.
            let prompted = match (&stray, referee.waiting().prompts().first()) {
                (Input::Act { action, .. }, Some(prompt)) => {
                    Some(Input::Act { by: prompt.actor(), action: action.clone() })
                }
                _ => None,
            };
            for input in [stray].into_iter().chain(prompted) {
                let before = saved.take().unwrap_or_else(|| referee.save());
                if referee.apply(input.clone()).is_ok() {
                    accepted.update(|count| count + 1);
                    assert_eq!(referee.check(), Ok(()), "{input:?} in {before}");
                } else {
                    refused.update(|count| count + 1);
                    assert_eq!(referee.save(), before, "{input:?}");
                    saved = Some(before);
                }
            }
        }
        assert_eq!(referee.view(Viewer::Seat(Seat(u8::MAX))), referee.view(Viewer::Table));
    });
    assert!(accepted.get() > 0 && refused.get() > 0, "the inputs reach both verdicts");
}

/// Shrinks any case that panics.
fn run_cases(most_seats: u8, check: &dyn Fn(Case)) {
    let seat = || prop_oneof![4 => 0..=most_seats, 1 => any::<u8>()].prop_map(Seat);
    let viewer = prop_oneof![
        4 => seat().prop_map(Viewer::Seat),
        1 => seat().prop_map(Viewer::AllBut),
        1 => select(vec![Viewer::Table, Viewer::Host]),
    ];
    let item = select(vec![Entry::of("word"), Entry::of(""), Entry::of("7"), Entry::default()]);
    let stray = prop_oneof![
        12 => (viewer, any::<Index>(), any::<Option<Index>>()).prop_map(|(by, one, miss)| Stray::Act(by, one, miss)),
        1 => Just(Stray::Deadline),
        1 => prop::collection::vec(item, 0..3).prop_map(Stray::Supply),
        1 => seat().prop_map(Stray::Leave),
    ];
    let cases = (any::<Index>(), any::<u64>(), prop::collection::vec((0..4u8, stray), 1..80));
    let config = ProptestConfig { cases: 100, failure_persistence: None, ..ProptestConfig::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let result = runner.run(&cases, |case| {
        check(case);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Actions listed in other games, to any viewer.
fn actions_from_elsewhere<G: Game>() -> Vec<G::Action> {
    let mut listed = Vec::new();
    for (setup, seed) in some_tables::<G>(12) {
        play_out(&mut deal::<G>(&setup, seed), seed, |referee| {
            listed.extend(viewers(referee).into_iter().flat_map(|viewer| G::actions(&referee.view(viewer))));
        });
    }
    listed
}

fn pick<G: Game>(listed: &[G::Action], action: Index, miss: Option<Index>) -> G::Action {
    let from = &listed[action.index(listed.len())..];
    let Some(miss) = miss else { return from[0].clone() };
    let misses = near_misses(&from[0], &from[..from.len().min(4)]);
    if misses.is_empty() { from[0].clone() } else { miss.get(&misses).clone() }
}
