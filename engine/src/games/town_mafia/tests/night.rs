//! Rules 1 to 4: the night, and each role's part in it.

use super::*;

const ORDER: [Role; 5] = [Mafioso, Don, Maniac, Doctor, Detective];

#[test]
fn the_first_night_is_introductions_only() {
    for way in WAYS {
        let mut town = Town::dealt(way, &ORDER, &[]);
        assert_eq!(town.follow(&[]), []);
        assert_eq!(town.events(), [Event::Night(1), Event::Morning(1)]);
    }
}

#[test]
fn the_mafia_know_each_other_and_their_don_but_not_the_maniac() {
    for way in WAYS {
        let town = town(way, &ORDER);
        let known = [ANNA, BORIS, VERA, GLEB].map(|seat| (town.card(seat).allies, town.card(seat).don));
        let nobody = (SeatSet::NONE, None);
        assert_eq!(known, [(BORIS.into(), Some(BORIS)), (ANNA.into(), None), nobody, nobody]);
    }
}

#[test]
fn roles_are_called_in_their_order_dead_or_alive() {
    for way in [Hosting::Middle, Hosting::Host] {
        let mut town = town(way, &[Detective, Doctor, Maniac, Don, Mafioso]);
        let calls = town.vote_out(ANNA).dusk().calls(&[(Mafioso, LEV), (Maniac, LEV)]);
        assert_eq!(calls.iter().map(|&(role, _)| role).collect::<Vec<_>>(), ORDER);
    }
}

#[test]
fn the_mafia_must_pick_one_victim_outside_their_number() {
    for way in WAYS {
        let mut town = town(way, &[Mafioso, Mafioso]);
        town.dusk().until(Mafioso, &[]);
        assert_eq!([None, Some(ANNA)].map(|pick| town.refusal(Pick(vec![pick]))), [NotThem(Mafioso); 2]);
        town.follow(&[(Mafioso, LEV)]);
        assert_eq!(town.news(), [Dismissed(LEV, Citizen)]);
    }
}

/// On a passed phone Boris, Vera and Gleb pick these victims, in that order.
fn victim(roles: [Role; 3], picks: [Seat; 3]) -> Vec<Event> {
    let mut town = town(Hosting::Pass, &[&[Citizen][..], &roles].concat());
    town.dusk();
    for pick in picks {
        town.turn(&[(Mafioso, pick)]);
    }
    town.follow(&[]);
    town.news()
}

#[test]
fn with_no_don_most_picks_win_and_the_latest_breaks_a_tie() {
    assert_eq!(victim([Mafioso; 3], [LEV, LEV, KIRA]), [Dismissed(LEV, Citizen)]);
    assert_eq!(victim([Mafioso; 3], [LEV, ILYA, KIRA]), [Dismissed(KIRA, Citizen)]);
}

#[test]
fn the_dons_pick_settles_it_whenever_he_picks() {
    assert_eq!(victim([Don, Mafioso, Mafioso], [KIRA, LEV, LEV]), [Dismissed(KIRA, Citizen)]);
    assert_eq!(victim([Mafioso, Mafioso, Don], [LEV, LEV, KIRA]), [Dismissed(KIRA, Citizen)]);
}

#[test]
fn the_clans_pick_is_open_only_until_the_don_has_picked() {
    let mut town = town(Hosting::Pass, &[Citizen, Mafioso, Don, Mafioso, Mafioso]);
    town.dusk();
    for (seat, pick, stands) in [(BORIS, LEV, (LEV, true)), (VERA, KIRA, (KIRA, false)), (GLEB, LEV, (KIRA, false))] {
        let told = town.tap(Pick(vec![Some(pick), None])).view(Viewer::Seat(seat)).clan_pick();
        assert_eq!(told, Some((stands.0.into(), stands.1)));
        town.tap(Seen);
    }
}

#[test]
fn the_detective_learns_who_is_of_the_mafia_and_takes_the_maniac_for_honest() {
    for way in WAYS {
        for (suspect, is_mafia) in [(ANNA, true), (BORIS, true), (VERA, false), (GLEB, false)] {
            let mut town = town(way, &ORDER);
            town.night(&[(Mafioso, LEV), (Maniac, LEV), (Detective, suspect)]);
            assert_eq!(town.answers(DINA), [is_mafia]);
        }
    }
}

