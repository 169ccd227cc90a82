//! A player has to go, at each point of the game.

use super::*;
use crate::{Departure, Effect};

fn morning() -> Office {
    office(Hosting::Pass, &[Corrupt, Hr])
}

#[test]
fn during_the_sound_check_or_the_deal_the_cards_pass_them_by_and_theirs_is_shown() {
    for way in WAYS {
        let mut office = dealt(way, &[Hr, Corrupt], &[]);
        assert_eq!(office.leave(ANNA).events(), [Event::Left(ANNA, Hr)]);
        assert_eq!(office.first_night(&[]).route(), Seat::all(10).skip(1).collect::<Vec<_>>());
    }
}

#[test]
fn in_the_morning_the_discussion_or_the_evening_play_goes_on() {
    let mut office = morning();
    assert_eq!(office.leave(LEV).phase(), Phase::Morning);
    assert_eq!(office.tap(Next).pass_time(MINUTE).leave(KIRA).time_left(), Some(2 * MINUTE));
    assert_eq!(office.tap(Next).tap(Next).leave(ILYA).phase(), Phase::Evening);
    let foretold = [ILYA, ZOYA].map(|seat| office.referee().departure(seat));
    assert_eq!(foretold, [None, Some(Departure { effect: Effect::Eliminated, reveals: true })]);
}

#[test]
fn during_nominations_a_nomination_of_them_lapses_and_one_by_them_stands() {
    let mut office = morning();
    office.discuss().tap(Nominate { by: VERA, nominee: GLEB }).tap(Nominate { by: GLEB, nominee: VERA });
    assert_eq!(office.leave(GLEB).tap(Next).phase(), Phase::LastWords(VERA.into()));
}

#[test]
fn during_last_words_the_floor_passes_on() {
    let mut office = morning();
    office.discuss().tap(Nominate { by: ANNA, nominee: VERA }).tap(Nominate { by: VERA, nominee: GLEB }).tap(Next);
    assert_eq!(office.leave(VERA).phase(), Phase::LastWords(GLEB.into()));
    assert_eq!(office.leave(GLEB).latest(), Event::NobodyDismissed);
}

#[test]
fn those_who_voted_for_a_nominee_who_leaves_vote_again_and_the_other_hands_stand() {
    for way in WAYS {
        let mut office = office(way, &[Corrupt, Hr]);
        office.put_up(&[GLEB, VERA, DINA]).hands(&[VERA, KIRA]).hands(&[ANNA, BORIS]).leave(VERA);
        assert_eq!((office.board().speaker(), office.refusal(Hands(KIRA.into()))), (Some(GLEB), NoVote));
        office.hands(&[ANNA]).hands(&[BORIS, LEV]);
        assert_eq!((office.board().hands(GLEB), office.phase()), (Some(3), Phase::Verdict(GLEB)));
    }
}

#[test]
fn those_who_kept_their_hands_for_a_nominee_who_leaves_get_to_vote_too() {
    let mut office = morning();
    office.put_up(&[GLEB, DINA, VERA]).hands(&[ANNA]).hands(&[]).leave(VERA).hands(&[]).hands(&[BORIS, LEV]);
    assert_eq!(office.phase(), Phase::Verdict(DINA));
    assert!(!office.news().contains(&Event::Voted { nominee: GLEB, voters: SeatSet::NONE }));
}

#[test]
fn a_voter_who_leaves_doesnt_set_the_vote_back() {
    assert_eq!(morning().put_up(&[VERA, GLEB]).hands(&[ANNA]).leave(LEV).board().speaker(), Some(GLEB));
}

#[test]
fn what_a_player_did_tonight_goes_with_them() {
    for way in WAYS {
        let mut office = office(way, &[Head, Raider, Director, Corrupt]);
        let plan = &[(Raider, LEV), (Director, KIRA), (Corrupt, ILYA)];
        office.dusk().until(Head, plan).leave(BORIS).leave(VERA).follow(&[]);
        assert_eq!(office.news(), [Event::Dismissed(ILYA, Employee)]);
    }
}

#[test]
fn a_choice_that_a_clan_made_together_stands_while_any_of_it_stays() {
    for way in [Hosting::Middle, Hosting::Host] {
        for (leavers, dismissed) in [(&[ANNA][..], true), (&[ANNA, BORIS], false)] {
            let mut office = office(way, &[Corrupt, Corrupt, Raider, Hr]);
            office.dusk().until(Hr, &[(Corrupt, LEV), (Raider, KIRA)]).without(leavers).follow(&[]);
            assert_eq!(office.news().contains(&Event::Dismissed(LEV, Employee)), dismissed);
        }
    }
}

#[test]
fn a_verdict_lapses_only_if_it_fell_on_them() {
    let mut office = morning();
    assert_eq!(office.put_up(&[VERA]).hands(&[LEV]).leave(LEV).phase(), Phase::Verdict(VERA));
    assert_eq!((office.leave(VERA).phase(), office.latest()), (Phase::Evening, Event::Left(VERA, Employee)));
}

#[test]
fn on_a_passed_phone_the_next_player_gets_a_whole_turn() {
    let mut office = morning();
    office.dusk().tap(Pick(vec![Some(LEV)])).leave(BORIS);
    assert_eq!((office.passed_to(), office.refusal(Seen)), (Some(VERA), NotNow));
}

#[test]
fn during_their_call_it_runs_on_with_nothing_to_pick() {
    for way in [Hosting::Middle, Hosting::Host] {
        let mut office = office(way, &[Corrupt, Hr]);
        let during = office.dusk().until(Hr, &[(Corrupt, LEV)]).phase();
        assert_eq!((office.leave(BORIS).phase(), office.asks()), (during, vec![]));
        office.follow(&[]);
        assert_eq!(office.news(), [Event::Dismissed(LEV, Employee)]);
    }
}

#[test]
fn a_victim_who_leaves_before_dawn_isnt_dismissed_as_well() {
    for way in WAYS {
        let mut office = office(way, &[Employee, Corrupt, Hr]);
        office.dusk().until(Hr, &[(Corrupt, LEV)]).leave(LEV).follow(&[]);
        assert_eq!(office.news(), []);
    }
}

#[test]
fn a_mentor_who_leaves_hands_on_their_ability() {
    for way in WAYS {
        let mut office = mentored(way, &[Corrupt, Intern, Security], VERA);
        assert_eq!(office.leave(VERA).night(&[(Corrupt, LEV), (Security, ANNA)]).answers(BORIS), [true]);
    }
}

#[test]
fn the_game_ends_when_the_last_hostile_player_leaves() {
    assert_eq!(morning().dusk().leave(ANNA).phase(), Phase::Over(End::Staff));
}
