//! An onlooker can't tell one deal from another.

use super::*;

/// Two days in which Kira is voted out and Lev is killed, and then a night in which the Doctor saves Ilya.
fn two_days(way: Hosting, roles: &[Role], changes: Changes, checks: &[(Role, Seat)]) -> Town {
    let mut town = town_with(way, roles, changes);
    town.vote_out(KIRA).night(&[&[(Mafioso, LEV), (Maniac, LEV)], checks].concat());
    town.night(&[(Mafioso, ILYA), (Maniac, ILYA), (Doctor, ILYA)]).tap(Next).wait();
    town
}

#[test]
fn the_table_sees_the_same_under_two_deals() {
    for way in WAYS {
        let one = two_days(way, &[Mafioso, Don, Maniac, Doctor, Detective], &[], &[]);
        one.assert_looks_like(&two_days(way, &[Doctor, Citizen, Detective, Mafioso, Maniac, Don], &[], &[]));
    }
}

#[test]
fn with_secret_roles_it_cant_tell_that_the_don_and_the_detective_are_dead() {
    let dead = [Mafioso, Citizen, Maniac, Doctor, Citizen, Citizen, Citizen, Citizen, Don, Detective];
    for way in [Hosting::Pass, Hosting::Middle] {
        let alive =
            two_days(way, &[Mafioso, Don, Maniac, Doctor, Detective], SECRET, &[(Detective, ANNA), (Don, DINA)]);
        alive.assert_looks_like(&two_days(way, &dead, SECRET, &[]));
    }
}

#[test]
fn on_a_passed_phone_everybody_picks_as_many_names_as_the_busiest_role_dealt() {
    for (roles, picks) in [(&[Mafioso, Maniac, Doctor, Detective][..], 1), (&[Don, Maniac, Doctor, Detective], 2)] {
        let mut town = town(Hosting::Pass, roles);
        town.dusk();
        for _ in 0..10 {
            assert_eq!(town.turn(&[(Mafioso, LEV), (Maniac, LEV)]).len(), picks);
        }
    }
}
