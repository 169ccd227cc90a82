//! A restore adds to what the phone has, is all or nothing, and can be undone.

use records::backup::{self, Backup, Change};
use records::merge::Records;
use records::storage::InMemory;
use records::storage::quarantine::Reason;
use serde_json::json;

use crate::merging::durak;
use crate::phone::{DURAK, LOADS, PLENTY, Phone, durak_save, frozen_save, game, records};
use crate::{company, data, frozen, person, record, show};

/// Stands in for the app's check of the records whose types only it knows.
fn check(key: &str, text: &str) -> Result<(), Reason> {
    if key == "lists" && text == "bad" { Err(Reason::Damaged) } else { Ok(()) }
}

fn plan(phone: &Phone, records: &Records) -> Result<Vec<Change>, (String, Reason)> {
    phone.saves().plan_restore(&Backup { made: "2026-12-25".into(), records: records.clone() }, check)
}

/// Restores, and checks that a second time would change nothing.
fn restore(phone: &Phone, records: &Records) -> Vec<Change> {
    let changes = plan(phone, records).expect("the backup is sound");
    assert!(backup::restore(&phone.storage, &changes));
    assert_eq!(plan(phone, records), Ok(Vec::new()));
    changes
}

fn frozen_with(pairs: &[(&str, &str)]) -> Records {
    frozen("backup").into_iter().chain(records(pairs)).collect()
}

/// A phone in use, whose people are stored without ids.
fn own() -> Records {
    let seated = ["Dina", "Boris"].map(|name| json!({ "name": name, "avatar": "", "bot": null }));
    let pets = json!({ "name": "Pets", "pack": "words", "on": true, "items": [{ "text": "cat" }] });
    let mut maps = data(&frozen("backup-without-ids"), "maps");
    maps[0]["name"] = "Ours".into();
    records(&[
        ("players", &record(json!({ "seated": seated, "bench": [] }))),
        ("lists", &record(json!({ "lists": [pets], "own_only": [] }))),
        ("maps", &record(maps)),
        ("seen:en:words", &record(["cat"])),
        (DURAK, &durak_save("Dina Boris")),
    ])
}

