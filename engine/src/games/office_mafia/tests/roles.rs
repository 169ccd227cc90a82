//! Each role's ability, in the order of the calls.

use Event::{Dismissed, Silenced};

use super::*;

fn all_but(seats: &[Seat]) -> SeatSet {
    SeatSet::all(10) - seat_set(seats)
}

/// Whom a clan dismisses on a passed phone, when its members pick these in turn.
fn clan_victim(picks: &[Seat]) -> Vec<Event> {
    let mut office = office(Hosting::Pass, &[&[Employee], &vec![Corrupt; picks.len()][..]].concat());
    office.dusk();
    for (earlier, &pick) in picks.iter().enumerate() {
        let seen: Vec<_> =
            office.view(office.prompted().unwrap()).deeds.iter().flat_map(|deed| deed.at.iter()).collect();
        assert_eq!(seen, picks[..earlier], "a member sees the picks so far");
        office.turn(&[(Corrupt, pick)]);
    }
    office.follow(&[]);
    office.news()
}

#[test]
fn each_clan_must_dismiss_one_player_outside_it() {
    for way in WAYS {
        for clan in [Corrupt, Raider] {
            let mut office = office(way, &[clan, clan]);
            office.dusk().until(clan, &[]);
            assert_eq!(
                [None, Some(ANNA), Some(BORIS)].map(|pick| office.refusal(Pick(vec![pick]))),
                [NotThem(clan); 3]
            );
            office.follow(&[(clan, LEV)]);
            assert_eq!(office.news(), [Dismissed(LEV, Employee)]);
        }
    }
}

#[test]
fn in_a_clan_most_picks_win_and_the_latest_breaks_a_tie() {
    assert_eq!(clan_victim(&[LEV, LEV, KIRA]), [Dismissed(LEV, Employee)]);
    assert_eq!(clan_victim(&[LEV, KIRA]), [Dismissed(KIRA, Employee)]);
    assert_eq!(clan_victim(&[LEV, KIRA, KIRA, LEV]), [Dismissed(LEV, Employee)]);
}

#[test]
fn the_clans_pick_apart_and_can_hit_each_other_or_the_same_player() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Raider, Raider]);
        assert_eq!(office.night(&[(Corrupt, LEV), (Raider, LEV)]).news(), [Dismissed(LEV, Employee)]);
        assert!(office.view(Viewer::Seat(ANNA)).deeds.iter().all(|deed| deed.duty == Corrupt));
        office.night(&[(Corrupt, BORIS), (Raider, KIRA)]);
        assert_eq!(office.news(), [Dismissed(BORIS, Raider), Dismissed(KIRA, Employee)]);
    }
}

#[test]
fn the_intern_must_pick_another_player_as_mentor_on_the_first_night_only() {
    for way in WAYS {
        let mut office = dealt(way, &[Corrupt, Intern], &[]);
        office.until(Intern, &[]);
        assert_eq!([None, Some(BORIS)].map(|pick| office.refusal(Pick(vec![pick]))), [NotThem(Intern); 2]);
        assert_eq!(office.first_night(&[(Intern, VERA)]).choice_of(Intern, &[(Corrupt, LEV)]), SeatSet::NONE);
    }
}

#[test]
fn the_intern_takes_over_a_dismissed_mentors_ability_from_the_next_night() {
    for way in WAYS {
        let mut office = mentored(way, &[Corrupt, Intern, Security], VERA);
        assert_eq!(office.night(&[(Corrupt, VERA), (Security, GLEB)]).answers(BORIS), [false; 0]);
        assert_eq!(office.night(&[(Corrupt, LEV), (Security, ANNA)]).answers(BORIS), [true]);
        assert_eq!((office.card(BORIS).inherited, office.card(GLEB).inherited), (Some(Security), None));
        assert_eq!(office.vote_out(BORIS).latest(), Dismissed(BORIS, Intern));
    }
}

