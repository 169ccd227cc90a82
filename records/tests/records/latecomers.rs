//! Who it is that comes to a game under way.

use engine::Player;
use records::latecomers::{known, named, welcome};

use super::{FIVE, company, person, seats, show};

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
    assert_ne!(named(&mut roster, &playing, "Anna", 2), playing[0].id);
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
