//! A practice match counts for nothing, and costs no other match.

use engine::games::durak::Durak;
use engine::{Referee, Seat};
use records::saves::{free_space, practice_key};

use crate::company;
use crate::phone::{DURAK, Phone, durak_save, frozen_save, game};

const PRACTICE: &str = "practice:durak";

/// Practice from the end of a game.
fn practice() -> String {
    let mut referee = Referee::<Durak>::load(&frozen_save("durak", "finished-with-journal")).expect("it loads");
    referee.make_practice(Seat(0), "again", 1);
    referee.save()
}

#[test]
fn practice_writes_nothing_but_itself_outlives_a_reload_and_is_in_no_list() {
    let phone = Phone::with(&[(DURAK, &durak_save("Anna Boris"))]);
    let (unfinished, mut expected) = (phone.play(), phone.disk.contents());
    phone.saves().store_practice(game("durak"), &practice());
    expected.insert(PRACTICE.into(), practice());
    assert_eq!(phone.disk.contents(), expected);

    let phone = phone.reopened();
    let loaded = phone.saves().load(game("durak"), &practice_key(game("durak"))).unwrap();
    assert_eq!(loaded.summary.setup.practice.as_deref(), Some("again"));
    assert_eq!((phone.unfinished(), phone.saves().in_play(None).len()), (vec![unfinished], 1));
    assert!(phone.saves().past(None).is_empty());
}

#[test]
fn a_rematch_after_practice_is_real_and_counts_only_the_real_game_before_it() {
    let real = frozen_save("durak", "finished-with-journal");
    let mut phone = Phone::with(&[(DURAK, &real)]);
    phone.saves().store_practice(game("durak"), &practice());
    let rematch = Referee::<Durak>::load(&practice()).unwrap().rematch().unwrap();
    assert_eq!((&rematch.practice, rematch.series.len()), (&None, 0));

    let mut without_practice = Phone::with(&[(DURAK, &real)]);
    assert_eq!(phone.deal_as("durak", rematch.clone()), without_practice.deal_as("durak", rematch));
    phone.storage.set(PRACTICE, None);
    assert_eq!(phone.disk.contents(), without_practice.disk.contents());
    assert_eq!(phone.saves().past(None).len(), 1);
}

#[test]
fn only_the_latest_practice_is_kept() {
    let phone = Phone::with(&[("practice:uno", &frozen_save("uno", "between-rounds"))]);
    phone.saves().store_practice(game("durak"), &practice());
    assert_eq!(phone.storage.keys(""), [PRACTICE]);
}

#[test]
fn practice_that_does_not_fit_is_played_from_memory_and_costs_no_past_game_or_journal() {
    let phone = Phone::with(&[("finished:durak:1", &frozen_save("durak", "finished-with-journal"))]);
    let before = phone.disk.contents();
    phone.disk.leave_free(0);
    phone.saves().store_practice(game("durak"), &practice());
    free_space(&phone.storage);
    assert_eq!((phone.disk.contents(), phone.storage.get(PRACTICE)), (before, Some(practice())));
}

#[test]
fn a_backup_has_no_practice() {
    let mut phone = Phone::with(&[]);
    phone.deal("durak", company("Anna Boris", 1).seated);
    let back_up = || phone.saves().back_up("2027-01-17".into(), |_, _| Ok(())).records;
    let before = back_up();
    phone.saves().store_practice(game("durak"), &practice());
    assert_eq!(back_up(), before);
}
