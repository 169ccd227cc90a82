//! A player has to go, at each point of the game.

use super::*;
use crate::{Effect, Input};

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
        assert_eq!(town.board().living, seat_set(&[BORIS, EGOR, ZOYA, ILYA]));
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
fn once_a_tie_has_lost_all_its_players_but_one_nobody_shoots_again_and_nobody_dies() {
    for way in WAYS {
        for leavers in [&[GLEB][..], &[GLEB, DINA]] {
            let mut town = town(way);
            town.spare_everybody().volley(&[(ANNA, GLEB), (VERA, DINA)]);
            leavers.iter().for_each(|&seat| _ = town.leave(seat));
            assert_eq!(town.up(), None);
            assert_eq!((town.tap(Next).latest(), town.phase()), (Event::CalledOff, Phase::Evening(None)));
            assert_eq!(town.board().living.len(), 8 - leavers.len());
        }
    }
}

#[test]
fn a_tie_that_has_lost_a_player_is_a_new_tie_and_gets_its_three_rounds() {
    let (three, two) = (&[(ANNA, GLEB), (VERA, DINA), (ZOYA, EGOR)], &[(ANNA, GLEB), (VERA, DINA)]);
    for way in WAYS {
        let mut town = town(way);
        town.spare_everybody().volley(three).volley(three).leave(EGOR).volley(two).volley(two);
        assert_eq!(town.latest(), Event::Eclipse { volley: 5 });
        assert_eq!(town.volley(two).latest(), Event::Deadlock);
    }
}

#[test]
fn a_mafioso_who_leaves_in_the_night_counts_for_nothing_shot_or_number() {
    for way in WAYS {
        let mut three = town_of(way, 10, &[ANNA, BORIS, VERA], &[]);
        assert_eq!(three.dusk().fire(&[(ANNA, LEV), (VERA, KIRA)]).leave(VERA).tap(Next).news(), [Event::Killed(LEV)]);
        let mut two = town(way);
        assert_eq!(two.dusk().fire(&[(ANNA, VERA)]).leave(ANNA).tap(Next).tap(Ask).news(), [Event::Shots(false)]);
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
fn leaving_can_be_undone_and_looks_the_same_whether_or_not_it_was_the_last_mafioso() {
    for way in WAYS {
        let [last, honest] = [ANNA, BORIS].map(|mafioso| {
            let mut town = town_of(way, 8, &[mafioso], &[]);
            let before = town.board();
            assert_eq!(town.referee().departure(ANNA), Some(Effect::Eliminated.quietly()));
            assert_eq!(town.leave(ANNA).execute(VERA).undo().undo().undo().board(), before);
            town
        });
        last.assert_looks_like(&honest);
    }
}

#[test]
fn that_the_last_mafioso_has_left_comes_out_at_a_step_that_is_final_either_way() {
    let steps: [fn(&mut Town) -> &mut Town; 4] = [
        |town| town.leave(ANNA).see_cards().tap(Next),
        |town| town.see_cards().tap(Next).leave(ANNA).tap(Next),
        |town| town.see_cards().tap(Next).tap(Next).leave(ANNA).execute(VERA).tap(Next),
        |town| town.see_cards().tap(Next).dusk().leave(ANNA).volley(&[]).tap(Next),
    ];
    for step in steps {
        let (mut last, mut honest) = (dealt(Hosting::Pass, 8, &[ANNA], &[]), dealt(Hosting::Pass, 8, &[BORIS], &[]));
        assert_eq!(step(&mut last).phase(), Phase::Over(End::Honest));
        step(&mut honest);
        while honest.phone.undo() {}
        assert!(!honest.board().living.contains(ANNA));
    }
}

#[test]
fn leaving_is_final_and_may_end_the_game_at_once_if_it_shows_a_role_or_the_mafia_might_win_by_it() {
    let is_final = |town: &Town| town.referee().departure(VERA).unwrap().reveals;
    let mut open = town_with(Hosting::Pass, &[("open-roles", ON)]);
    assert!(is_final(&open) && !open.leave(ANNA).can_undo());
    assert_eq!(open.latest(), Event::Unmasked { seat: ANNA, mafia: true });
    assert_eq!(open.leave(BORIS).phase(), Phase::Over(End::Honest));

    for (rules, last_safe) in [(&[][..], 4), (&[("outnumber", ON)], 3)] {
        let (mut town, honest) = (town_with(Hosting::Pass, rules), [ILYA, ZOYA, EGOR, DINA, GLEB]);
        assert!(!is_final(town.without(&honest[..last_safe])));
        assert!(is_final(town.without(&[honest[last_safe]])));
        assert_eq!(town.leave(VERA).phase(), Phase::Over(End::Mafia));
    }
}

#[test]
fn the_dead_have_left_already() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.execute(VERA).referee().departure(VERA), None);
    assert!(town.phone.referee_mut().apply(Input::Leave(VERA)).is_err());
}
