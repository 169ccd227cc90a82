//! The catalogue lists matches from stored briefs, with no game's code, and never from one that is out of date.

use records::saves::Brief;
use records::storage::crashes;

use crate::company;
use crate::phone::{DURAK, Phone, WITHOUT_CODE, durak_save, frozen_save, game};

/// Each listed match's key, and the save that its brief was made from.
fn listed(phone: &Phone, only: Option<&str>, language: &str, has_code: bool) -> Vec<(String, Option<String>)> {
    WITHOUT_CODE.set(!has_code);
    let listed = phone.saves().briefs(only.map(game), language, |game, saved| Brief {
        title: game.meta.id.into(),
        progress: saved.save.clone(),
        is_over: saved.summary.outcome.is_some(),
    });
    WITHOUT_CODE.set(false);
    listed.into_iter().map(|saved| (saved.key, saved.loaded.map(|brief| brief.progress))).collect()
}

fn durak(save: Option<&str>) -> [(String, Option<String>); 1] {
    [(DURAK.into(), save.map(String::from))]
}

#[test]
fn a_released_save_is_listed_and_left_whole_until_its_game_is_fetched_and_then_needs_it_no_more() {
    let save = frozen_save("uno", "between-rounds");
    let phone = Phone::with(&[("save:uno", &save)]);
    assert_eq!(listed(&phone, None, "en", false), [("save:uno".into(), None)]);
    let known = listed(&phone, None, "en", true);
    assert!(known[0].1.is_some());
    assert_eq!(listed(&phone.reopened(), None, "en", false), known);
    assert_eq!(phone.stored("save:uno"), Some(save));
}

#[test]
fn a_brief_counts_only_for_the_same_save_in_the_same_language() {
    let save = durak_save("Anna Boris");
    let phone = Phone::with(&[(DURAK, &save)]);
    assert_eq!(listed(&phone, None, "en", true), durak(Some(&save)));
    assert_eq!(listed(&phone, None, "ru", false), durak(None));
    let moved = phone.play();
    assert_eq!(listed(&phone, None, "en", false), durak(None));
    assert_eq!(listed(&phone, None, "en", true), durak(Some(&moved)));
}

#[test]
fn listing_one_game_keeps_the_others_briefs_and_a_match_that_has_gone_leaves_none() {
    let mut phone = Phone::with(&[(DURAK, &durak_save("Anna Boris"))]);
    phone.deal("uno", company("A B C", 1).seated);
    let both = listed(&phone, None, "en", true);
    assert_eq!(listed(&phone, Some("uno"), "en", true), both[..1]);
    assert_eq!(listed(&phone, None, "en", false), both);
    for id in ["durak", "uno"] {
        phone.saves().dismiss(game(id), &format!("save:{id}"));
    }
    assert_eq!(listed(&phone, None, "en", true), []);
    assert_eq!(phone.stored("briefs"), None);
}

#[test]
fn briefs_are_in_no_backup_and_neither_damage_nor_a_full_phone_troubles_anybody() {
    let save = durak_save("Anna Boris");
    let phone = Phone::with(&[(DURAK, &save), ("briefs", "[{")]);
    phone.disk.leave_free(0);
    assert_eq!(listed(&phone, None, "en", true), durak(Some(&save)));
    assert_eq!((phone.storage.health().trouble, phone.notices()), (None, vec![]));
    let backup = phone.saves().back_up("2027-01-01".into(), |_, _| Ok(()));
    assert_eq!(backup.records.keys().collect::<Vec<_>>(), [DURAK]);
}

#[test]
fn a_brief_does_not_hide_a_save_that_keeps_crashing() {
    let save = durak_save("Anna Boris");
    let phone = Phone::with(&[(DURAK, &save)]);
    listed(&phone, None, "en", true);
    for _ in 0..2 {
        crashes::suspect(&phone.storage, Some(DURAK));
        crashes::blame_suspect(&phone.storage);
    }
    assert_eq!(listed(&phone, None, "en", true), []);
    assert_eq!(phone.quarantined(), [save]);
}
