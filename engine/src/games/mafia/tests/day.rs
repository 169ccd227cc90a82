//! Rules 3 to 6 and 12: votes, last words and wills, the round of votes and the eclipse.

use super::*;

const GLEB_AND_DINA: &[(Seat, Seat)] = &[(ANNA, GLEB), (VERA, DINA)];

#[test]
fn a_majority_is_half_of_the_living_rounded_down_plus_one() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.board().majority(), 5);
    assert_eq!([ILYA, ZOYA, EGOR].map(|seat| town.without(&[seat]).board().majority()), [4, 4, 3]);
}

#[test]
fn a_vote_that_carries_executes_one_player_who_has_a_last_word() {
    for way in WAYS {
        let mut town = town(way);
        assert_eq!(town.execute(VERA).news(), [Event::Executed(VERA)]);
        assert_eq!((town.phase(), town.board().living.contains(VERA)), (Phase::Evening(Some(VERA)), false));
        assert_eq!(town.refusal(Propose(GLEB)), NotNow);
    }
}

#[test]
fn a_vote_that_fails_returns_to_the_talk_and_the_day_cant_be_skipped() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.tap(Propose(VERA)).tap(Verdict(false)).news(), [Event::Spared(VERA)]);
    assert_eq!(town.phase(), Phase::Talk);
    assert_eq!([town.refusal(Next), town.refusal(Verdict(true))], [NotNow; 2]);
}

#[test]
fn votes_are_entered_by_the_host_if_there_is_one_and_else_by_the_table() {
    for (way, clerk) in WAYS.into_iter().zip([Viewer::Table, Viewer::Table, Viewer::Host]) {
        let mut town = town(way);
        assert_eq!(town.prompted(), Some(clerk));
        for other in [Viewer::Table, Viewer::Host, Viewer::Seat(ANNA)].into_iter().filter(|&other| other != clerk) {
            assert_eq!(town.refusal_to(other, Propose(VERA)), NotNow);
        }
    }
}

#[test]
fn after_an_execution_the_living_may_state_wills_about_each_other() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.refusal(Will { by: GLEB, about: ANNA }), NotNow);
    town.execute(VERA).tap(Will { by: GLEB, about: ANNA });
    assert_eq!(town.latest(), Event::Will { by: GLEB, about: ANNA });
    for (by, about) in [(VERA, ANNA), (ANNA, VERA), (ANNA, ANNA)] {
        assert_eq!(town.refusal(Will { by, about }), NotThem);
    }
}

#[test]
fn the_morning_brings_up_only_a_will_that_its_victim_stated_the_evening_before() {
    let will = |about| Will { by: GLEB, about };
    let mut fresh = town(Hosting::Pass);
    fresh.execute(VERA).tap(will(BORIS)).tap(will(ANNA)).tap(Will { by: DINA, about: EGOR }).night(&[(ANNA, GLEB)]);
    assert_eq!(fresh.board().last_will(), Some(Event::Will { by: GLEB, about: ANNA }));

    let mut old = town(Hosting::Pass);
    assert_eq!(old.execute(VERA).tap(will(ANNA)).night(&[]).board().last_will(), None);
    assert_eq!(old.tap(Next).execute(DINA).night(&[(ANNA, GLEB)]).board().last_will(), None);
}

#[test]
fn whoever_peeks_in_an_eclipse_is_struck_when_it_ends_and_their_shots_are_void() {
    for way in WAYS {
        let mut town = town(way);
        assert!(town.spare_everybody().act(way.clerk(), Strike(VERA)).board().living.contains(VERA));
        town.volley(&[(VERA, GLEB), (ANNA, DINA)]);
        assert_eq!(town.news()[2..], [Event::Struck(VERA), Event::Eclipsed(DINA)]);
        assert_eq!(town.night(&[]).news(), []);
    }
}

#[test]
fn a_night_victim_leaves_in_silence_and_cant_be_voted_on() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.night(&[(ANNA, VERA)]).tap(Next).phase(), Phase::Talk);
    assert_eq!(town.refusal(Propose(VERA)), NotThem);
}

#[test]
fn the_round_puts_every_living_player_to_the_vote_and_then_comes_the_eclipse() {
    for way in WAYS {
        let mut town = town(way);
        town.without(&[VERA]).tap(Round);
        for seat in [ANNA, BORIS, GLEB, DINA, EGOR, ZOYA, ILYA] {
            assert_eq!(town.board().accused(), Some(seat));
            town.tap(Verdict(false));
        }
        assert_eq!(town.latest(), Event::Eclipse { volley: 1 });
    }
}

#[test]
fn the_round_stops_at_the_first_vote_that_carries() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.tap(Round).tap(Verdict(false)).tap(Verdict(true)).phase(), Phase::Evening(Some(BORIS)));
}

