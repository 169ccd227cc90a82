//! What can't be read, or keeps crashing the app, is kept whole and harms nothing else.

use records::roster::Roster;
use records::storage::quarantine::{self, Reason};
use records::storage::{Trouble, crashes, record};
use serde_json::{Value, json};

use crate::phone::{DURAK, Phone, durak_save, frozen_save, game};
use crate::{company, record, show};

#[test]
fn a_truncated_save_goes_to_quarantine_and_another_game_goes_on() {
    let (cut, durak) = (&frozen_save("uno", "between-rounds")[..200], durak_save("Аня🦊 Boris"));
    let phone = Phone::with(&[("save:uno", cut), (DURAK, &durak)]);
    assert_eq!(phone.unfinished(), [&*durak]);
    assert_eq!(phone.notices(), [("save:uno".into(), Reason::Damaged)]);
    assert_eq!(Some(phone.play()), phone.stored(DURAK));
    assert_eq!(phone.reopened().quarantined(), [cut]);
}

#[test]
fn a_wrongly_shaped_or_newer_save_outlives_its_notice_and_a_new_game() {
    let save = durak_save("Anna Boris");
    let mut shapeless: Value = serde_json::from_str(&save).unwrap();
    shapeless["match"] = json!([1, 2]);
    let newer = save.replace(r#""version":1"#, r#""version": 999"#);
    for (text, reason) in [(shapeless.to_string(), Reason::Damaged), (newer, Reason::Newer)] {
        let mut phone = Phone::with(&[(DURAK, &text)]);
        assert!(phone.unfinished().is_empty());
        assert_eq!(phone.notices(), [(DURAK.into(), reason)]);
        quarantine::news(&phone.storage)[0].0.dismiss(&phone.storage);
        assert_eq!(phone.notices(), []);
        phone.deal("durak", company("Anna Boris", 1).seated);
        phone.play();
        assert_eq!(phone.reopened().quarantined(), [text]);
    }
}

#[test]
fn a_second_bad_save_does_not_replace_the_first_and_each_is_deleted_alone() {
    let phone = Phone::with(&[("aside:1:save:durak", "first"), (DURAK, "")]);
    assert!(phone.unfinished().is_empty());
    assert_eq!(phone.quarantined(), ["first", ""]);
    quarantine::all(&phone.storage)[1].delete(&phone.storage);
    assert_eq!((phone.quarantined(), phone.notices()), (vec!["first".into()], vec![]));
}

#[test]
fn unreadable_people_are_kept_new_ones_are_stored_and_the_game_is_unharmed() {
    let save = durak_save("Аня Boris");
    for (text, reason) in [
        (r#"{"format":1,"data":{"seated":[{"name":"Ан"#, Reason::Damaged),
        (r#"{"format":2,"people":["Anna"]}"#, Reason::Newer),
    ] {
        let phone = Phone::with(&[("players", text), (DURAK, &save)]);
        assert_eq!(Roster::load(&phone.storage, 1), None);
        assert_eq!(phone.notices(), [("players".into(), reason)]);
        company("Vera", 1).store(&phone.storage);
        let phone = phone.reopened();
        assert_eq!(show(&phone.roster().seated), "Vera");
        assert_eq!((phone.unfinished(), phone.quarantined()), (vec![save.clone()], vec![text.into()]));
    }
}

#[test]
fn a_record_of_the_wrong_shape_is_kept_and_its_key_can_be_written_again() {
    let (text, save) = (record(7), durak_save("Anna Boris"));
    let phone = Phone::with(&[("settings", &text), (DURAK, &save)]);
    assert_eq!(record::read::<String>(&phone.storage, "settings"), None);
    assert_eq!(phone.notices(), [("settings".into(), Reason::Damaged)]);
    record::write(&phone.storage, "settings", &"dark");
    let phone = phone.reopened();
    assert_eq!(record::read(&phone.storage, "settings"), Some("dark".to_owned()));
    assert_eq!((phone.unfinished(), phone.quarantined()), (vec![save], vec![text]));
}

#[test]
fn every_kind_of_record_that_is_truncated_or_newer_is_named_and_kept_and_a_game_is_dealt() {
    let read_by_a_deal = ["players", "results:word-cards", "carried:word-cards", "dealt:word-cards"];
    let read_by_the_app = ["settings", "lists", "setup:word-cards", "seen:en:words"];
    let (keys, sound) = ([read_by_a_deal, read_by_the_app].concat(), record(["ежик"]));
    for (text, reason) in [(r#"{"data":[1,2"#, Reason::Damaged), (r#"{"format":2,"renamed":[]}"#, Reason::Newer)] {
        let mut phone = Phone::holding(&keys.iter().map(|&key| (key.into(), text.into())).collect());
        phone.storage.set("seen:ru:words", Some(&sound));
        phone.deal("word-cards", company("Anna Boris Vera Gleb", 1).seated);
        assert!(read_by_the_app.iter().all(|key| record::read::<Value>(&phone.storage, key).is_none()));
        assert_eq!(record::parse_large::<Value>(text, |_| true), Err(reason));

        assert_eq!(phone.notices(), keys.iter().map(|&key| (key.into(), reason)).collect::<Vec<_>>());
        assert!(keys.iter().all(|key| phone.stored(&format!("aside:1:{key}")).as_deref() == Some(text)));
        assert_eq!((phone.stored("seen:ru:words"), phone.unfinished().len()), (Some(sound.clone()), 1));
    }
}

#[test]
fn a_bad_save_with_no_space_for_a_copy_stays_where_it_is_until_it_is_deleted() {
    // Long enough that a new game would fit in its place.
    let text = "cut ".repeat(5000);
    let mut phone = Phone::with(&[(DURAK, &text)]);
    phone.disk.leave_free(0);
    assert!(phone.unfinished().is_empty());
    assert_eq!(phone.quarantined(), [&*text]);
    phone.deal("durak", company("Anna Boris", 1).seated);
    let played = phone.play();
    assert_eq!((phone.storage.health().trouble, phone.stored(DURAK)), (Some(Trouble::Full), Some(text)));

    quarantine::all(&phone.storage)[0].delete(&phone.storage);
    assert_eq!((phone.storage.health().trouble, phone.reopened().unfinished()), (None, vec![played]));
}

#[test]
fn a_quarantined_save_that_loads_after_all_leaves_quarantine_once_it_is_stored() {
    let save = durak_save("Anna Boris");
    let phone = Phone::with(&[("aside:1:save:durak", "cut"), ("aside:2:save:durak", &save)]);
    let retry =
        |phone: &Phone, index: usize| phone.saves().retry(game("durak"), &quarantine::all(&phone.storage)[index]);
    assert!(!retry(&phone, 0));
    phone.disk.leave_free(0);
    assert!(retry(&phone, 1));
    assert_eq!(phone.reopened().quarantined(), ["cut", &save]);

    phone.disk.leave_free(100_000);
    let phone = phone.reopened();
    assert!(retry(&phone, 1));
    assert_eq!((phone.quarantined(), phone.stored(DURAK)), (vec!["cut".into()], Some(save)));
}

/// The app after a crash in the open match of Durak, which sets off another, and a restart.
fn crashed(phone: &Phone) -> Phone {
    crashes::suspect(&phone.storage, Some(DURAK));
    (0..2).for_each(|_| crashes::blame_suspect(&phone.storage));
    phone.reopened()
}

#[test]
fn a_game_that_crashes_twice_goes_to_quarantine_and_the_next_starts_with_no_blame() {
    let save = durak_save("Anna Boris");
    let phone = crashed(&Phone::with(&[(DURAK, &save)]));
    assert_eq!(phone.unfinished(), [&*save]);
    let mut phone = crashed(&phone);
    assert!(phone.unfinished().is_empty());
    assert_eq!(phone.stored("aside:1:save:durak"), Some(save));
    let next = phone.deal("durak", company("Anna Boris", 1).seated);
    assert_eq!(crashed(&phone).unfinished(), [next]);
}

#[test]
fn two_crashes_with_a_move_or_a_new_deal_between_them_do_not_cost_the_game() {
    let phone = crashed(&Phone::with(&[(DURAK, &durak_save("Anna Boris"))]));
    crashes::forgive(&phone.storage, DURAK);
    let mut phone = crashed(&phone);
    assert_eq!(phone.unfinished().len(), 1);
    phone.deal("durak", company("Anna Boris", 1).seated);
    assert_eq!(crashed(&phone).unfinished().len(), 2);
}

#[test]
fn a_crash_after_the_catalogue_has_loaded_its_saves_is_blamed_on_none() {
    let phone = Phone::with(&[(DURAK, &durak_save("Anna Boris"))]);
    let before = phone.disk.contents();
    assert_eq!(phone.unfinished().len(), 1);
    crashes::blame_suspect(&phone.storage);
    assert_eq!(phone.disk.contents(), before);
}
