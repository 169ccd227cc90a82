//! An onlooker can't tell one deal from another.

use super::*;
use crate::Game;

/// Three days in which the same things happen in the open, whoever the `killers` and any further
/// mafia are. The honest suspect the first killer, wherever they may.
fn three_days(way: Hosting, killers: [Seat; 2], others: &[Seat], changes: Changes) -> Town {
    let ([first, second], mafia) = (killers, [&killers, others].concat());
    let honest = Seat::all(12).filter(|seat| way != Hosting::Host && !mafia.contains(seat));
    let with_suspicions =
        |shots: &[(Seat, Seat)]| honest.clone().map(|by| (by, first)).chain(shots.iter().copied()).collect::<Vec<_>>();

    let mut town = town_of(way, 12, &mafia, &[changes, &[("day-minutes", OptionValue::Number(3))]].concat());
    town.tap(Propose(ANNA)).tap(Verdict(false)).execute(DINA).tap(Will { by: ANNA, about: VERA });
    town.night(&with_suspicions(&[(first, LEV), (second, LEV)])).tap(Ask).tap(Next).tap(Strike(KIRA));
    town.spare_everybody().volley(&[(first, EGOR), (second, ZOYA)]).volley(&[(first, ZOYA)]);
    town.night(&with_suspicions(&[(first, EGOR), (second, ILYA)])).tap(Ask).tap(Next).leave(ILYA).wait();
    assert_eq!(town.board().living.len(), 7);
    town
}

#[test]
fn the_table_sees_the_same_under_two_deals_whether_the_dead_were_mafia_or_not() {
    for way in WAYS {
        let other = three_days(way, [VERA, GLEB], &[EGOR], &[]);
        three_days(way, [ANNA, BORIS], &[DINA], &[]).assert_looks_like(&other);
    }
}

#[test]
fn the_table_sees_the_same_whatever_the_secret_number_is() {
    let secret = &[("count", OptionValue::word("secret"))];
    for way in WAYS {
        let four = three_days(way, [VERA, GLEB], &[EGOR, KIRA], secret);
        three_days(way, [ANNA, BORIS], &[], secret).assert_looks_like(&four);
    }
}

#[test]
fn with_no_end_announced_the_table_sees_the_same_whether_or_not_the_mafia_are_gone() {
    for way in WAYS {
        let [gone, lurking] = [[ANNA, BORIS], [VERA, GLEB]].map(|mafia| {
            let mut town = town_of(way, 8, &mafia, &[("no-end", ON)]);
            town.without(&[ANNA]).execute(BORIS).night(&[]).tap(Ask).night(&[]).tap(Next);
            town
        });
        gone.assert_looks_like(&lurking);
    }
}

#[test]
fn the_table_never_learns_how_many_shots_were_fired_or_why_lightning_struck() {
    let [honest_shot, second_shot] = [(&[ANNA, BORIS], 1), (&[VERA, BORIS], 2)].map(|(mafia, count)| {
        let mut town = town_of(Hosting::Host, 8, mafia, &[]);
        town.spare_everybody().volley(&[(ANNA, ILYA), (BORIS, ILYA)][..count]);
        town.night(&[(VERA, GLEB), (VERA, DINA)][..count]).tap(Ask);
        town
    });
    assert_eq!(honest_shot.news(), [Event::Struck(VERA), Event::Shots(true)]);
    honest_shot.assert_looks_like(&second_shot);
}

#[test]
#[should_panic(expected = "at step")]
fn the_comparison_notices_a_role_that_is_shown() {
    let open = &[("open-roles", ON)];
    let other = three_days(Hosting::Pass, [VERA, GLEB], &[EGOR], open);
    three_days(Hosting::Pass, [ANNA, BORIS], &[DINA], open).assert_looks_like(&other);
}

#[test]
fn on_a_passed_phone_everybody_has_the_same_choices_and_makes_the_same_number_of_inputs() {
    for way in UNHOSTED {
        let mut town = town(way);
        town.execute(ILYA).dusk();
        let first = town.view(Viewer::Seat(BORIS));
        let choices = Mafia::actions(&first);
        assert_eq!(choices.len(), 8, "any of the seven living, or nobody");
        while let Some(seat) = town.passed_to() {
            assert_eq!(Mafia::actions(&town.view(Viewer::Seat(seat))), choices);
            assert_eq!(town.refusal(Seen), NotNow);
            assert_eq!(town.tap(Shoot(GLEB.into())).passed_to(), Some(seat));
            assert_ne!(town.tap(Seen).passed_to(), Some(seat));
        }
    }
}
