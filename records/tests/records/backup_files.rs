use engine::games::durak::Durak;
use engine::{Referee, Rng};
use rand::SeedableRng;
use records::backup::{Backup, LARGEST, MOST_STORED, Problem};

use crate::garble::garble;
use crate::{promises, sample};

fn frozen() -> String {
    String::from_utf8(sample("v1-backup.json")).expect("a backup is text")
}

fn holding(text: String) -> Backup {
    Backup { made: "2026-12-25".into(), records: [("yet:to-be-invented".into(), text)].into() }
}

#[test]
fn the_frozen_backup_gives_back_each_record_byte_for_byte() {
    let backup = Backup::read(frozen().as_bytes()).unwrap();
    assert_eq!(backup.made, "2026-12-25");
    for key in ["players", "settings", "lists"] {
        assert_eq!(backup.records[key].as_bytes(), sample(&format!("v1-{key}.json")).trim_ascii_end());
    }
    assert_eq!(Referee::<Durak>::load(&backup.records["save:durak"]).unwrap().check(), Ok(()));
}

#[test]
fn a_record_of_an_unknown_kind_is_carried_whole_even_if_it_is_not_json() {
    let backup = holding("{\"big\": 18446744073709551615, \0\n🦊".into());
    assert_eq!(Backup::read(backup.clone().write().unwrap().as_bytes()), Ok(backup));
}

#[test]
fn a_backup_cut_anywhere_is_refused() {
    let file = frozen();
    for cut in 0..file.trim_end().len() {
        let expected = if cut < r#"{"app":"igroteka-backup"#.len() { Problem::Foreign } else { Problem::Damaged };
        assert_eq!(Backup::read(&file.as_bytes()[..cut]), Err(expected), "cut at {cut}");
    }
}

#[test]
fn a_file_is_told_to_be_foreign_newer_or_wrongly_shaped() {
    let changed = |from: &str, to: &str| Backup::read(frozen().replacen(from, to, 1).as_bytes());
    assert_eq!(Backup::read(&sample("v1-players.json")), Err(Problem::Foreign));
    assert_eq!(Backup::read(b"\xFF\xFEc\0a\0t\0"), Err(Problem::Foreign));
    assert_eq!(Backup::read(br#"{"app":"igroteka-backup","format":2,"records":7}"#), Err(Problem::Newer));
    assert_eq!(changed(r#""format":1"#, r#""format":0"#), Err(Problem::Damaged));
    assert_eq!(changed(r#""records":{"#, r#""records":{"odd":7,"#), Err(Problem::Damaged));
    assert_eq!(changed("2026-12-25", "yesterday"), Err(Problem::Damaged));
    assert_eq!(changed("{", "\u{feff}{\r\n"), Backup::read(frozen().as_bytes()));
}

#[test]
fn whatever_a_browser_can_store_is_backed_up_and_read_back() {
    // Russian, and the character that takes most room in JSON.
    for sign in ["я", "\u{1}"] {
        let backup = holding(sign.repeat(MOST_STORED));
        assert!(Backup::read(backup.clone().write().unwrap().as_bytes()) == Ok(backup));
    }
}

#[test]
fn nothing_past_the_limit_is_written_or_read() {
    let room = LARGEST - holding(String::new()).write().unwrap().len();
    let fullest = holding("x".repeat(room)).write().unwrap();
    assert!(Backup::read(fullest.as_bytes()).is_ok());
    assert_eq!(Backup::read(format!("{fullest} ").as_bytes()), Err(Problem::TooBig));
    assert_eq!(holding("x".repeat(room + 1)).write(), Err(Problem::TooBig));
}

#[test]
fn a_garbled_backup_is_refused_or_reads_the_same_again() {
    let (file, mut rng) = (frozen(), Rng::seed_from_u64(1));
    let read = (0..2000).filter(|_| promises::of_a_backup(&garble(file.as_bytes(), &mut rng))).count();
    assert!((1..2000).contains(&read), "the damage reaches both verdicts");
}
