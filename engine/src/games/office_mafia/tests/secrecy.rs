//! An onlooker can't tell one deal from another.

use super::*;

/// Two deals that differ in every seat but Kira's and Lev's, whose cards get shown.
const ONE: [Role; 10] = [Kickback, Raider, Intern, Commercial, Hr, Director, Head, Contractor, Employee, Security];
const OTHER: [Role; 10] = [Hr, Head, Raider, Kickback, Director, Contractor, Commercial, Intern, Employee, Security];

/// Three days in which the same things happen in the open, for different reasons under each deal.
fn three_days(way: Hosting, roles: [Role; 10], mentor: Seat, checks: Plan) -> Office {
    let seat = |role| Seat(roles.iter().position(|&dealt| dealt == role).unwrap() as u8);
    let (shielded, compared) = (seat(Director), [(Commercial, seat(Raider)), (Commercial, seat(Hr))]);
    let mut office = mentored(way, &roles, mentor);
    office.put_up(&[ANNA, LEV]).hands(&[BORIS]).hands(&[VERA]).hands(&[]).hands(&[VERA]).tap(Next);

    let night = [(Corrupt, KIRA), (Raider, shielded), (Hr, shielded), (Kickback, VERA), (Head, GLEB)];
    office.night(&[&night[..], &compared, checks].concat()).vote_out(GLEB);
    let night = [(Corrupt, seat(Head)), (Raider, seat(Head)), (Hr, seat(Head))];
    office.night(&[&night[..], &compared].concat()).tap(Next).wait();
    assert_eq!(office.board().present, SeatSet::all(8));
    office
}

#[test]
fn the_table_sees_the_same_under_two_deals() {
    for way in WAYS {
        // Here the Intern inherits and checks, and the Contractor's ability is used up; there neither.
        let one = three_days(way, ONE, LEV, &[(Security, ANNA), (Contractor, EGOR)]);
        one.assert_looks_like(&three_days(way, OTHER, ANNA, &[]));
    }
}

#[test]
#[should_panic(expected = "at step")]
fn the_comparison_notices_a_card_that_is_shown() {
    let mut swapped = ONE;
    swapped.swap(KIRA.index(), LEV.index());
    three_days(Hosting::Pass, ONE, ANNA, &[]).assert_looks_like(&three_days(Hosting::Pass, swapped, ANNA, &[]));
}

#[test]
fn on_a_passed_phone_everybody_has_the_same_number_of_picks_and_inputs() {
    let casts: [(&[Role], [usize; 2]); 4] =
        [(&ONE, [1, 2]), (&[Corrupt, Security], [0, 1]), (&[Kickback], [0, 2]), (&[Raider, Commercial], [0, 2])];
    for (roles, [at_the_deal, later]) in casts {
        let mut office = dealt(Hosting::Pass, roles, &[]);
        // Everybody takes the last names allowed, so abilities get spent and inherited on the way.
        for picks in [at_the_deal, later, later] {
            let present = office.board().present;
            office.actors.clear();
            while let Some(seat) = office.passed_to() {
                let asks = office.asks();
                assert_eq!(asks.len(), picks, "{seat:?} of {roles:?}");
                if picks > 0 {
                    office.tap(Pick((0..picks).map(|place| asks[place].allowed.iter().nth_back(place)).collect()));
                }
                office.tap(Seen);
            }
            for seat in present.iter() {
                let inputs = office.actors.iter().filter(|&&by| by == Viewer::Seat(seat)).count();
                assert_eq!(inputs, if picks > 0 { 2 } else { 1 });
            }
            office.tap(Next).dusk();
        }
    }
}

#[test]
fn a_called_night_has_the_same_calls_and_lengths_with_the_hr_specialist_present_or_dismissed() {
    for way in [Hosting::Middle, Hosting::Host] {
        let [present, dismissed] =
            [(GLEB, &[(Corrupt, LEV), (Hr, KIRA)][..]), (BORIS, &[(Corrupt, LEV)])].map(|(gone, plan)| {
                let mut office = office(way, &[Corrupt, Hr, Security]);
                let dusk = office.vote_out(gone).referee().time();
                (office.dusk().calls(plan), office.referee().time() - dusk)
            });
        assert_eq!(present.0.iter().map(|&(role, _)| role).collect::<Vec<_>>(), [Corrupt, Hr, Security]);
        assert_eq!(present, dismissed);
    }
}

#[test]
fn whoever_is_called_sees_only_their_own_roles_business() {
    for way in [Hosting::Middle, Hosting::Host] {
        let mut office = office(way, &[Corrupt, Security, Head]);
        office.dusk().until(Head, &[(Corrupt, LEV), (Security, ANNA)]);
        let (called, table) = (office.view(Viewer::Host), office.view(Viewer::Table));
        assert_eq!((called.deeds, called.roles, table.asks), (vec![], vec![], vec![]));
    }
}
