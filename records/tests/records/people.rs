use engine::Player;
use records::roster::Roster;

use crate::{FIVE, company, person, show, words};

fn family_and_friends() -> Roster {
    let mut roster = company("Mum Dad Anna", 1);
    roster.name_company("Family");
    roster.add_company();
    roster.name_company("Friends");
    roster.seat_names(&words("Boris anna Vera"), 1);
    roster
}

#[test]
fn companies_switch_whole_in_their_own_order_and_share_a_person() {
    let mut roster = family_and_friends();
    assert_eq!(show(&roster.seated), "Boris Anna Vera");
    roster.switch(0);
    assert_eq!(show(&roster.seated), "Mum Dad Anna");
    roster.switch(1);
    assert_eq!(show(&roster.seated), "Boris Anna Vera");
    assert_eq!(roster.everybody().count(), 5);
}

#[test]
fn a_renamed_person_is_the_same_one_in_every_company() {
    let mut roster = family_and_friends();
    let id = person(&roster, "Anna").id;
    roster.rename(&id, "Anya");
    roster.switch(0);
    assert_eq!(show(&roster.seated), "Mum Dad Anya");
    assert_eq!(roster.seated[2].id, id);
}

#[test]
fn a_forgotten_person_is_in_no_company_and_nowhere_in_the_record() {
    let mut roster = family_and_friends();
    let id = person(&roster, "Anna").id;
    roster.note_deal(&[person(&roster, "Boris")]);
    roster.forget(&id);
    assert_eq!([show(&roster.members(0)), show(&roster.members(1))], ["Mum Dad", "Boris Vera"]);
    assert!(!crate::record(&roster).contains(&id));
}

#[test]
fn deleting_a_company_keeps_its_people_and_the_last_one_stays() {
    let mut roster = family_and_friends();
    for _ in 0..2 {
        roster.delete_company();
        assert_eq!((roster.companies.len(), show(&roster.seated)), (1, "Mum Dad Anna".into()));
        assert_eq!(show(&roster.absent()), "Boris Vera");
    }
}

#[test]
fn pasted_names_leave_a_named_company_whole() {
    let mut roster = family_and_friends();
    roster.seat_names(&words("Gleb Vera"), 1);
    assert_eq!([show(&roster.members(1)), show(&roster.seated)], ["Boris Anna Vera", "Gleb Vera"]);
}

#[test]
fn a_new_company_that_was_left_empty_is_not_kept() {
    let mut roster = company(FIVE, 1);
    roster.add_company();
    roster.switch(0);
    assert_eq!((roster.companies.len(), show(&roster.seated)), (1, FIVE.into()));
}

#[test]
fn nobody_with_a_name_is_dropped_however_many_come_after() {
    let mut roster = company("Anna", 1);
    for number in 0..100 {
        roster.seat_names(&[format!("Guest {number}")], 1);
    }
    assert_eq!(roster.absent().last().map(|player| &*player.name), Some("Anna"));
    assert!(roster.is_valid());
}

#[test]
fn namesakes_are_two_people_each_time_that_they_are_pasted() {
    let mut roster = company("Sasha Sasha", 1);
    let before = roster.seated.clone();
    assert_ne!(before[0].id, before[1].id);
    roster.seat_names(&words("Sasha Sasha"), 2);
    assert_eq!(roster.seated, before);
}

#[test]
fn a_head_count_moves_only_people_without_names() {
    let mut anonymous = Roster::first(3, 1);
    anonymous.count_heads(5, 1);
    assert_eq!(anonymous.seated.len(), 5);

    let mut named = company("Anna Boris", 1);
    named.add(Player::default(), 1);
    for (heads, left) in [(6, "Anna Boris ?"), (1, "Anna Boris")] {
        named.count_heads(heads, 1);
        assert_eq!(show(&named.seated), left);
    }
}