#[test]
fn the_intern_takes_it_over_as_it_stands() {
    for way in WAYS {
        let mut director = mentored(way, &[Corrupt, Intern, Director], VERA);
        director.night(&[(Corrupt, VERA), (Director, LEV)]);
        assert_eq!(director.choice_of(Director, &[(Corrupt, KIRA)]), SeatSet::NONE, "spent");

        let mut hr = mentored(way, &[Corrupt, Intern, Hr], VERA);
        hr.night(&[(Corrupt, VERA), (Hr, LEV)]);
        assert_eq!(hr.choice_of(Hr, &[(Corrupt, KIRA)]), all_but(&[VERA, LEV]), "not twice running");
    }
}

#[test]
fn the_intern_gains_nothing_from_a_hostile_mentor_or_an_employee() {
    for way in WAYS {
        for mentor in [VERA, GLEB] {
            let mut office = mentored(way, &[Corrupt, Intern, Kickback], mentor);
            assert_eq!(office.vote_out(mentor).night(&[(Corrupt, LEV)]).card(BORIS).inherited, None);
        }
    }
}

#[test]
fn the_commercial_director_learns_whether_two_are_on_one_side_and_the_clans_count_as_one() {
    for way in WAYS {
        for (one, other, same) in [(GLEB, DINA, true), (ANNA, GLEB, false), (ANNA, BORIS, true)] {
            let mut office = office(way, &[Corrupt, Raider, Commercial]);
            office.night(&[(Corrupt, LEV), (Raider, LEV), (Commercial, one), (Commercial, other)]);
            assert_eq!(office.answers(VERA), [same]);
        }
    }
}

#[test]
fn the_commercial_director_picks_two_different_players_and_not_themselves() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Commercial]);
        office.dusk().until(Commercial, &[(Corrupt, LEV)]);
        for picks in [[Some(VERA), Some(VERA)], [Some(BORIS), Some(VERA)], [Some(VERA), None]] {
            assert_eq!(office.refusal(Pick(picks.into())), NotThem(Commercial));
        }
    }
}

#[test]
fn a_role_with_no_legal_target_is_idle() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Commercial]);
        office.without(&[VERA, GLEB, DINA, EGOR, ZOYA, ILYA, KIRA, LEV]);
        assert_eq!(office.choice_of(Commercial, &[(Corrupt, BORIS)]), SeatSet::NONE);
    }
}

#[test]
fn the_hr_specialist_shields_one_player_from_all_of_tonights_dismissals_and_not_from_the_vote() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Raider, Hr, Director]);
        assert_eq!(office.night(&[(Corrupt, LEV), (Raider, LEV), (Director, LEV), (Hr, LEV)]).news(), []);
        assert_eq!(office.vote_out(LEV).latest(), Dismissed(LEV, Employee));
    }
}

#[test]
fn the_hr_specialist_may_shield_themselves_but_nobody_two_nights_running() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Hr]);
        assert_eq!(office.night(&[(Corrupt, BORIS), (Hr, BORIS)]).news(), []);
        assert_eq!(office.choice_of(Hr, &[(Corrupt, LEV), (Hr, LEV)]), all_but(&[BORIS]));
        assert_eq!(office.choice_of(Hr, &[(Corrupt, LEV)]), all_but(&[LEV]));
        assert_eq!(office.news(), [Dismissed(LEV, Employee)], "last night's shield is gone");
    }
}

#[test]
fn the_security_officer_alone_learns_whether_a_player_is_hostile() {
    for way in WAYS {
        for (suspect, hostile) in [(ANNA, true), (BORIS, true), (GLEB, false)] {
            let mut office = office(way, &[Kickback, Raider, Security]);
            office.night(&[(Corrupt, LEV), (Raider, LEV), (Security, suspect)]);
            assert_eq!((office.answers(VERA), office.answers(suspect)), (vec![hostile], vec![]));
        }
    }
}

#[test]
fn the_company_director_may_wait_and_dismisses_anybody_once_in_the_game() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Corrupt, Director]);
        assert_eq!(office.choice_of(Director, &[(Corrupt, LEV)]), SeatSet::all(10));
        office.night(&[(Corrupt, KIRA), (Director, ANNA)]);
        assert_eq!(office.news(), [Dismissed(ANNA, Corrupt), Dismissed(KIRA, Employee)]);
        assert_eq!(office.choice_of(Director, &[(Corrupt, ILYA)]), SeatSet::NONE);
    }
}

