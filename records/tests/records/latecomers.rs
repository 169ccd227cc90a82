//! Who it is that comes to a game under way.

use engine::games::contact::Contact;
use engine::{Game, Player, Referee, Setup};
use records::latecomers::{known, named, take_back, welcome};
use records::roster::Roster;

use super::{FIVE, company, person, record, seats, show};
use crate::phone::Phone;

#[test]
fn those_who_sit_out_are_offered_before_those_who_are_away() {
    let mut roster = company(FIVE, 1);
    roster.leave(&person(&roster, "Vera").id);
    assert_eq!(show(&known(&roster, &seats(&roster, "Anna Boris"))), "Gleb Dina Vera");
}

#[test]
fn a_known_name_is_that_person_who_is_then_of_the_company() {
    let mut roster = company(FIVE, 1);
    let (vera, playing) = (person(&roster, "Vera"), seats(&roster, "Anna Boris"));
    roster.leave(&vera.id);
    let id = named(&mut roster, &playing, " vera ", 2);
    assert_eq!(welcome(&mut roster, &playing, &id), Some(vera));
    assert_eq!(show(&roster.seated), "Anna Boris Gleb Dina Vera");
}

#[test]
fn the_name_of_somebody_who_is_playing_is_a_namesake() {
    let mut roster = company("Anna Boris", 1);
    let playing = roster.seated.clone();
    let id = named(&mut roster, &playing, "Anna", 2);
    assert_ne!(welcome(&mut roster, &playing, &id).expect("they are known now").id, playing[0].id);
    assert_eq!(show(&roster.seated), "Anna Boris Anna");
}

#[test]
fn a_newcomer_needs_no_name_and_has_a_picture_that_no_guest_wears() {
    let mut roster = company("Anna Boris", 1);
    let mut guest = Player::default();
    guest.avatar = records::avatars::next("", &roster.seated);
    let playing = [roster.seated.clone(), vec![guest]].concat();
    let id = named(&mut roster, &playing, "", 2);
    let newcomer = welcome(&mut roster, &playing, &id).expect("they are known now");
    assert!(playing.iter().all(|other| other.avatar != newcomer.avatar));
    assert_eq!(roster.person(&id), Some(&newcomer));
}

#[test]
fn undoing_an_arrival_after_a_reload_takes_out_of_the_company_only_somebody_whom_it_brought_in() {
    for (name, is_brought_in) in [("Egor", true), ("Dina", true), ("Gleb", false)] {
        let mut roster = company(FIVE, 1);
        roster.leave(&person(&roster, "Dina").id);
        let (phone, dealt) = (Phone::with(&[]), seats(&roster, "Anna Boris Vera"));
        let mut referee = Referee::<Contact>::new(Setup::new(&Contact::META, dealt.clone()), 1).unwrap();
        let id = named(&mut roster, &dealt, name, 2);
        referee.arrive(welcome(&mut roster, &dealt, &id).unwrap()).unwrap();
        roster.store(&phone.storage);

        let (mut roster, mut referee) = (phone.reopened().roster(), Referee::<Contact>::load(&referee.save()).unwrap());
        let before = referee.setup().players.clone();
        assert!(!take_back(&mut roster, &before, &before) && roster.is_here(&id), "an undo of something else");
        assert!(referee.undo());
        assert_eq!(take_back(&mut roster, &before, &referee.setup().players), is_brought_in);
        assert_eq!(show(&roster.seated), "Anna Boris Vera Gleb");
    }
}

#[test]
fn a_latecomer_who_has_since_become_one_of_the_company_stays_when_an_arrival_is_undone() {
    let comes_late_again: fn(&mut Roster, &str) = |roster, id| _ = welcome(roster, &[], id);
    let is_seated_in_set_up: fn(&mut Roster, &str) = |roster, id| {
        roster.leave(id);
        roster.join(id);
    };
    for since in [comes_late_again, is_seated_in_set_up] {
        let mut roster = company("Anna Boris", 1);
        let id = named(&mut roster, &[], "Vera", 2);
        let vera = welcome(&mut roster, &[], &id).unwrap();
        since(&mut roster, &id);
        assert!(!take_back(&mut roster, &[vera], &[]) && roster.is_here(&id));
    }
}

#[test]
fn a_forgotten_latecomer_is_nowhere_in_the_record() {
    let mut roster = company("Anna Boris", 1);
    let id = named(&mut roster, &[], "Vera", 2);
    welcome(&mut roster, &[], &id);
    roster.forget(&id);
    assert!(!record(&roster).contains(&id));
}
