use engine::Level;
use records::roster::Roster;
use records::table::{SeatLimits, Table, TableRequest};

use crate::{CARDS, CHESS, FIVE, MAFIA, company, person, propose, show, words};

#[test]
fn five_people_are_still_five_after_a_game_for_two_and_one_for_seven() {
    let mut roster = company(FIVE, 1);
    for (limits, seated) in [(CHESS, "Anna Boris"), (MAFIA, "Anna Boris Vera Gleb Dina ? ?")] {
        let table = propose(&roster, limits);
        assert_eq!(show(&table.seats), seated);
        roster.note_deal(&table.seats);
        assert_eq!(show(&propose(&roster, CARDS).seats), FIVE);
    }
}

#[test]
fn those_who_have_waited_longest_are_offered_first() {
    let mut roster = company(FIVE, 1);
    for pair in ["Anna Boris", "Vera Gleb", "Anna Dina", "Boris Vera"] {
        let table = propose(&roster, CHESS);
        assert_eq!(show(&table.seats), pair);
        roster.note_deal(&table.seats);
        roster.note_deal(&propose(&roster, CARDS).seats);
    }
}

#[test]
fn picking_two_who_sit_out_seats_both_and_leaves_the_company_alone() {
    let mut roster = company(FIVE, 1);
    let (mut table, before) = (propose(&roster, CHESS), roster.clone());
    for (name, seated) in [("Dina", "Boris Dina"), ("Vera", "Vera Dina"), ("Anna", "Anna Vera")] {
        table.sit(&mut roster, &person(&before, name).id);
        assert_eq!(show(&table.seats), seated);
    }
    table.shift(&mut roster, 0, false);
    table.remove(&mut roster, 0);
    assert_eq!((show(&table.seats), roster), ("Anna".into(), before));
}

#[test]
fn a_game_for_more_counts_who_is_missing_and_takes_bots_or_guests() {
    let roster = company("Anna Boris", 1);
    let mut table = propose(&roster, SeatLimits { fewest: 4, ..CARDS });
    assert_eq!((table.missing(), table.fillers(), show(&table.seats)), (2, (0, 2), "Anna Boris * *".into()));
    table.fill(None);
    assert_eq!((table.missing(), table.fillers(), show(&table.seats)), (2, (2, 0), "Anna Boris ? ?".into()));
}

#[test]
fn a_guest_joins_the_company_only_by_being_named() {
    let mut roster = company(FIVE, 1);
    let mut table = propose(&roster, MAFIA);
    table.change_avatar(&mut roster, 5);
    table.rename(&mut roster, 6, "Egor", 1);
    assert_eq!((table.missing(), show(&roster.seated)), (1, format!("{FIVE} Egor")));
}

#[test]
fn somebody_who_arrives_takes_a_guests_place() {
    let mut roster = company("Anna Boris Vera Gleb Dina Egor", 1);
    let egor = person(&roster, "Egor").id;
    roster.leave(&egor);
    let mut table = propose(&roster, MAFIA);
    table.sit(&mut roster, &egor);
    assert_eq!(show(&table.seats), format!("{FIVE} Egor ?"));
}

#[test]
fn a_preset_for_more_brings_guests_who_go_with_it() {
    let mut table = propose(&company("Anna Boris", 1), SeatLimits { bots: &[], ..CARDS });
    for (fewest, seated) in [(4, "Anna Boris ? ?"), (2, "Anna Boris")] {
        table.need(fewest);
        assert_eq!(show(&table.seats), seated);
    }
}

#[test]
fn a_seat_lent_to_a_bot_keeps_its_name_and_is_the_persons_again_next_time() {
    let mut roster = company("Anna Boris", 1);
    let mut table = propose(&roster, CARDS);
    table.set_bot(&mut roster, 0, Some(Level::Easy));
    assert_eq!([show(&table.seats), show(&propose(&roster, CARDS).seats)], ["Anna* Boris", "Anna Boris"]);
    table.set_bot(&mut roster, 0, None);
    assert_eq!(table, propose(&roster, CARDS));
}