#[test]
fn the_kickback_man_acts_with_his_clan_and_buys_a_vote_for_a_day_but_not_a_voice() {
    for way in WAYS {
        let mut office = office(way, &[Kickback]);
        assert_eq!(
            office.night(&[(Corrupt, LEV), (Kickback, VERA)]).news(),
            [Dismissed(LEV, Employee), Silenced(VERA)]
        );
        office.discuss().tap(Nominate { by: VERA, nominee: ANNA }).tap(Next).tap(Next);
        assert_eq!(office.refusal(Hands(VERA.into())), NoVote);
        assert!(office.hands(&[]).night(&[(Corrupt, KIRA)]).board().voters().contains(VERA));
    }
}

#[test]
fn the_silence_of_a_player_dismissed_that_night_isnt_told() {
    let mut office = office(Hosting::Pass, &[Kickback]);
    assert_eq!(office.night(&[(Corrupt, LEV), (Kickback, LEV)]).news(), [Dismissed(LEV, Employee)]);
}

#[test]
fn the_head_of_department_saves_a_player_from_tomorrows_vote_and_only_then_is_the_table_told() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Head]);
        assert_eq!(office.night(&[(Corrupt, LEV), (Head, VERA)]).news(), [Dismissed(LEV, Employee)]);
        office.put_up(&[VERA, GLEB]).hands(&[ANNA, DINA]).hands(&[VERA]).tap(Next);
        assert_eq!((office.latest(), office.board().present), (Event::Vouched(VERA), all_but(&[LEV])));
        assert_eq!(office.night(&[(Corrupt, KIRA)]).vote_out(VERA).latest(), Dismissed(VERA, Employee));
    }
}

#[test]
fn the_head_of_department_vouches_for_another_player_not_twice_running_and_not_against_the_night() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Head]);
        assert_eq!(office.choice_of(Head, &[(Corrupt, LEV), (Head, VERA)]), all_but(&[BORIS]));
        assert_eq!(office.choice_of(Head, &[(Corrupt, KIRA), (Head, KIRA)]), all_but(&[BORIS, VERA, LEV]));
        assert_eq!(office.news(), [Dismissed(KIRA, Employee)]);
    }
}

#[test]
fn the_contractor_asks_about_a_player_and_their_two_present_neighbours_until_the_answer_is_no() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Employee, Employee, Employee, Contractor]);
        office.night(&[(Corrupt, LEV), (Contractor, BORIS)]).night(&[(Corrupt, ZOYA), (Contractor, KIRA)]);
        assert_eq!(office.answers(DINA), [true, true], "with Lev gone, Kira sits next to Anna");
        assert_eq!(office.night(&[(Corrupt, ILYA), (Contractor, VERA)]).answers(DINA), [true, true, false]);
        assert_eq!(office.choice_of(Contractor, &[(Corrupt, KIRA)]), SeatSet::NONE);
    }
}

#[test]
fn an_employee_does_nothing_but_name_a_suspect_on_a_passed_phone() {
    let mut passed = office(Hosting::Pass, &[Corrupt]);
    assert_eq!(passed.night(&[(Corrupt, LEV), (Employee, ANNA)]).news(), [Dismissed(LEV, Employee)]);
    assert_eq!(passed.answers(BORIS), [false; 0]);
    for way in [Hosting::Middle, Hosting::Host] {
        assert_eq!(office(way, &[Corrupt]).choice_of(Employee, &[(Corrupt, LEV)]), SeatSet::NONE);
    }
}

#[test]
fn dismissals_fall_together_at_dawn_so_a_victims_action_stands() {
    for way in WAYS {
        let mut office = office(way, &[Kickback, Raider, Director, Head]);
        office.night(&[(Corrupt, VERA), (Raider, GLEB), (Director, ANNA), (Kickback, LEV), (Head, BORIS)]);
        let news = [Dismissed(ANNA, Kickback), Dismissed(VERA, Director), Dismissed(GLEB, Head), Silenced(LEV)];
        assert_eq!(office.news(), news);
        assert_eq!(office.vote_out(BORIS).latest(), Event::Vouched(BORIS));
    }
}
