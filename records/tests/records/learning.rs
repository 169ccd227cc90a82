//! Whose first game it is, and how often they are coached.

use engine::games::durak::Durak;
use engine::{Game, Input, Level, Player, Referee, Seat, Setup, Viewer};
use records::learning::Pupil;
use records::merge::Records;

use crate::phone::{DURAK, Phone, game};
use crate::{FIVE, company, frozen, record, restored, sample, seats};

const ANNA: Viewer = Viewer::Seat(Seat(0));
const BORIS: Viewer = Viewer::Seat(Seat(1));

fn phone_of(names: &str, seed: u64) -> Phone {
    Phone::with(&[("players", &record(company(names, seed)))])
}

/// Deals, and returns whether the pictures are due.
fn deal_to(phone: &mut Phone, id: &str, players: Vec<Player>) -> bool {
    phone.now += 1000;
    phone.saves().deal_with_coaching(game(id), Setup::new(&game(id).meta, players), 3).expect("the table fits")
}

fn deal(phone: &mut Phone, names: &str) -> bool {
    let players = seats(&phone.roster(), names);
    deal_to(phone, "durak", players)
}

/// Whether `viewer` of the open match is shown `line`, on meeting its decision once more.
fn is_shown(phone: &Phone, viewer: Viewer, line: &str) -> bool {
    let pupil = Pupil::of(&phone.storage, "durak", &phone.setup("durak").players, viewer, 5);
    pupil.is_some_and(|pupil| pupil.meets(&phone.storage, line))
}

fn finish(phone: &Phone) {
    let mut referee = Referee::<Durak>::load(&phone.storage.get(DURAK).expect("a save")).expect("a match");
    while let Some(by) = referee.waiting().prompts().first().map(|prompt| prompt.actor()) {
        let action = Durak::actions(&referee.view(by)).remove(0);
        referee.apply(Input::Act { by, action }).expect("a legal move");
    }
    phone.storage.set(DURAK, Some(&referee.save()));
}

#[test]
fn the_pictures_are_due_once_for_each_game_even_if_its_matches_are_gone() {
    let mut phone = phone_of(FIVE, 1);
    assert!(deal(&mut phone, "Anna Boris"));
    phone.storage.set(DURAK, None);
    let mut phone = phone.reopened();
    assert!(!deal(&mut phone, "Boris Anna"));
    let players = seats(&phone.roster(), "Anna Boris");
    assert!(deal_to(&mut phone, "uno", players));
}

#[test]
fn they_are_due_when_most_of_the_people_are_new_and_bots_do_not_count() {
    let due_after_anna_and_boris = |names: &str, bots: usize| {
        let mut phone = phone_of(FIVE, 1);
        deal(&mut phone, "Anna Boris");
        let mut players = seats(&phone.roster(), names);
        players.extend((0..bots).map(|_| Player::bot(Level::Easy)));
        deal_to(&mut phone, "durak", players)
    };
    assert!(due_after_anna_and_boris("Anna Vera Gleb", 0));
    assert!(!due_after_anna_and_boris("Anna Boris Vera Gleb", 0));
    assert!(due_after_anna_and_boris("Vera", 3));
    assert!(!due_after_anna_and_boris("Anna", 3));
}

#[test]
fn a_refused_deal_uses_up_nothing() {
    let mut phone = phone_of(FIVE, 1);
    let alone = Setup::new(&Durak::META, seats(&phone.roster(), "Anna"));
    assert!(phone.saves().deal_with_coaching(game("durak"), alone, 3).is_err());
    assert_eq!(phone.stored("learnt:durak"), None);
    assert!(deal(&mut phone, "Anna Boris"));
}

