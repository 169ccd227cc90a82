//! Rules 7 to 9: the mafia's blind shots, the morning's news and ball lightning.

use super::*;
use crate::games::mafia::Shot;

/// Whom the mafia of a town of ten kill with these shots, which is the same in every way.
#[track_caller]
fn victim(mafia: &[Seat], shots: &[(Seat, Seat)]) -> Option<Seat> {
    let [pass, middle, host] = WAYS.map(|way| town_of(way, 10, mafia, &[]).night(shots).news());
    assert_eq!([&middle, &host], [&pass; 2]);
    match pass[..] {
        [] => None,
        [Event::Killed(seat)] => Some(seat),
        _ => panic!("{pass:?}"),
    }
}

#[test]
fn with_two_mafia_one_shot_and_one_silence_kills_and_two_different_shots_dont() {
    let mafia = &[ANNA, BORIS];
    assert_eq!(victim(mafia, &[(ANNA, LEV), (BORIS, LEV)]), Some(LEV));
    assert_eq!(victim(mafia, &[(ANNA, LEV)]), Some(LEV));
    assert_eq!(victim(mafia, &[(ANNA, LEV), (BORIS, KIRA)]), None);
}

#[test]
fn with_three_mafia_a_lone_shot_doesnt_kill_and_two_do() {
    let mafia = &[ANNA, BORIS, VERA];
    assert_eq!(victim(mafia, &[(ANNA, LEV)]), None);
    assert_eq!(victim(mafia, &[(ANNA, LEV), (BORIS, LEV), (VERA, KIRA)]), Some(LEV));
}

#[test]
fn with_four_mafia_two_one_one_kills_and_two_two_doesnt() {
    let mafia = &[ANNA, BORIS, VERA, GLEB];
    assert_eq!(victim(mafia, &[(ANNA, LEV), (BORIS, LEV), (VERA, KIRA), (GLEB, ILYA)]), Some(LEV));
    assert_eq!(victim(mafia, &[(ANNA, LEV), (BORIS, LEV), (VERA, KIRA), (GLEB, KIRA)]), None);
}

#[test]
fn mafia_can_be_shot_and_anybody_may_hold_fire() {
    assert_eq!(victim(&[ANNA, BORIS], &[(ANNA, BORIS)]), Some(BORIS));
    assert_eq!(victim(&[ANNA, BORIS], &[]), None);
}

#[test]
fn the_half_is_of_the_living_mafia() {
    for way in WAYS {
        let mut town = town_of(way, 10, &[ANNA, BORIS, VERA], &[]);
        assert_eq!(town.execute(VERA).night(&[(ANNA, LEV)]).news(), [Event::Killed(LEV)]);
    }
}

#[test]
fn a_mafioso_sees_their_own_shot_and_no_other() {
    for way in UNHOSTED {
        let mut town = town(way);
        town.dusk().fire(&[(ANNA, GLEB), (BORIS, DINA)]);
        let targets = |viewer| town.view(viewer).shots.iter().map(|shot| shot.at).collect::<Vec<SeatSet>>();
        assert_eq!(targets(Viewer::Seat(ANNA)), [GLEB.into()]);
        assert!([Viewer::Seat(VERA), Viewer::Table, Viewer::Host].into_iter().all(|other| targets(other).is_empty()));
    }
}

#[test]
fn the_phone_goes_once_round_the_living_starting_one_seat_later_each_night() {
    for way in UNHOSTED {
        let mut town = town(way);
        town.execute(GLEB).route();
        assert_eq!(town.night(&[]).route(), [BORIS, VERA, DINA, EGOR, ZOYA, ILYA, ANNA]);
        assert_eq!(town.tap(Next).execute(ILYA).night(&[]).route(), [VERA, DINA, EGOR, ZOYA, ANNA, BORIS]);
        assert_eq!(town.tap(Next).execute(ZOYA).night(&[]).route(), [DINA, EGOR, ANNA, BORIS, VERA]);
    }
}

