//! The drawings that matches keep: they give way when that makes room, and don't tell one match from another.

use engine::without_keepsakes;
use records::storage::Trouble;

use crate::history::play;
use crate::phone::{Phone, records};
use crate::{frozen, restored};

const KEYS: [&str; 3] = ["finished:word-cards:1", "finished:word-cards:2", "save:word-cards"];

fn save(turn: &str, lines: usize) -> String {
    format!(r#"{{"turn":"{turn}","word":"\"keepsake\":\"x","keepsake":"{}"}}"#, "a".repeat(lines))
}

fn full_phone() -> Phone {
    let phone = Phone::with(&[]);
    KEYS.iter().for_each(|key| assert!(phone.storage.set(key, Some(&save("", 100)))));
    phone.disk.leave_free(0);
    phone
}

#[test]
fn drawings_give_way_to_a_save_from_the_oldest_match_to_its_own() {
    let phone = full_phone();
    for (grown, left) in [(50, [0, 100, 100]), (150, [0, 0, 100]), (250, [0, 0, 0])] {
        let turn = "t".repeat(grown);
        assert!(phone.storage.set(KEYS[2], Some(&save(&turn, 100))));
        let wanted = [save("", left[0]), save("", left[1]), save(&turn, left[2])];
        assert_eq!(KEYS.map(|key| phone.stored(key).unwrap()), wanted);
    }
    assert_eq!(phone.storage.health().trouble, None);
}

#[test]
fn drawings_stay_if_what_they_would_give_way_to_does_not_fit_anyway() {
    let phone = full_phone();
    let before = phone.disk.contents();
    play(&phone, 0);
    assert!(!phone.storage.set("save:durak", Some(&"x".repeat(1000))));
    assert_eq!((phone.disk.contents(), phone.storage.health().trouble), (before, Some(Trouble::Full)));
}

#[test]
fn a_match_that_has_lost_its_drawings_is_the_same_match_to_a_restore() {
    let whole = frozen("backup-with-drawings")[KEYS[2]].clone();
    let [whole, lighter] = [&whole, &without_keepsakes(&whole)].map(|save| records(&[(KEYS[2], save)]));
    assert_ne!(whole, lighter);
    assert_eq!(restored(&whole, &lighter), whole);
    assert_eq!(restored(&lighter, &whole), lighter);
}
