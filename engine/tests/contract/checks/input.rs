//! Input that no screen would send.

use std::cell::Cell;

use engine::pack::Entry;
use engine::{Game, Input, Seat, Viewer};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use crate::driver::{deal, play_out, seeded, some_tables, step, tables, viewers};
use crate::mutate::mutations;

pub fn arbitrary_input_never_panics_and_a_refusal_changes_nothing<G: Game>() {
    // Each stray input comes after a few proper ones, so that they meet every part of a game.
    let script = prop::collection::vec((0..4, stray_input::<G>()), 1..80);
    let config = ProptestConfig { cases: 100, failure_persistence: None, ..ProptestConfig::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let (accepted, refused) = (Cell::new(0), Cell::new(0));

    let result = runner.run(&(select(tables::<G>()), any::<u64>(), script), |(setup, seed, script)| {
        let (mut referee, mut rng) = (deal::<G>(&setup, seed), seeded(seed));
        for (proper, stray) in script {
            (0..proper).for_each(|_| drop(step(&mut referee, &mut rng)));
            // As it came, and then from somebody who is prompted, which gets further into the rules.
            let prompted = match (&stray, referee.waiting().prompts().first()) {
                (Input::Act { action, .. }, Some(prompt)) => {
                    Some(Input::Act { by: prompt.actor(), action: action.clone() })
                }
                _ => None,
            };
            for input in [stray].into_iter().chain(prompted) {
                let before = referee.save();
                if referee.apply(input).is_ok() {
                    accepted.update(|count| count + 1);
                    prop_assert_eq!(referee.check(), Ok(()));
                } else {
                    refused.update(|count| count + 1);
                    prop_assert_eq!(referee.save(), before);
                }
            }
        }
        prop_assert_eq!(referee.view(Viewer::Seat(Seat(u8::MAX))), referee.view(Viewer::Table));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(accepted.get() > 0 && refused.get() > 0, "the inputs reach both verdicts");
}

fn stray_input<G: Game>() -> impl Strategy<Value = Input<G::Action>> {
    let seat = || prop_oneof![4 => 0..=*G::META.seats.end() as u8, 1 => any::<u8>()].prop_map(Seat);
    let viewer = prop_oneof![
        4 => seat().prop_map(Viewer::Seat),
        1 => seat().prop_map(Viewer::AllBut),
        1 => select(vec![Viewer::Table, Viewer::Host]),
    ];
    let item = select(vec![Entry::of("word"), Entry::of(""), Entry::of("7"), Entry::default()]);
    prop_oneof![
        12 => (viewer, select(actions_from_elsewhere::<G>())).prop_map(|(by, action)| Input::Act { by, action }),
        1 => Just(Input::Deadline),
        1 => prop::collection::vec(item, 0..3).prop_map(Input::Supply),
        1 => seat().prop_map(Input::Leave),
    ]
}

/// Actions listed in other games, to any viewer, and their near misses.
fn actions_from_elsewhere<G: Game>() -> Vec<G::Action> {
    let mut listed = Vec::new();
    for (setup, seed) in some_tables::<G>(12) {
        play_out(&mut deal::<G>(&setup, seed), seed, |referee| {
            listed.extend(viewers(referee).into_iter().flat_map(|viewer| G::actions(&referee.view(viewer))));
        });
    }
    let as_json: Vec<Value> = listed.iter().map(|action| json!(action)).collect();
    let mutated = as_json.chunks(4).flat_map(|neighbours| mutations(&neighbours[0], neighbours));
    listed.extend(mutated.filter_map(|action| serde_json::from_value::<G::Action>(action).ok()));
    listed
}