#[test]
fn a_host_calls_each_living_name_in_turn_and_records_the_hands() {
    let mut town = town(Hosting::Host);
    assert_eq!(town.execute(GLEB).dusk().refusal(Hands(GLEB.into())), NotThem);
    assert_eq!(town.refusal_to(Viewer::Seat(BORIS), Shoot(VERA.into())), NotNow);
    for seat in [BORIS, VERA, DINA, EGOR, ZOYA, ILYA, ANNA] {
        assert_eq!((town.up(), town.refusal(Next)), (Some(seat), NotNow));
        town.tap(Hands(if seat == DINA { ANNA.into() } else { SeatSet::NONE }));
    }
    assert_eq!(town.view(Viewer::Host).shots, [Shot { volley: 1, by: ANNA, at: DINA.into(), blank: false }]);
}

#[test]
fn a_passed_phone_takes_one_living_name_from_the_player_whose_turn_it_is() {
    let mut town = town(Hosting::Pass);
    town.execute(GLEB).dusk();
    assert_eq!([town.refusal(Shoot(seat_set(&[VERA, DINA]))), town.refusal(Shoot(GLEB.into()))], [NotThem; 2]);
    assert_eq!([town.refusal(Seen), town.refusal_to(Viewer::Seat(ANNA), Shoot(VERA.into()))], [NotNow; 2]);
    assert_eq!(town.tap(Shoot(VERA.into())).refusal(Shoot(DINA.into())), NotNow);
}

#[test]
fn an_honest_players_suspicion_counts_for_nothing() {
    for way in UNHOSTED {
        let mut town = town(way);
        assert_eq!(town.night(&[(VERA, ANNA), (GLEB, ANNA)]).tap(Ask).news(), [Event::Shots(false)]);
    }
}

#[test]
fn whether_there_were_shots_is_told_only_if_somebody_asks() {
    for way in WAYS {
        let mut town = town(way);
        assert_eq!(town.refusal(Ask), NotNow, "nobody shoots on the first night");
        assert_eq!(town.night(&[(ANNA, VERA), (BORIS, GLEB)]).news(), []);
        assert_eq!(town.tap(Ask).news(), [Event::Shots(true)]);
        assert_eq!(town.refusal(Ask), NotNow);
    }
}

#[test]
fn asked_after_an_eclipse_the_answer_is_still_about_the_night() {
    let mut town = town(Hosting::Pass);
    town.night(&[]).tap(Next).spare_everybody().volley(&[(ANNA, VERA)]);
    assert_eq!(town.tap(Ask).latest(), Event::Shots(false));
}

#[test]
fn lightning_strikes_an_honest_player_who_shoots_before_a_host_and_the_shot_is_void() {
    assert_eq!(town(Hosting::Host).night(&[(VERA, GLEB)]).news(), [Event::Struck(VERA)]);
}

#[test]
fn on_strict_nights_it_strikes_an_honest_player_who_picks_a_name_on_a_passed_phone() {
    for way in UNHOSTED {
        let mut town = town_with(way, &[("strict", ON)]);
        assert_eq!(town.night(&[(VERA, GLEB), (ANNA, DINA)]).news(), [Event::Killed(DINA), Event::Struck(VERA)]);
    }
}

#[test]
fn it_strikes_a_mafioso_who_shoots_twice_and_both_shots_are_void() {
    let mut town = town(Hosting::Host);
    town.night(&[(ANNA, VERA), (ANNA, GLEB), (BORIS, DINA)]);
    assert_eq!(town.news(), [Event::Killed(DINA), Event::Struck(ANNA)]);
}

