//! Rule 2 on a passed phone: the first mafioso's plan, and everybody else's suspects.

use super::*;
use crate::Game;

const PLAN: [Seat; 3] = [ZOYA, ANNA, GLEB];

/// Boris and Dina are the mafia. Anna has named her suspects, and Boris his plan.
fn planned() -> Town {
    let mut town = dealt(Hosting::Pass, 8, &[BORIS, DINA], &[]);
    town.tap(Order([BORIS, VERA, GLEB])).tap(Seen).tap(Order(PLAN)).tap(Seen);
    town
}

fn plan_of(town: &Town, seat: Seat) -> Option<[Seat; 3]> {
    town.view(Viewer::Seat(seat)).plan
}

#[test]
fn the_first_mafioso_orders_three_victims_and_only_the_clan_is_shown_them() {
    let mut town = planned();
    assert_eq!(plan_of(&town, DINA), Some(PLAN), "before her own turn");
    town.see_cards().tap(Next).tap(Next).execute(ILYA).dusk();
    assert_eq!([BORIS, DINA, ANNA].map(|seat| plan_of(&town, seat)), [Some(PLAN), Some(PLAN), None]);
    assert_eq!(town.view(Viewer::Seat(ANNA)).orders, [(ANNA, [BORIS, VERA, GLEB])]);
    assert_eq!((town.view(Viewer::Table).plan, town.view(Viewer::Table).orders), (None, vec![]));
}

#[test]
fn everybody_orders_three_different_other_players_before_handing_on() {
    let mut town = dealt(Hosting::Pass, 8, &[BORIS, DINA], &[]);
    town.leave(ILYA);
    while let Some(seat) = town.passed_to() {
        let [Order([first, second, third])] = Mafia::actions(&town.view(Viewer::Seat(seat)))[..] else { panic!() };
        assert_eq!(town.refusal(Seen), NotNow);
        for wrong in [seat, first, ILYA] {
            assert_eq!(town.refusal(Order([first, second, wrong])), NotThem);
        }
        assert_eq!(town.tap(Order([first, second, third])).refusal(Order([first, second, third])), NotNow);
        assert!(!town.can_undo());
        town.tap(Seen);
    }
}

#[test]
fn the_plan_binds_nobody() {
    let mut town = planned();
    town.see_cards().tap(Next);
    assert_eq!(town.night(&[]).news(), []);
    assert_eq!(town.night(&[(BORIS, VERA), (DINA, VERA)]).news(), [Event::Killed(VERA)]);
}

#[test]
fn mafia_who_follow_the_plan_kill_every_night() {
    let mut town = planned();
    town.see_cards().tap(Next);
    for victim in PLAN {
        let living = town.board().living;
        let next = |by| (by, plan_of(&town, by).unwrap().into_iter().find(|&seat| living.contains(seat)).unwrap());
        let shots = [BORIS, DINA].map(next);
        assert_eq!(town.night(&shots).news(), [Event::Killed(victim)]);
    }
}

#[test]
fn if_the_first_mafioso_leaves_before_their_turn_the_next_one_plans() {
    let mut town = dealt(Hosting::Pass, 8, &[ANNA, BORIS], &[]);
    assert_eq!(plan_of(town.leave(ANNA).tap(Order([GLEB, VERA, DINA])), BORIS), Some([GLEB, VERA, DINA]));
}

#[test]
fn mafia_who_meet_order_nothing_unless_the_phone_goes_quiet() {
    for way in [Hosting::Middle, Hosting::Host] {
        assert_eq!(plan_of(&town(way), ANNA), None);
    }
    let mut town = dealt(Hosting::Middle, 8, &[ANNA, BORIS], &[]);
    assert_eq!(town.tap(Next).refusal(Order([GLEB, VERA, DINA])), NotNow);
    town.see_cards().tap(Quiet).tap(Order([GLEB, VERA, DINA]));
    assert_eq!(plan_of(&town, BORIS), Some([GLEB, VERA, DINA]));
}

#[test]
fn the_end_tells_the_plan_and_everybodys_suspects() {
    let mut town = planned();
    let story = town.see_cards().tap(Next).without(&[BORIS, DINA]).view(Viewer::Table);
    assert_eq!((story.plan, story.orders.len()), (Some(PLAN), 8));
}
