//! Rule 1, the suggested deal, and the options that change it.

use super::*;
use crate::{BadSetup, Referee};

const DEALS: usize = 10_000;
const IN: OptionValue = OptionValue::word("in");
const OUT: OptionValue = OptionValue::word("out");
const STAFF: [Role; 7] = [Intern, Commercial, Hr, Security, Director, Head, Contractor];

/// The roles dealt, Employees apart.
fn cast(seats: usize, changes: Changes) -> Result<Vec<Role>, BadSetup> {
    let referee = Referee::<OfficeMafia>::new(setup::<OfficeMafia>(Hosting::Pass, seats, changes), 0)?;
    Ok(referee.view(Viewer::Table).board.cast.into_iter().filter(|&role| role != Employee).collect())
}

/// Real deals, as the players' own cards have them.
fn deals(seats: usize) -> Vec<Vec<Role>> {
    let deal = |seed| {
        let referee = Referee::<OfficeMafia>::new(setup::<OfficeMafia>(Hosting::Pass, seats, &[]), seed).unwrap();
        Seat::all(seats).map(|seat| referee.view(Viewer::Seat(seat)).card.unwrap().role).collect()
    };
    (0..DEALS as u64).map(deal).collect()
}

/// Whether each seat gets each role as often as it should.
fn is_fair(deals: &[Vec<Role>]) -> bool {
    let cast = &deals[0];
    cast.iter().all(|role| {
        let chance = cast.iter().filter(|&other| other == role).count() as f64 / cast.len() as f64;
        let times = |seat: usize| deals.iter().filter(|deal| deal[seat] == *role).count();
        (0..cast.len()).all(|seat| is_likely(times(seat), deals.len(), chance))
    })
}

#[test]
fn the_suggested_deal_grows_with_the_table() {
    let rest = [Intern, Commercial, Hr, Security, Director, Kickback, Head, Contractor];
    let suggested = [
        (6..=8, vec![Hr, Security, Kickback]),
        (9..=11, vec![Corrupt, Intern, Commercial, Hr, Security, Director, Kickback]),
        (12..=15, vec![Corrupt, Raider, Intern, Commercial, Hr, Security, Director, Kickback, Head]),
        (16..=17, [&[Corrupt, Corrupt, Raider], &rest[..]].concat()),
        (18..=20, [&[Corrupt, Corrupt, Raider, Raider], &rest[..]].concat()),
    ];
    for (sizes, roles) in suggested {
        for seats in sizes {
            assert_eq!(cast(seats, &[]).as_ref(), Ok(&roles), "{seats} players");
        }
    }
}

#[test]
fn the_table_may_size_either_clan_or_do_without_one() {
    let clans = |corrupt, raiders| cast(8, &[("corrupt", Number(corrupt)), ("raiders", Number(raiders))]);
    assert_eq!(clans(2, 1), Ok(vec![Corrupt, Raider, Hr, Security, Kickback]));
    assert_eq!(clans(0, 2), Ok(vec![Raider, Raider, Hr, Security]));
    assert_eq!(clans(0, 0), Err(BadSetup::Misfit("no-hostile")));
    assert_eq!(clans(2, 2), Err(BadSetup::Misfit("too-hostile")));
}

#[test]
fn any_staff_role_can_be_switched_in_or_out() {
    for role in STAFF {
        assert!(cast(6, &[(role.id(), IN)]).unwrap().contains(&role), "{role:?}");
        assert!(!cast(20, &[(role.id(), OUT)]).unwrap().contains(&role), "{role:?}");
    }
}

#[test]
fn the_kickback_man_is_one_of_the_corrupt() {
    assert_eq!(cast(6, &[("kickback", OUT)]), Ok(vec![Corrupt, Hr, Security]));
    let alone = cast(6, &[("corrupt", Number(0)), ("raiders", Number(1)), ("kickback", IN)]);
    assert_eq!(alone, Err(BadSetup::Misfit("lone-kickback")));
}

#[test]
fn usual_roles_make_room_for_chosen_ones_but_chosen_ones_must_fit() {
    let chosen = [Intern, Commercial, Director, Head].map(|role| (role.id(), IN));
    assert_eq!(cast(6, &chosen), Ok(vec![Intern, Commercial, Security, Director, Kickback, Head]));
    assert_eq!(cast(6, &STAFF.map(|role| (role.id(), IN))), Err(BadSetup::Misfit("no-room")));
}

#[test]
fn each_seat_gets_each_role_as_often_as_chance_says() {
    for seats in [6, 16] {
        assert!(is_fair(&deals(seats)), "{seats} players");
    }
}

#[test]
fn the_fairness_check_catches_a_deal_left_unshuffled_once_in_twenty() {
    let mut deals = deals(6);
    deals.iter_mut().step_by(20).for_each(|deal| deal.sort());
    assert!(!is_fair(&deals));
}

#[test]
fn a_host_is_not_shown_the_roles_until_they_ask_and_nobody_else_may() {
    let mut hosted = office(Hosting::Host, &[Corrupt, Hr]);
    assert_eq!(hosted.view(Viewer::Host).roles, []);
    assert_eq!(hosted.tap(ShowRoles).view(Viewer::Host).roles[..3], [Corrupt, Hr, Employee]);
    assert_eq!(hosted.view(Viewer::Table).roles, []);
    for way in [Hosting::Pass, Hosting::Middle] {
        assert_eq!(
            [Viewer::Table, Viewer::Host].map(|by| office(way, &[Corrupt]).refusal_to(by, ShowRoles)),
            [NotNow; 2]
        );
    }
}