#[test]
fn open_eyes_are_struck_in_the_morning_and_until_then_only_the_host_knows() {
    let mut town = town(Hosting::Host);
    town.dusk().tap(Strike(ANNA));
    assert_eq!([Viewer::Host, Viewer::Table].map(|viewer| town.view(viewer).caught), [ANNA.into(), SeatSet::NONE]);
    assert!(town.board().living.contains(ANNA));
    assert_eq!(town.volley(&[(ANNA, VERA)]).news(), [Event::Struck(ANNA)]);
    assert_eq!(town.night(&[]).news(), []);
}

#[test]
fn a_host_may_catch_open_eyes_on_the_first_night_too() {
    let mut town = dealt(Hosting::Host, 8, &[ANNA, BORIS], &[]);
    assert_eq!(town.see_cards().tap(Next).tap(Strike(VERA)).confer().news(), [Event::Struck(VERA)]);
}

#[test]
fn a_struck_mafioso_still_counts_towards_the_half() {
    let mut town = town_of(Hosting::Host, 10, &[ANNA, BORIS, VERA], &[]);
    assert_eq!(town.dusk().tap(Strike(VERA)).volley(&[(ANNA, LEV)]).news(), [Event::Struck(VERA)]);
}

#[test]
fn a_player_who_is_both_shot_and_struck_dies_once() {
    assert_eq!(town(Hosting::Host).night(&[(ANNA, VERA), (VERA, GLEB)]).news(), [Event::Struck(VERA)]);
}

#[test]
fn by_day_lightning_can_be_called_down_by_hand_and_the_day_goes_on() {
    for way in WAYS {
        let mut town = town(way);
        assert_eq!((town.tap(Strike(VERA)).news(), town.phase()), (vec![Event::Struck(VERA)], Phase::Talk));
        assert_eq!(town.refusal(Strike(VERA)), NotThem);
    }
}

#[test]
fn without_a_host_the_table_may_call_it_down_by_night_and_it_strikes_in_the_morning() {
    let mut town = town(Hosting::Pass);
    assert_eq!(town.dusk().refusal(Strike(ANNA)), NotNow, "not a player on their own screen");
    assert_eq!(town.act(Viewer::Table, Strike(ANNA)).volley(&[(ANNA, VERA)]).news(), [Event::Struck(ANNA)]);
}

#[test]
fn until_dawn_a_host_may_mend_any_hand_or_lightning_however_long_ago() {
    let mut town = town_of(Hosting::Host, 14, &[ANNA, BORIS], &[]);
    assert_eq!(town.dusk().refusal(Mend { at: VERA, hands: SeatSet::NONE }), NotThem, "she is yet to be called");
    town.tap(Strike(DINA)).fire(&[(GLEB, VERA), (BORIS, EGOR)]);
    assert_eq!((town.board().called(), town.view(Viewer::Host).hands_at(VERA)), (SeatSet::all(14), GLEB.into()));
    assert_eq!(town.refusal_to(Viewer::Table, Mend { at: VERA, hands: SeatSet::NONE }), NotNow);

    town.tap(Mend { at: VERA, hands: seat_set(&[ANNA, BORIS]) }).tap(Mend { at: EGOR, hands: SeatSet::NONE });
    assert_eq!(town.tap(Pardon(DINA)).tap(Next).news(), [Event::Killed(VERA)]);
    assert_eq!(town.refusal(Mend { at: EGOR, hands: SeatSet::NONE }), NotNow);
}

#[test]
fn a_host_may_mend_an_eclipse_too_and_nobody_mends_a_passed_phones_shots() {
    let mend = Mend { at: GLEB, hands: SeatSet::NONE };
    let mut hosted = town(Hosting::Host);
    hosted.spare_everybody().fire(&[(ANNA, GLEB), (VERA, GLEB), (VERA, DINA)]).tap(mend);
    assert_eq!(hosted.tap(Next).latest(), Event::Eclipsed(DINA));
    assert_eq!(town(Hosting::Pass).dusk().fire(&[(ANNA, GLEB)]).refusal(mend), NotNow);
}
