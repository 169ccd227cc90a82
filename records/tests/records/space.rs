//! When storage is full or forbidden: play goes on, games come first, and nothing is written over.

use records::roster::Roster;
use records::saves::free_space;
use records::storage::{Health, InMemory, RESERVE, Trouble, record};

use crate::phone::{DURAK, PLENTY, Phone, durak_save, frozen_save, game};
use crate::{company, show};

fn list() -> String {
    "я".repeat(40_000)
}

fn finished(length: usize) -> String {
    let save = frozen_save("durak", "finished");
    " ".repeat(length.saturating_sub(save.len())) + &save
}

fn trouble(phone: &Phone) -> Option<Trouble> {
    phone.storage.health().trouble
}

#[test]
fn with_storage_full_or_forbidden_games_people_lists_and_settings_last_for_the_visit() {
    for (disk, why) in [(InMemory::with_quota(0), Trouble::Full), (InMemory::forbidden(), Trouble::Forbidden)] {
        let mut phone = Phone::on(disk);
        company("Vera Gleb", 1).store(&phone.storage);
        record::write(&phone.storage, "settings", &true);
        assert!(phone.storage.offer_ahead_of_past("lists", "Pets"));
        phone.deal("durak", phone.roster().seated);
        let played = phone.play();
        assert_eq!(
            phone.storage.health(),
            Health { trouble: Some(why), has_unsaved: true, needs_space: why == Trouble::Full }
        );
        assert_eq!((phone.unfinished(), show(&phone.roster().seated)), (vec![played], "Vera Gleb".into()));
        assert_eq!(record::read(&phone.storage, "settings"), Some(true));
        assert_eq!(phone.storage.get("lists").as_deref(), Some("Pets"));
        assert_eq!(Roster::load(&phone.reopened().storage, 1), None);
    }
}

#[test]
fn what_waits_in_memory_is_stored_with_the_first_write_that_finds_space() {
    let phone = Phone::with(&[(DURAK, &durak_save("Anna Boris"))]);
    phone.disk.leave_free(0);
    let played = phone.play();
    assert!(!phone.storage.set("settings", Some("dark")));
    phone.disk.leave_free(PLENTY);
    assert!(phone.storage.set("lists", Some("Pets")));
    assert_eq!(phone.storage.health(), Health::default());
    assert_eq!([phone.stored(DURAK), phone.stored("settings")], [Some(played), Some("dark".into())]);
}

#[test]
fn with_storage_full_a_new_game_does_not_overwrite_the_previous_one_and_both_are_saved_later() {
    // The padding would make space for the new game in the old one's place.
    let save = durak_save("Anna Boris");
    let padded = format!("{save:20000}");
    let mut phone = Phone::with(&[(DURAK, &padded)]);
    phone.disk.leave_free(0);
    phone.deal("durak", company("A B C", 1).seated);
    assert_eq!((trouble(&phone), phone.stored(DURAK)), (Some(Trouble::Full), Some(padded)));

    phone.disk.leave_free(PLENTY);
    let played = phone.play();
    assert_eq!((trouble(&phone), phone.reopened().unfinished()), (None, vec![played, save]));
}

#[test]
fn with_storage_full_a_match_that_is_brought_back_stays_stored_where_it_was() {
    let (open, previous) = (durak_save("Anna Boris"), durak_save("A B C"));
    let phone = Phone::with(&[(DURAK, &open), ("previous:durak", &previous)]);
    phone.disk.leave_free(0);
    phone.saves().bring_back(game("durak"), "previous:durak");
    assert_eq!(phone.unfinished(), [&*previous, &open]);
    assert_eq!(phone.reopened().unfinished(), [open, previous]);
}

#[test]
fn a_tab_that_could_not_save_does_not_write_over_what_another_has_saved() {
    let phone = Phone::with(&[(DURAK, &durak_save("Anna Boris"))]);
    phone.disk.leave_free(0);
    phone.play();
    phone.disk.leave_free(PLENTY);
    let other = phone.reopened();
    other.play();
    let theirs = other.play();
    assert_eq!(phone.unfinished(), [&*theirs]);
    phone.storage.set("settings", Some("dark"));
    assert_eq!((trouble(&phone), phone.stored(DURAK)), (None, Some(theirs)));
}

#[test]
fn the_oldest_past_game_makes_space_for_one_in_play() {
    let (over, save) = (finished(20_000), durak_save("Anna Boris"));
    let phone = Phone::with(&[("finished:durak:1", &over), ("finished:durak:2", &over), (DURAK, &save)]);
    phone.disk.leave_free(0);
    let played = phone.play();
    free_space(&phone.storage);
    assert_eq!((trouble(&phone), phone.stored(DURAK)), (None, Some(played)));
    assert_eq!(phone.storage.keys("finished"), ["finished:durak:2"]);
}

#[test]
fn a_list_takes_the_space_of_the_oldest_past_game_and_of_none_if_it_is_refused_anyway() {
    let phone = Phone::with(&[("finished:durak:1", &finished(200_000)), ("finished:durak:2", &finished(0))]);
    phone.disk.leave_free(RESERVE + 10_000);
    let before = phone.disk.contents();
    assert!(!phone.storage.offer_ahead_of_past("lists", &list().repeat(10)));
    assert!(phone.disk.contents() == before);
    assert!(phone.storage.offer_ahead_of_past("lists", &list()));
    assert_eq!(phone.reopened().storage.keys(""), ["finished:durak:2", "lists"]);
}

#[test]
fn a_draft_that_does_not_fit_costs_no_past_game() {
    let phone = Phone::with(&[("finished:durak:1", &finished(0))]);
    phone.disk.leave_free(RESERVE / 2);
    phone.storage.set("draft:list:words", Some(&list()));
    free_space(&phone.storage);
    assert_eq!(phone.storage.health(), Health { trouble: Some(Trouble::Full), has_unsaved: true, needs_space: false });
    assert_eq!(phone.stored("finished:durak:1"), Some(finished(0)));
}

#[test]
fn a_list_cannot_take_the_space_that_a_game_needs_and_is_saved_once_there_is_more() {
    let mut phone = Phone::on(InMemory::with_quota(RESERVE / 2));
    phone.storage.set("draft:list:words", Some(&list()));
    assert!(!phone.storage.offer_ahead_of_past("lists", &list()));
    assert_eq!(phone.storage.get("lists"), None);
    phone.deal("durak", company("Anna Boris", 1).seated);
    let played = phone.play();
    assert_eq!(phone.reopened().unfinished(), [played]);

    phone.disk.leave_free(PLENTY);
    assert!(phone.storage.get("draft:list:words") == Some(list()));
    assert!(phone.storage.offer_ahead_of_past("lists", &list()));
    assert!(phone.stored("lists") == Some(list()) && trouble(&phone).is_none());
}

#[test]
fn a_list_that_fills_what_is_left_to_it_leaves_space_for_a_game() {
    let mut phone = Phone::on(InMemory::with_quota(RESERVE + 40_100));
    assert!(phone.storage.offer_ahead_of_past("lists", &list()));
    let dealt = phone.deal("durak", company("Anna Boris", 1).seated);
    assert_eq!((trouble(&phone), phone.reopened().unfinished()), (None, vec![dealt]));
}