#[test]
fn a_backup_takes_everything_but_crash_counts_to_an_empty_phone_unknown_kinds_included() {
    let mut all = frozen_with(&[("yet:to-be-invented", r#"{"big": 18446744073709551615, 🦊"#)]);
    let phone = Phone::holding(&all);
    phone.storage.set("crashes:save:durak", Some("1"));
    phone.storage.set("previous:durak", Some(r#"{"cut"#));
    let file = phone.saves().back_up("2026-12-25".into(), check).write().unwrap();

    let (empty, backup) = (Phone::with(&[]), Backup::read(file.as_bytes()).unwrap());
    assert!(plan(&empty, &backup.records).unwrap().iter().all(|change| change.before.is_none()));
    assert_eq!(empty.disk.contents(), Records::new(), "the preview changes nothing");
    restore(&empty, &backup.records);
    all.insert("aside:1:previous:durak".into(), r#"{"cut"#.into());
    assert_eq!(empty.disk.contents(), all);
}

#[test]
fn a_backup_with_a_bad_record_is_refused_by_that_records_key_and_changes_nothing() {
    let save = durak_save("Anna Boris");
    let (phone, long) = (Phone::with(&[(DURAK, &save)]), "я".repeat(41));
    for (key, text, reason) in [
        (DURAK, save[..200].into(), Reason::Damaged),
        (DURAK, save.replace("Anna", &long), Reason::Damaged),
        ("players", frozen("backup")["players"].replace("Аня", &long), Reason::Damaged),
        ("setup:durak", r#"{"format":2}"#.into(), Reason::Newer),
        ("lists", "bad".into(), Reason::Damaged),
    ] {
        assert_eq!(plan(&phone, &frozen_with(&[(key, &text)])), Err((key.into(), reason)));
    }
    assert_eq!(phone.disk.contents(), records(&[(DURAK, &save)]));
}

#[test]
fn a_record_that_the_phone_cannot_read_does_not_keep_the_backups_out() {
    let phone = Phone::with(&[("lists", "bad")]);
    restore(&phone, &frozen("backup"));
    assert_eq!(phone.stored("aside:1:lists").as_deref(), Some("bad"));
    assert_eq!(phone.stored("lists"), frozen("backup").remove("lists"));
}

#[test]
fn a_restore_that_runs_out_of_space_half_way_is_taken_back_whole() {
    // The small records fit, one of them over the phone's own, and the last one doesn't.
    let (here, mut there) =
        (records(&[("seen:ru:words", &record(["кот"]))]), frozen_with(&[("zzz", &"x".repeat(30_000))]));
    let phone = Phone::holding(&here);
    phone.disk.leave_free(5000);
    assert!(!backup::restore(&phone.storage, &plan(&phone, &there).unwrap()));
    assert_eq!((phone.disk.contents(), phone.storage.health().trouble), (here, None));

    phone.disk.leave_free(PLENTY);
    restore(&phone, &there);
    there.insert("seen:ru:words".into(), record(["ежик", "кот"]));
    assert_eq!(phone.disk.contents(), there);
}

#[test]
fn a_restore_leaves_the_reserve_free_only_on_a_phone_that_has_a_game() {
    let there = records(&[("zzz", &"x".repeat(30_000))]);
    for (phone, fits) in [(Phone::with(&[]), true), (Phone::with(&[(DURAK, &durak_save("Anna Boris"))]), false)] {
        phone.disk.leave_free(40_000);
        assert_eq!(backup::restore(&phone.storage, &plan(&phone, &there).unwrap()), fits);
    }
}

#[test]
fn where_storage_is_forbidden_a_backup_has_what_is_in_memory_and_a_restore_is_refused() {
    let phone = Phone::on(InMemory::forbidden());
    phone.storage.set("settings", Some("light"));
    assert!(!backup::restore(&phone.storage, &plan(&phone, &frozen("backup")).unwrap()));
    assert_eq!(phone.saves().back_up(String::new(), check).records, records(&[("settings", "light")]));
}

#[test]
fn a_restore_keeps_both_phones_things_and_can_be_undone() {
    let phone = Phone::holding(&own());
    let changes = restore(&phone, &frozen("backup-without-ids"));
    let merged = phone.disk.contents();
    let lists = data(&merged, "lists")["lists"].take();
    assert_eq!(lists.as_array().unwrap().iter().map(|list| &list["name"]).collect::<Vec<_>>(), ["Pets", "В поход"]);
    assert_eq!(data(&merged, "maps").as_array().unwrap().len(), 2);
    assert_eq!(data(&merged, "seen:en:words"), json!(["костер", "subtitle", "decade", "cat"]));
    assert_eq!(phone.unfinished().len(), 4);
    assert_eq!([0, 1].map(|company| show(&phone.roster().members(company))), ["Dina Boris", "Аня Boris ?"]);
    assert_eq!(phone.disk.contents(), merged, "looking writes nothing");

    assert!(backup::undo(&phone.storage, &changes));
    assert_eq!(phone.disk.contents(), own());
}

#[test]
fn each_match_of_either_phone_is_loaded_once_and_the_backups_finished_one_joins_the_past_ones() {
    let phone = Phone::with(&[(DURAK, &durak(1, 3)), ("previous:durak:1", &durak(2, 3))]);
    let there = records(&[(DURAK, &durak(3, 1000)), ("previous:durak:2", &durak(4, 3))]);
    let before = LOADS.get();
    let keys: Vec<String> = plan(&phone, &there).unwrap().into_iter().map(|change| change.key).collect();
    assert_eq!(LOADS.get() - before, 4);
    assert_eq!(keys, [format!("finished:durak:{}", phone.now), "previous:durak:2".into()]);
}

#[test]
fn undoing_a_restore_leaves_what_has_been_changed_since() {
    let phone = Phone::holding(&own());
    let changes = restore(&phone, &frozen("backup-with-companies"));
    let mut roster = phone.roster();
    roster.rename(&person(&roster, "Dina").id, "Zoya");
    roster.store(&phone.storage);
    assert!(!backup::undo(&phone.storage, &changes));
    let mut left = phone.disk.contents();
    left.insert("players".into(), own()["players"].clone());
    assert_eq!((left, phone.roster()), (own(), roster));
}

#[test]
fn what_a_backups_open_match_carries_is_kept_though_the_phones_own_match_stays_open() {
    let own = frozen_save("word_cards", "blitz-list-rematch");
    let phone = Phone::with(&[("save:word-cards", &own), ("players", &record(company("Dina", 1)))]);
    restore(&phone, &frozen("backup-without-ids"));
    let carried = data(&phone.disk.contents(), "carried:word-cards");
    let tables: Vec<_> = carried.as_array().unwrap().iter().map(|entry| entry[0].as_array().unwrap().len()).collect();
    assert_eq!((tables, phone.stored("save:word-cards")), (vec![4, 2], Some(own)));
}

#[test]
fn a_match_that_an_update_has_written_afresh_is_not_restored_a_second_time() {
    let (key, released) = ("save:word-cards", frozen_save("word_cards", "drawing"));
    let afresh = Phone::with(&[(key, &released)]).saves().load(game("word-cards"), key).unwrap().save;
    assert!(afresh.contains("gallery_size") && !released.contains("gallery_size"));
    for (ours, theirs) in [(&released, &afresh), (&afresh, &released)] {
        let changes = plan(&Phone::with(&[(key, ours)]), &records(&[(key, theirs)])).unwrap();
        assert!(changes.iter().all(|change| change.key == "carried:word-cards"), "{changes:?}");
    }
}
