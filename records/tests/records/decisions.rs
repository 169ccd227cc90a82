//! Whichever way a backup travels, the later decision about an evening, a trip or an entry stands.

use engine::Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use records::history::History;
use records::merge::Records;

use crate::history::{HOUR, history_of, hours, play, played_at};
use crate::phone::{Phone, START};
use crate::restored;

const fn at(hour: u64) -> u64 {
    START + hour * HOUR
}

/// Makes a change, and returns a backup of the phone after it.
fn change(phone: &Phone, hour: u64, mut change: impl FnMut(&mut History, u64)) -> Records {
    History::change(&phone.storage, at(hour), &mut |history| change(history, at(hour)));
    phone.disk.contents()
}

/// The history that comes of a restore, which is checked to be the same in both directions.
fn merged(one: &Records, other: &Records) -> History {
    let history = history_of(&restored(one, other));
    assert_eq!(history, history_of(&restored(other, one)));
    history
}

/// Of one phone's backups, oldest first, any two merge into the later.
fn assert_later_stands(backups: &[Records]) {
    for (index, later) in backups.iter().enumerate() {
        for earlier in &backups[..index] {
            assert_eq!(restored(later, earlier), *later, "the older backup brings nothing");
            assert_eq!(merged(earlier, later), history_of(later));
        }
    }
}

#[test]
fn a_trip_stays_as_it_was_last_joined_or_split_even_if_the_clock_stands_still_or_goes_back() {
    for clock in [[49, 50, 51, 52], [49; 4], [52, 51, 50, 49]] {
        let phone = played_at(&[0, 24, 48]);
        let backups = [
            phone.disk.contents(),
            change(&phone, clock[0], |history, now| history.join(at(0), at(48), now)),
            change(&phone, clock[1], |history, now| history.split(at(0), at(48), now)),
            change(&phone, clock[2], |history, now| history.join(at(24), at(48), now)),
            change(&phone, clock[3], |history, now| history.split(at(24), at(48), now)),
        ];
        assert_eq!(backups.each_ref().map(|backup| history_of(backup).outings().len()), [3, 1, 3, 2, 3]);
        assert_later_stands(&backups);
    }
}

#[test]
fn an_evening_stays_as_it_was_last_ended_or_resumed_even_if_the_clock_stands_still_or_goes_back() {
    for clock in [[1, 2, 3, 4], [1; 4], [4, 3, 2, 1]] {
        let phone = played_at(&[0]);
        let mut backups = vec![phone.disk.contents()];
        for (hour, ends) in clock.into_iter().zip([true, false, true, false]) {
            backups.push(change(&phone, hour, if ends { History::end_evening } else { History::resume_evening }));
            assert_eq!(History::latest(&phone.storage).tonight(at(hour)).is_empty(), ends);
        }
        for hour in [5, 24] {
            play(&phone, hour);
            backups.push(phone.disk.contents());
        }
        assert_eq!(hours(History::load(&phone.storage).evenings()), [vec![0, 5], vec![24]]);
        assert_later_stands(&backups);
    }
}

#[test]
fn an_entry_stays_as_it_was_last_deleted_or_put_back() {
    let phone = played_at(&[0, 24]);
    let mut backups = vec![phone.disk.contents()];
    for _ in 0..2 {
        let first = History::load(&phone.storage).games()[0].clone();
        backups.push(change(&phone, 25, |history, _| history.delete(first.id)));
        backups.push(change(&phone, 25, |history, _| _ = history.undelete(first.clone())));
    }
    assert_eq!(backups.iter().map(|backup| history_of(backup).games().len()).collect::<Vec<_>>(), [2, 1, 2, 1, 2]);
    assert_later_stands(&backups);
}

#[test]
fn between_two_phones_the_later_decision_stands() {
    let (one, other) = (played_at(&[0, 24]), played_at(&[0, 24]));
    let decide = |history: &mut History, now| {
        history.join(at(0), at(24), now);
        history.end_evening(now);
    };
    change(&one, 25, decide);
    let taken_back = change(&one, 27, |history, now| {
        history.split(at(0), at(24), now);
        history.resume_evening(now);
    });
    let shape = |history: History| (history.outings().len(), history.tonight(at(29)).len());
    assert_eq!(shape(merged(&taken_back, &change(&other, 26, decide))), (2, 1));
    assert_eq!(shape(merged(&taken_back, &change(&played_at(&[0, 24]), 28, decide))), (1, 0));
}

#[test]
fn three_phones_decisions_merge_the_same_in_any_order() {
    for seed in 0..100 {
        println!("seed {seed}");
        let rng = &mut Rng::seed_from_u64(seed);
        let [one, two, three] = [(); 3].map(|()| {
            let phone = played_at(&[0, 24, 48, 72]);
            let decide = |_| {
                change(&phone, rng.random_range(72..77), |history, now| {
                    let from = *[0, 24, 48].choose(rng).expect("there is a choice");
                    let (from, to) = (at(from), at(from + 24 * rng.random_range(1..3_u64)));
                    match rng.random_range(0..4) {
                        0 => history.end_evening(now),
                        1 => history.resume_evening(now),
                        2 => history.join(from, to, now),
                        _ => history.split(from, to, now),
                    }
                })
            };
            assert_later_stands(&(0..5).map(decide).collect::<Vec<_>>());
            phone.disk.contents()
        });
        assert_eq!(merged(&restored(&one, &two), &three), merged(&one, &restored(&two, &three)));
    }
}
