//! Rule 7, and rival clans.

use super::*;

const RIVALS: Changes = &[("rivals", OptionValue::ON)];
/// Without these, Anna, Boris, Vera, Gleb and Dina are left.
const FIVE: &[Seat] = &[EGOR, ZOYA, ILYA, KIRA, LEV];

#[test]
fn the_staff_win_present_or_not_when_no_hostile_player_of_either_clan_is_left() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Raider]);
        office.vote_out(ANNA).night(&[(Raider, LEV)]).vote_out(BORIS).tap(Next);
        assert_eq!((office.phase(), office.winners()), (Phase::Over(End::Staff), Seat::all(10).skip(2).collect()));
    }
}

#[test]
fn parity_isnt_enough_and_both_clans_win_together_at_dawn_when_they_are_more() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Raider]);
        office.without(FIVE).vote_out(DINA).night(&[(Corrupt, GLEB), (Raider, GLEB)]);
        assert_eq!(office.news(), [Event::Dismissed(GLEB, Employee)], "the card is seen first");
        assert_eq!((office.tap(Next).phase(), office.winners()), (Phase::Over(End::Hostile), vec![ANNA, BORIS]));
    }
}

#[test]
fn the_end_is_checked_after_a_vote_too() {
    let mut office = office(Hosting::Pass, &[Corrupt, Kickback]);
    assert_eq!(office.without(FIVE).leave(DINA).vote_out(GLEB).tap(Next).phase(), Phase::Over(End::Hostile));
}

#[test]
fn if_nobody_is_left_it_is_a_draw() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Director]);
        office.without(FIVE).without(&[VERA, GLEB, DINA]).night(&[(Corrupt, BORIS), (Director, ANNA)]).tap(Next);
        assert_eq!((office.phase(), office.winners()), (Phase::Over(End::Draw), vec![]));
    }
}

#[test]
fn a_rival_clan_wins_alone_when_it_is_more_than_everybody_else() {
    for way in WAYS {
        for (roles, end) in [([Corrupt, Kickback, Raider], End::Corrupt), ([Raider, Raider, Corrupt], End::Raiders)] {
            let mut office = office_with(way, &roles, RIVALS);
            assert_eq!(office.without(FIVE).leave(DINA).phase(), Phase::Morning, "three hostile of four play on");
            assert_eq!(
                (office.vote_out(GLEB).tap(Next).phase(), office.winners()),
                (Phase::Over(end), vec![ANNA, BORIS])
            );
        }
    }
}

#[test]
fn level_rivals_play_on_with_no_staff_left() {
    let mut office = office_with(Hosting::Pass, &[Corrupt, Raider], RIVALS);
    office.without(FIVE).without(&[VERA, GLEB, DINA]).night(&[(Corrupt, BORIS), (Raider, ANNA)]);
    assert_eq!(office.tap(Next).phase(), Phase::Over(End::Draw));
}

#[test]
fn the_end_tells_the_roles_every_check_and_every_suspicion() {
    let mut office = office(Hosting::Pass, &[Corrupt, Security]);
    office.without(FIVE).leave(DINA).night(&[(Corrupt, GLEB), (Security, ANNA), (Employee, BORIS)]);
    let story = office.vote_out(ANNA).tap(Next).view(Viewer::Table);
    let deeds: Vec<_> = story.deeds.iter().map(|deed| (deed.by, deed.duty, deed.at.only().unwrap())).collect();
    assert_eq!(story.roles[..3], [Corrupt, Security, Employee]);
    assert_eq!(
        deeds,
        [(BORIS, Security, ANNA), (VERA, Employee, BORIS), (GLEB, Employee, BORIS), (ANNA, Corrupt, GLEB)]
    );
}
