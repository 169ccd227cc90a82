use records::slots::{MOST_PAST, PAST_BYTES, Slot, surplus};

fn keys(past: usize) -> Vec<String> {
    let slot = |number: usize| if number.is_multiple_of(2) { Slot::Finished } else { Slot::Dismissed };
    let past = (1..=past).map(|number| slot(number).key("durak", number as u64));
    past.chain(["save:durak", "previous:durak", "previous:durak:1", "lists"].map(String::from)).collect()
}

#[test]
fn only_the_oldest_past_matches_are_ever_dropped() {
    assert_eq!(surplus(keys(MOST_PAST), &|_| 1), [""; 0]);
    assert_eq!(surplus(keys(MOST_PAST + 2), &|_| 1), ["finished:durak:2", "dismissed:durak:1"]);
    assert_eq!(surplus(keys(3), &|_| PAST_BYTES / 2), ["dismissed:durak:1"]);
}

#[test]
fn the_latest_past_match_stays_whatever_its_size() {
    assert_eq!(surplus(keys(2), &|_| PAST_BYTES + 1), ["dismissed:durak:1"]);
}

#[test]
fn two_matches_displaced_in_one_millisecond_get_different_keys() {
    assert_eq!(Slot::Previous.vacancy("durak", 7, &|key| key == "previous:durak:7"), "previous:durak:8");
}