#[test]
fn the_don_learns_who_is_the_detective_and_his_partners_dont() {
    for way in WAYS {
        let mut town = town(way, &[Mafioso, Don, Doctor, Detective]);
        town.night(&[(Mafioso, LEV), (Don, VERA)]).night(&[(Mafioso, KIRA), (Don, GLEB)]);
        assert_eq!((town.answers(BORIS), town.answers(ANNA)), (vec![false, true], vec![]));
    }
}

#[test]
fn the_doctor_saves_one_player_from_the_mafia_and_the_maniac_alike() {
    for way in WAYS {
        let mut town = town(way, &[Mafioso, Maniac, Doctor]);
        assert_eq!(town.night(&[(Mafioso, LEV), (Maniac, LEV), (Doctor, LEV)]).news(), []);
        assert_eq!(town.night(&[(Mafioso, LEV), (Maniac, KIRA), (Doctor, KIRA)]).news(), [Dismissed(LEV, Citizen)]);
    }
}

#[test]
fn the_doctor_cant_save_the_same_player_two_nights_running() {
    for way in WAYS {
        let mut town = town(way, &[Mafioso, Doctor]);
        town.night(&[(Mafioso, LEV), (Doctor, LEV)]);
        assert_eq!(town.choice_of(Doctor, &[(Mafioso, KIRA), (Doctor, KIRA)]), SeatSet::all(9));
        assert!(town.choice_of(Doctor, &[(Mafioso, KIRA)]).contains(LEV));
    }
}

#[test]
fn the_doctor_saves_themselves_only_once() {
    for way in WAYS {
        let mut town = town(way, &[Mafioso, Doctor]);
        assert_eq!(town.night(&[(Mafioso, BORIS), (Doctor, BORIS)]).news(), []);
        town.night(&[(Mafioso, LEV)]);
        assert_eq!(town.choice_of(Doctor, &[(Mafioso, KIRA)]), SeatSet::all(9) - BORIS.into());
    }
}

#[test]
fn the_maniac_must_kill_somebody_else_and_the_nights_deaths_fall_together() {
    for way in WAYS {
        let mut town = town(way, &[Mafioso, Maniac]);
        town.dusk();
        let mut plan = vec![(Mafioso, BORIS)];
        town.until(Maniac, &plan);
        assert_eq!([None, Some(BORIS)].map(|pick| town.refusal(Pick(vec![pick]))), [NotThem(Maniac); 2]);
        plan.push((Maniac, ANNA));
        while town.phase() != Phase::Morning {
            town.turn(&plan);
        }
        assert_eq!(town.news(), [Dismissed(ANNA, Mafioso), Dismissed(BORIS, Maniac)]);
    }
}

#[test]
fn if_time_runs_out_the_lot_picks_for_the_killers_and_nobody_else() {
    let mut town = town(Hosting::Middle, &ORDER);
    town.dusk();
    while town.phase() != Phase::Morning {
        town.wait();
    }
    let deeds = |seat| town.view(Viewer::Seat(seat)).deeds.iter().map(|deed| deed.duty).collect::<Vec<_>>();
    assert_eq!([BORIS, VERA, GLEB, DINA].map(deeds), [vec![Mafioso], vec![Maniac], vec![], vec![]]);
}

#[test]
fn a_host_is_shown_the_dons_and_the_detectives_answers_to_pass_on() {
    let mut town = town(Hosting::Host, &[Don, Detective]);
    town.dusk().until(Don, &[(Mafioso, LEV)]);
    for suspect in [BORIS, ANNA] {
        assert_eq!(town.tap(Pick(vec![Some(suspect)])).view(Viewer::Host).deeds[0].answer, Some(true));
        town.tap(Next);
    }
}

#[test]
fn a_slip_counts_as_the_partners_pick_or_a_lawful_one_and_as_nobody_where_that_will_do() {
    let mut town = town(Hosting::Pass, &[Citizen, Mafioso, Mafioso, Doctor]);
    let instead = |town: &Town, seat| -> Vec<_> {
        (0..40).map(|seed| town.view(Viewer::Seat(seat)).stand_in(&[], seed)).collect()
    };
    town.dusk();
    let by_lot = instead(&town, BORIS);
    assert!(by_lot.iter().all(|pick| pick.is_some_and(|seat| seat != BORIS && seat != VERA)));
    assert!(by_lot.iter().any(|pick| *pick != by_lot[0]));
    town.turn(&[(Mafioso, LEV)]);
    assert_eq!(instead(&town, VERA), [Some(LEV); 40]);
    town.turn(&[(Mafioso, LEV)]);
    assert_eq!(instead(&town, GLEB), [None; 40]);
}