#[test]
fn an_invited_bot_follows_where_there_is_room_and_never_displaces_a_person() {
    let mut roster = company("Anna Boris", 1);
    propose(&roster, CARDS).add_bot(&mut roster, 1);
    let tables = [CARDS, CHESS, SeatLimits { bots: &[], ..CARDS }].map(|limits| show(&propose(&roster, limits).seats));
    assert_eq!(tables, ["Anna Boris *", "Anna Boris", "Anna Boris"]);
}

#[test]
fn every_company_is_offered_a_table_that_fits_with_no_picture_twice() {
    for people in 0..=35 {
        for (limits, heads) in [(CHESS, None), (CARDS, None), (CARDS, Some(1)), (MAFIA, None), (MAFIA, Some(12))] {
            let table = Table::propose(
                &Roster::first(people, 1),
                limits,
                &TableRequest { people: heads, ..TableRequest::default() },
            );
            let pictures: std::collections::BTreeSet<_> = table.seats.iter().map(|player| &player.avatar).collect();
            assert!((limits.fewest..=limits.most).contains(&table.seats.len()), "{people} people in {limits:?}");
            assert_eq!(pictures.len(), table.seats.len());
            assert!(table.people() > 0);
        }
    }
}

#[test]
fn typing_an_absent_persons_name_into_a_new_seat_brings_them_back() {
    let mut roster = company("Anna Boris Vera", 1);
    let (mut table, boris) = (propose(&roster, CARDS), person(&roster, "Boris"));
    table.remove(&mut roster, 1);
    table.add_person(&mut roster, 2);
    table.rename(&mut roster, 2, "boris ", 2);
    table.settle_name(&mut roster, 2, "", 2);
    assert_eq!((show(&table.seats), show(&roster.seated)), ("Anna Vera Boris".into(), "Anna Vera Boris".into()));
    assert_eq!((&table.seats[2].id, roster.absent()), (&boris.id, Vec::new()));
}

#[test]
fn another_name_typed_over_somebodys_is_another_person_and_a_respelling_is_not() {
    for (typed, family) in
        [("Zoya", "Anna Boris"), ("Alla", "Anna Boris"), ("Anya", "Anya Boris"), ("Aunt Anna", "Aunt Anna Boris")]
    {
        let mut roster = company("Anna Boris", 1);
        roster.name_company("Family");
        roster.seat_names(&words("Anna Vera"), 1);
        let mut table = propose(&roster, CARDS);
        table.rename(&mut roster, 0, typed, 2);
        table.settle_name(&mut roster, 0, "Anna", 2);
        assert_eq!([show(&table.seats), show(&roster.seated)], [format!("{typed} Vera"), format!("{typed} Vera")]);
        assert_eq!(show(&roster.members(0)), family);
    }
}

#[test]
fn a_named_companys_guest_keeps_their_name_but_does_not_join_it() {
    let mut roster = company(FIVE, 1);
    roster.name_company("Family");
    for _ in 0..2 {
        let mut table = propose(&roster, MAFIA);
        table.rename(&mut roster, 5, "Kolya", 2);
        table.settle_name(&mut roster, 5, "", 2);
        assert_eq!((show(&table.seats), table.absent(&roster)), (format!("{FIVE} Kolya ?"), Vec::new()));
        assert_eq!([show(&roster.seated), show(&roster.absent())], [FIVE, "Kolya"]);
    }
}

#[test]
fn somebody_who_is_typed_over_is_kept_and_can_be_typed_back() {
    let mut roster = company("Anna Vera", 1);
    let (mut table, vera) = (propose(&roster, CARDS), person(&roster, "Vera"));
    for (before, typed) in [("Vera", "Gleb"), ("Gleb", "Vera")] {
        table.rename(&mut roster, 1, typed, 2);
        table.settle_name(&mut roster, 1, before, 2);
        assert_eq!([show(&roster.seated), show(&roster.absent())], [format!("Anna {typed}"), before.into()]);
        assert_eq!(table.seats[1].id == vera.id, typed == "Vera");
    }
}
