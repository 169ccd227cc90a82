//! A practice match counts for nothing, and costs no other match.

use engine::games::durak::Durak;
use engine::{Game, Referee, Setup};
use records::history::History;
use records::saves::Endings;

use crate::briefs::listed;
use crate::phone::{DURAK, Phone, game};
use crate::{company, record};

fn phone() -> Phone {
    Phone::with(&[("players", &record(company("Anna Boris Vera", 1)))])
}

fn table(phone: &Phone, practice: Option<&str>) -> Setup {
    let mut setup = Setup::new(&Durak::META, phone.roster().seated[..2].to_vec());
    setup.practice = practice.map(String::from);
    setup
}

/// Plays the open match to its end, as the app follows it.
fn finish(phone: &Phone) -> Referee<Durak> {
    let durak = game("durak");
    let mut endings = Endings::of(durak, &phone.saves().load(durak, DURAK).expect("a match is open"));
    let mut plays = std::iter::repeat_with(|| Referee::<Durak>::load(&phone.play()).expect("its save loads"));
    let over = plays.find(|referee| referee.waiting().outcome().is_some()).expect("the plays never run out");
    endings.follow(&phone.saves(), durak, true);
    over
}

#[test]
fn practice_is_in_no_tally_or_history_and_the_game_before_it_counts_once() {
    let mut phone = phone();
    phone.deal_as("durak", table(&phone, None));
    let real = finish(&phone).save();
    phone.deal_as("durak", table(&phone, Some("again")));
    assert_eq!(phone.setup("durak").series, []);
    let rematch = finish(&phone).rematch().unwrap();
    assert_eq!((&rematch.practice, rematch.series.len()), (&None, 0));
    assert_eq!(phone.saves().past(None).len(), 1);

    phone.deal_as("durak", rematch);
    assert_eq!(phone.setup("durak").series.len(), 1);
    assert_eq!(History::load(&phone.storage).tonight(phone.now).len(), 1);
    assert_eq!(phone.saves().past(None).into_iter().map(|past| past.loaded.save).collect::<Vec<_>>(), [real]);
}

#[test]
fn practice_keeps_an_unfinished_game_and_outlives_a_reload() {
    let mut phone = phone();
    phone.deal_as("durak", table(&phone, None));
    let unfinished = phone.play();
    phone.deal_as("durak", table(&phone, Some("again")));
    let practice = phone.play();
    assert_eq!(phone.reopened().unfinished(), [practice, unfinished]);
    assert_eq!(phone.reopened().setup("durak").practice.as_deref(), Some("again"));
}

#[test]
fn dealing_practice_writes_nothing_but_the_match() {
    let phone = phone();
    let before = phone.disk.contents();
    assert_eq!(phone.saves().deal_with_coaching(game("durak"), table(&phone, Some("daily")), 1), Ok(false));
    let mut after = phone.disk.contents();
    assert!(after.remove(DURAK).is_some());
    assert_eq!(after, before);
}

#[test]
fn practice_that_is_abandoned_is_not_listed_and_goes_at_the_next_deal() {
    let mut phone = phone();
    let real = phone.deal_as("durak", table(&phone, None));
    for _ in 0..2 {
        phone.deal_as("durak", table(&phone, Some("again")));
        phone.play();
    }
    for has_code in [true, false] {
        let saves: Vec<_> = listed(&phone, None, "en", has_code).into_iter().map(|(_, save)| save).collect();
        assert_eq!(saves, [Some(real.clone())]);
    }
    let next = phone.deal_as("durak", table(&phone, None));
    assert_eq!(phone.unfinished(), [next, real]);
    assert!(!phone.saves().has_past(None));
}

#[test]
fn a_backup_brings_no_practice() {
    let (mut here, mut there) = (phone(), phone());
    here.deal_as("durak", table(&here, None));
    there.deal_as("durak", table(&there, Some("again")));
    let backup = there.saves().back_up("2027-01-17".into(), |_, _| Ok(()));
    assert_eq!(here.saves().plan_restore(&backup, |_, _| Ok(())), Ok(Vec::new()));
}