#[test]
fn whoever_is_in_a_released_save_or_result_or_record_has_played() {
    for (backup, id, kept) in [
        ("backup-without-ids", "durak", "save:durak"),
        ("backup-with-companies", "durak", "save:durak"),
        ("backup-with-companies", "durak", "results:durak"),
        ("backup-with-companies", "word-cards", "carried:word-cards"),
    ] {
        let is_due = |keys: &[&str]| {
            let mut stored = frozen(backup);
            stored.retain(|key, _| keys.contains(&key.as_str()));
            let mut phone = Phone::holding(&stored);
            let players = seats(&phone.roster(), "Аня Boris");
            let mut setup = Setup::new(&game(id).meta, players);
            if id == "word-cards" {
                setup.choose(&game(id).meta, "together");
            }
            phone.now += 1000;
            phone.saves().deal_with_coaching(game(id), setup, 3).unwrap()
        };
        assert_eq!([is_due(&["players"]), is_due(&["players", kept])], [true, false], "{backup}: {kept}");
    }
}

#[test]
fn a_line_is_shown_twice_to_each_person_and_once_on_the_table_across_reloads() {
    let mut phone = phone_of(FIVE, 1);
    deal(&mut phone, "Anna Boris");
    let thrice = |viewer, line| [(); 3].map(|()| is_shown(&phone.reopened(), viewer, line));
    assert_eq!(thrice(ANNA, "lead"), [true, true, false]);
    assert_eq!(thrice(ANNA, "defend"), [true, true, false]);
    assert_eq!(thrice(BORIS, "lead"), [true, true, false]);
    assert_eq!(thrice(Viewer::Table, "lead"), [true, false, false]);
}

#[test]
fn coaching_outlasts_a_fresh_deal_but_not_a_finished_game() {
    let mut phone = phone_of(FIVE, 1);
    deal(&mut phone, "Anna Boris");
    deal(&mut phone, "Anna Boris");
    assert!(is_shown(&phone, ANNA, "lead") && is_shown(&phone, Viewer::Table, "lead"));
    finish(&phone);
    deal(&mut phone, "Anna Boris");
    assert!(!is_shown(&phone, ANNA, "defend") && !is_shown(&phone, Viewer::Table, "defend"));
}

#[test]
fn one_newcomer_among_old_hands_is_coached_only_on_their_own_screen() {
    let mut phone = phone_of(FIVE, 1);
    deal(&mut phone, "Boris Vera");
    finish(&phone);
    assert!(!deal(&mut phone, "Anna Boris Vera"));
    assert_eq!([ANNA, BORIS, Viewer::Table].map(|viewer| is_shown(&phone, viewer, "lead")), [true, false, false]);
}

#[test]
fn a_backup_adds_who_has_played_under_their_ids_here_and_leaves_the_coaching_alone() {
    let (mut here, mut there) = (phone_of(FIVE, 1), phone_of("Vera Gleb", 2));
    deal(&mut here, "Anna Boris");
    deal(&mut there, "Vera Gleb");
    let mut backup: Records = there.disk.contents();
    backup.retain(|key, _| key == "players" || key == "learnt:durak");

    let mut merged = Phone::holding(&restored(&here.disk.contents(), &backup));
    assert!(is_shown(&merged, ANNA, "lead"));
    assert!(!deal(&mut merged, "Vera Gleb"));
    assert!(deal(&mut here, "Vera Gleb"));
}

#[test]
fn the_frozen_record_opens() {
    let mut roster = company("Anna Boris", 1);
    (roster.seated[0].id, roster.seated[1].id) = ("00000000000000a1".into(), "00000000000000b2".into());
    let learnt = String::from_utf8(sample("v1-learnt.json")).unwrap();
    let mut phone = Phone::with(&[("players", &record(&roster)), ("learnt:durak", &learnt)]);
    assert!(!deal(&mut phone, "Anna Boris"));
    assert_eq!([ANNA, BORIS].map(|viewer| is_shown(&phone, viewer, "durak-coach-lead")), [false, true]);
}

#[test]
fn a_damaged_record_is_set_aside_and_the_game_is_dealt() {
    let mut phone = phone_of(FIVE, 1);
    phone.storage.set("learnt:durak", Some(&record(7)));
    assert!(deal(&mut phone, "Anna Boris"));
    assert_eq!(phone.quarantined(), [record(7)]);
}
