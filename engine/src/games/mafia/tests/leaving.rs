//! A player has to go, at each point of the game.

use super::*;
use crate::Input;

#[test]
fn during_the_sound_check_or_the_deal_the_cards_pass_them_by() {
    for way in WAYS {
        let mut town = dealt(way, 7, &[ANNA, BORIS], &[]);
        assert_eq!(town.leave(ANNA).leave(GLEB).see_cards().route(), [BORIS, VERA, DINA, EGOR, ZOYA]);
        assert_eq!(town.events(), [Event::Left(ANNA), Event::Left(GLEB)]);
    }
}

#[test]
fn during_the_meeting_it_runs_its_time() {
    let mut town = dealt(Hosting::Middle, 8, &[ANNA, BORIS], &[]);
    assert_eq!(town.see_cards().tap(Next).wait().leave(ANNA).time_left(), Some(45_000));
    assert_eq!(town.confer().news(), []);
}

#[test]
fn in_the_morning_the_talk_or_the_evening_play_goes_on_and_the_role_stays_secret() {
    for way in WAYS {
        let mut town = town(way);
        assert_eq!((town.leave(ANNA).news(), town.phase()), (vec![Event::Left(ANNA)], Phase::Talk));
        assert_eq!(town.execute(VERA).leave(GLEB).phase(), Phase::Evening(Some(VERA)));
        assert_eq!(town.night(&[]).leave(DINA).phase(), Phase::Morning);
        assert_eq!(town.board().living, crowd(&[BORIS, EGOR, ZOYA, ILYA]));
    }
}

#[test]
fn a_vote_is_dropped_only_if_it_is_the_accused_who_leaves() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.tap(Propose(VERA)).leave(GLEB).phase(), Phase::Vote(VERA));
    assert_eq!(town.leave(VERA).phase(), Phase::Talk);
}

#[test]
fn the_round_of_votes_skips_them_and_if_they_were_the_last_the_eclipse_begins() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.tap(Round).leave(ANNA).board().accused(), Some(BORIS));
    while town.board().accused() != Some(ILYA) {
        town.tap(Verdict(false));
    }
    assert_eq!(town.leave(ILYA).latest(), Event::Eclipse { volley: 1 });
}

#[test]
fn in_an_eclipse_shots_by_them_and_at_them_are_void() {
    for way in WAYS {
        let mut town = town(way);
        town.spare_everybody().fire(&[(ANNA, VERA), (BORIS, VERA), (VERA, GLEB), (EGOR, DINA)]);
        assert_eq!(town.leave(VERA).tap(Next).latest(), Event::Eclipsed(DINA));
    }
}

#[test]
fn the_one_candidate_left_in_an_eclipse_dies_only_if_somebody_shoots_them() {
    for way in WAYS {
        for (shots, news) in [(&[][..], Event::Deadlock), (&[(ANNA, DINA)], Event::Eclipsed(DINA))] {
            let mut town = town(way);
            town.spare_everybody().volley(&[(ANNA, GLEB), (VERA, DINA)]).leave(GLEB);
            assert_eq!(town.volley(shots).latest(), news);
        }
    }
}

#[test]
fn if_every_candidate_leaves_the_eclipse_kills_nobody() {
    for way in WAYS {
        let mut town = town(way);
        town.spare_everybody().volley(&[(ANNA, GLEB), (VERA, DINA)]).leave(GLEB).leave(DINA);
        assert_eq!(town.volley(&[]).latest(), Event::Deadlock);
    }
}

#[test]
fn at_night_the_next_player_gets_a_whole_turn_and_the_leavers_shot_is_void() {
    let mut town = town(Hosting::Pass);
    town.dusk().tap(Shoot(GLEB.into())).leave(BORIS);
    assert_eq!((town.passed_to(), town.refusal(Seen)), (Some(VERA), NotNow));
    assert_eq!(town.volley(&[]).news(), []);
}

#[test]
fn a_victim_who_leaves_before_dawn_isnt_killed_as_well() {
    for way in WAYS {
        assert_eq!(town(way).dusk().fire(&[(ANNA, VERA)]).leave(VERA).tap(Next).news(), []);
    }
}

#[test]
fn two_different_shots_still_dont_kill_when_one_target_leaves_before_dawn() {
    for way in WAYS {
        assert_eq!(town(way).dusk().fire(&[(ANNA, VERA), (BORIS, GLEB)]).leave(VERA).tap(Next).news(), []);
    }
}

#[test]
fn the_game_ends_when_the_last_of_a_side_leaves() {
    assert_eq!(town(Hosting::Pass).dusk().leave(ANNA).leave(BORIS).phase(), Phase::Over(End::Honest));
}

#[test]
fn the_dead_have_left_already() {
    assert_eq!(town(Hosting::Pass).execute(VERA).refusal_of(Input::Leave(VERA)), NotNow);
}