#[test]
fn in_an_eclipse_anybody_shoots_at_as_many_as_they_like_and_the_most_shot_dies_with_a_last_word() {
    for way in WAYS {
        let mut town = town(way);
        town.spare_everybody().volley(&[(VERA, ANNA), (VERA, GLEB), (VERA, DINA), (EGOR, GLEB)]);
        assert_eq!(town.news(), [Event::Round, Event::Eclipse { volley: 1 }, Event::Eclipsed(GLEB)]);
        assert_eq!(town.phase(), Phase::Evening(Some(GLEB)));
    }
}

#[test]
fn a_player_has_one_go_in_each_round_of_an_eclipse() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.spare_everybody().tap(Shoot(GLEB.into())).refusal(Shoot(GLEB.into())), NotNow);
}

#[test]
fn shots_in_an_eclipse_bring_no_lightning_and_dont_count_at_night() {
    for way in WAYS {
        let mut town = town_with(way, &[("strict", ON)]);
        town.spare_everybody().volley(&[(ANNA, DINA), (VERA, GLEB), (EGOR, GLEB)]).night(&[]);
        assert_eq!(town.tap(Ask).news(), [Event::Shots(false)]);
    }
}

#[test]
fn a_tie_is_shot_again_among_the_tied_only() {
    for way in WAYS {
        let mut town = town(way);
        town.spare_everybody().volley(GLEB_AND_DINA);
        assert_eq!(town.news()[2..], [Event::Tie(seat_set(&[GLEB, DINA])), Event::Eclipse { volley: 2 }]);
        if way == Hosting::Host {
            assert_eq!(town.up(), Some(GLEB));
        } else {
            assert_eq!(town.refusal(Shoot(EGOR.into())), NotThem);
        }
        assert_eq!(town.volley(&[(ILYA, DINA)]).latest(), Event::Eclipsed(DINA));
    }
}

#[test]
fn after_three_rounds_with_the_same_leaders_nobody_dies_and_night_falls() {
    for way in WAYS {
        let mut town = town(way);
        town.spare_everybody().volley(GLEB_AND_DINA).volley(GLEB_AND_DINA).volley(GLEB_AND_DINA);
        assert_eq!((town.latest(), town.board().living.len()), (Event::Deadlock, 8));
        assert_eq!(town.refusal(Will { by: GLEB, about: ANNA }), NotNow);
        assert_eq!(town.tap(Next).latest(), Event::Night(2));
    }
}

#[test]
fn the_three_rounds_start_again_when_the_leaders_change() {
    let three = &[(ANNA, GLEB), (VERA, DINA), (ZOYA, EGOR)];
    let mut town = town(Hosting::Pass);
    town.spare_everybody().volley(three).volley(three).volley(GLEB_AND_DINA).volley(GLEB_AND_DINA);
    assert_eq!(town.latest(), Event::Eclipse { volley: 5 });
    assert_eq!(town.volley(GLEB_AND_DINA).latest(), Event::Deadlock);
}

#[test]
fn no_shots_at_all_is_a_tie_of_all_the_candidates() {
    for way in WAYS {
        assert_eq!(town(way).spare_everybody().volley(&[]).news()[2], Event::Tie(SeatSet::all(8)));
    }
}

#[test]
fn the_talk_is_untimed_unless_a_day_timer_starts_the_round_of_votes() {
    for way in WAYS {
        assert_eq!(town(way).time_left(), None);
        let mut town = town_with(way, &[("day-minutes", OptionValue::Number(5))]);
        assert_eq!(town.pass_time(MINUTE).time_left(), Some(4 * MINUTE));
        assert_eq!(town.tap(Propose(VERA)).time_left(), None, "a vote isn't interrupted");
        assert_eq!(town.tap(Verdict(false)).wait().latest(), Event::Round);
        assert_eq!(town.tap(Verdict(true)).night(&[]).tap(Next).time_left(), Some(5 * MINUTE));
    }
}

#[test]
fn the_first_player_executed_may_take_over_as_a_host_who_doesnt_know_the_roles() {
    for way in UNHOSTED {
        let mut town = town(way);
        assert_eq!(town.without(&[ILYA]).refusal(TakeOver), NotNow);
        town.execute(VERA).night(&[]).tap(Next).execute(GLEB).tap(TakeOver);
        assert_eq!((town.latest(), town.prompted()), (Event::Hosts(VERA), Some(Viewer::Host)));
        assert_eq!(town.view(Viewer::Host).mafia, None);
        town.route();
        assert_eq!(town.night(&[(ANNA, DINA)]).news(), [Event::Killed(DINA)]);
        assert_eq!(town.route(), [], "the phone stays with the host");
    }
}

#[test]
fn nobody_takes_over_from_a_host() {
    assert_eq!(town(Hosting::Host).execute(VERA).refusal(TakeOver), NotNow);
}
