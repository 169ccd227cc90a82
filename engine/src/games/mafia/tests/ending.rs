//! Rules 10 and 11, and the options that change them: what death tells, and who wins.

use super::*;
use crate::games::mafia::Shot;

const HONEST: [Seat; 6] = [VERA, GLEB, DINA, EGOR, ZOYA, ILYA];

#[test]
fn the_dead_keep_their_roles_secret_and_the_number_left_is_never_told() {
    for way in WAYS {
        let mut town = town(way);
        assert_eq!(town.execute(ANNA).news(), [Event::Executed(ANNA)]);
        assert_eq!(town.board().dealt, Some(2));
        for viewer in [Viewer::Table, Viewer::Host, Viewer::Seat(ANNA), Viewer::Seat(VERA)] {
            assert_eq!(town.view(viewer).mafia, None);
        }
    }
}

#[test]
fn with_open_roles_every_death_shows_one() {
    for way in WAYS {
        let mut town = town_with(way, &[("open-roles", ON)]);
        assert_eq!(town.tap(Strike(ILYA)).latest(), Event::Unmasked { seat: ILYA, mafia: false });
        assert_eq!(town.execute(ANNA).latest(), Event::Unmasked { seat: ANNA, mafia: true });
        assert_eq!(town.night(&[(BORIS, VERA)]).latest(), Event::Unmasked { seat: VERA, mafia: false });
    }
}

#[test]
fn the_honest_win_dead_or_alive_after_the_last_mafiosos_last_word() {
    for way in WAYS {
        let mut town = town(way);
        town.execute(ANNA).night(&[(BORIS, VERA)]).tap(Next).execute(BORIS);
        assert_eq!(town.phase(), Phase::Evening(Some(BORIS)));
        assert_eq!((town.tap(Next).phase(), town.winners()), (Phase::Over(End::Honest), HONEST.into()));
    }
}

#[test]
fn play_goes_on_at_two_against_two_and_the_mafia_win_when_the_honest_are_gone() {
    for way in WAYS {
        let mut town = town(way);
        assert_eq!(town.without(&HONEST[2..]).phase(), Phase::Talk);
        assert_eq!(town.execute(VERA).night(&[(ANNA, GLEB)]).phase(), Phase::Morning);
        assert_eq!((town.tap(Next).phase(), town.winners()), (Phase::Over(End::Mafia), vec![ANNA, BORIS]));
    }
}

#[test]
fn the_table_may_end_it_once_the_mafia_outnumber_the_rest() {
    let mut town = town_with(Hosting::Pass, &[("outnumber", ON)]);
    assert_eq!(town.without(&HONEST[2..]).phase(), Phase::Talk, "level isn't enough");
    assert_eq!(town.execute(VERA).tap(Next).phase(), Phase::Over(End::Mafia));
}

#[test]
fn both_sides_gone_in_one_night_is_a_draw() {
    for way in WAYS {
        let mut town = town_with(way, &[("strict", ON)]);
        town.without(&HONEST[1..]).execute(BORIS).night(&[(ANNA, ANNA), (VERA, ANNA)]).tap(Next);
        assert_eq!((town.phase(), town.winners()), (Phase::Over(End::Draw), vec![]));
    }
}

#[test]
fn a_draw_is_offered_after_three_days_and_nights_with_no_death() {
    for way in WAYS {
        let mut town = town(way);
        assert_eq!(town.night(&[]).night(&[]).tap(Next).refusal(Draw), NotNow);
        assert_eq!(town.night(&[]).tap(Next).tap(Draw).phase(), Phase::Over(End::Draw));
    }
}

#[test]
fn the_draw_may_be_declined_and_a_death_withdraws_it() {
    let mut town = town(Hosting::Pass);
    assert!(town.night(&[]).night(&[]).night(&[]).tap(Next).board().offers_draw());
    assert_eq!(town.night(&[(ANNA, VERA)]).tap(Next).refusal(Draw), NotNow);
}

#[test]
fn with_no_end_announced_nights_run_as_usual_until_the_honest_declare_the_mafia_gone() {
    for way in WAYS {
        let mut town = town_with(way, &[("no-end", ON)]);
        assert_eq!(town.without(&[ANNA]).execute(BORIS).night(&[]).tap(Next).phase(), Phase::Talk);
        assert_eq!((town.tap(Declare).phase(), town.winners()), (Phase::Over(End::Honest), HONEST.into()));
    }
}

#[test]
fn a_wrong_declaration_loses() {
    let mut town = town_with(Hosting::Pass, &[("no-end", ON)]);
    town.without(&[ANNA]).tap(Declare);
    assert_eq!((town.phase(), town.winners()), (Phase::Over(End::FalseDawn), vec![ANNA, BORIS]));
}

#[test]
fn there_is_nothing_to_declare_when_the_end_is_announced() {
    assert_eq!(town(Hosting::Pass).refusal(Declare), NotNow);
}

#[test]
fn with_no_end_announced_it_still_ends_when_no_honest_player_or_only_one_player_is_left() {
    let unannounced = || town_with(Hosting::Pass, &[("no-end", ON)]);
    assert_eq!(unannounced().without(&HONEST).phase(), Phase::Over(End::Mafia));
    let mut town = unannounced();
    assert_eq!(town.without(&[ANNA, BORIS]).without(&HONEST[2..]).phase(), Phase::Talk);
    assert_eq!(town.execute(GLEB).tap(Next).phase(), Phase::Over(End::Honest));
}

#[test]
fn the_end_tells_the_roles_every_shot_and_every_suspicion() {
    let mut town = town(Hosting::Pass);
    town.execute(BORIS).night(&[(ANNA, GLEB), (VERA, ANNA)]).tap(Next);
    let story = town.spare_everybody().volley(&[(VERA, ANNA)]).tap(Next).view(Viewer::Table);
    let shot = |volley, by, at: Seat, blank| Shot { volley, by, at: at.into(), blank };
    assert_eq!(story.mafia, Some(seat_set(&[ANNA, BORIS])));
    assert_eq!(story.shots, [shot(1, VERA, ANNA, true), shot(1, ANNA, GLEB, false), shot(2, VERA, ANNA, false)]);
}
