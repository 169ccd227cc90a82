//! A game is never lost, and a bad save never brings the app down.
//!
//! A game's `saves/v<version>-<what it shows>.json` are frozen: each is what `Referee::save`
//! once wrote, and stands for a game on somebody's phone. Add to them, but never rewrite one.

use std::fs;

use engine::{Game, LoadError, Phone, Referee, Seat};
use rand::RngExt;
use serde_json::{Value, json};

use super::bots::think;
use crate::driver::{deal, is_over, play_out, reload, save_as_json, seeded, some_tables, step, viewers};
use crate::garble::garble;
use crate::mutate::mutations;

pub fn a_reloaded_match_has_the_same_future<G: Game>() {
    for (setup, seed) in some_tables::<G>(8) {
        let (mut kept, mut reloaded) = (deal::<G>(&setup, seed), deal::<G>(&setup, seed));
        let (mut rng, mut same_rng, mut slips) = (seeded(seed), seeded(seed), seeded(seed));
        let mut moves = 0;
        while !is_over(&kept) {
            // At every step of a short game, and at ever fewer of a long one.
            moves += 1;
            if slips.random_range(0..moves) < 50 {
                reloaded = reload(&reloaded);
            }
            if slips.random_bool(0.1) {
                assert_eq!(reloaded.undo(), kept.undo());
            }
            assert_eq!(step(&mut reloaded, &mut same_rng), step(&mut kept, &mut rng));
            for viewer in viewers(&kept) {
                assert_eq!(reloaded.view(viewer), kept.view(viewer));
            }
        }
        assert_eq!(reload(&reloaded).save(), kept.save());
    }
}

pub fn frozen_saves_load_and_play_on<G: Game>() {
    let saves = frozen::<G>();
    for version in 1..=G::META.version {
        assert!(saves.iter().any(|save| parse(save)["version"] == version), "no save of version {version} is frozen");
    }
    for save in saves {
        let mut referee = Referee::<G>::load(&save).unwrap_or_else(|error| panic!("{error}: {save}"));
        play_out(&mut referee, 0, |_| {});
    }
}

pub fn a_save_cut_short_is_damaged<G: Game>() {
    for save in frozen::<G>() {
        for (cut, _) in save.trim_end().char_indices() {
            assert!(matches!(Referee::<G>::load(&save[..cut]), Err(LoadError::Damaged(_))), "cut at {cut}");
        }
    }
}

pub fn a_mutated_save_is_refused_or_plays_on<G: Game>() {
    let saves: Vec<Value> = frozen::<G>().iter().map(|save| parse(save)).collect();
    let (mut loaded, mut refused) = (0, 0);
    for save in saves.iter().flat_map(|save| mutations(save, &saves)) {
        let Ok(referee) = Referee::<G>::load(&save.to_string()) else {
            refused += 1;
            continue;
        };
        loaded += 1;
        let mut phone = Phone::new(referee);
        show_everything(&phone);
        // Half of them go back a step first, since what undo restores was in the save too.
        if loaded % 2 == 0 && phone.undo() {
            show_everything(&phone);
        }
        play_out(phone.referee_mut(), loaded, |_| {});
    }
    assert!(loaded > 0 && refused > 0, "the mutations reach both verdicts");
}

pub fn a_garbled_save_is_refused_or_plays_on<G: Game>() {
    let (mut rng, mut loaded) = (seeded(1), 0);
    for save in frozen::<G>().iter().cycle().take(1000) {
        let Ok(referee) = Referee::<G>::load(&String::from_utf8_lossy(&garble(save.as_bytes(), &mut rng))) else {
            continue;
        };
        loaded += 1;
        let mut phone = Phone::new(referee);
        show_everything(&phone);
        (0..10).for_each(|_| drop(step(phone.referee_mut(), &mut rng)));
    }
    assert!((1..1000).contains(&loaded), "the damage reaches both verdicts");
}

pub fn a_save_from_a_later_release_is_newer<G: Game>() {
    let (setup, seed) = &some_tables::<G>(1)[0];
    let save = save_as_json(&deal::<G>(setup, *seed));
    for field in ["format", "version"] {
        let mut later = save.clone();
        later[field] = json!(save[field].as_u64().map(|number| number + 1));
        later["match"] = json!("in a shape that is yet to be invented");
        assert_eq!(Referee::<G>::load(&later.to_string()).err(), Some(LoadError::Newer));

        later["game"] = json!("another game");
        assert!(matches!(Referee::<G>::load(&later.to_string()), Err(LoadError::Damaged(_))));
    }
}

/// Asks all that a screen might, for the sake of any panic.
fn show_everything<G: Game>(phone: &Phone<G>) {
    let referee = phone.referee();
    let _ = (phone.next_step(), phone.hand_off(), phone.hold_reason(), phone.clock_runs());
    let _ = referee.rematch().map(|setup| Referee::<G>::new(setup, 0));
    for viewer in viewers(referee) {
        G::actions(&referee.view(viewer));
    }
    for seat in Seat::all(referee.setup().players.len()) {
        referee.recap(seat).count();
        G::META.bots.iter().for_each(|&level| drop(think(referee, seat, level, 0)));
    }
}

fn frozen<G: Game>() -> Vec<String> {
    let folder = crate::driver::folder::<G>().join("saves");
    let mut paths: Vec<_> = fs::read_dir(&folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    assert!(!paths.is_empty(), "put what `Referee::save` writes into {}/v1-<name>.json", folder.display());
    paths.iter().map(|path| fs::read_to_string(path).expect("a frozen save is text")).collect()
}

fn parse(save: &str) -> Value {
    serde_json::from_str(save).expect("a frozen save is JSON")
}
