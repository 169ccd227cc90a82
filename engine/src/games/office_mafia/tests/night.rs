//! Rules 2 and 3: the introductions, the calls, and the phone's way round.

use super::*;

const ORDER: [Role; 10] = [Corrupt, Raider, Intern, Commercial, Hr, Security, Director, Kickback, Head, Contractor];
const TWO_CLANS: &[Role] = &[Corrupt, Kickback, Raider, Raider];

#[test]
fn the_first_night_is_introductions_only() {
    for way in WAYS {
        let mut office = dealt(way, &ORDER, &[]);
        let asked = office.follow(&[(Intern, ANNA)]);
        assert!(asked.iter().all(|ask| [Intern, Employee].contains(&ask.duty)), "{asked:?}");
        assert_eq!(office.events(), [Event::Night(1), Event::Morning(1)]);
    }
}

#[test]
fn each_clan_meets_and_doesnt_learn_the_other() {
    for way in WAYS {
        let office = office(way, TWO_CLANS);
        let allies = [ANNA, BORIS, VERA, DINA].map(|seat| office.card(seat).allies);
        assert_eq!(allies, [BORIS.into(), ANNA.into(), GLEB.into(), SeatSet::NONE]);
    }
}

#[test]
fn on_a_passed_phone_the_first_night_is_folded_into_the_deal() {
    let mut office = dealt(Hosting::Pass, TWO_CLANS, &[]);
    assert_eq!(office.card(ANNA).allies, BORIS.into());
    for seat in Seat::all(10) {
        office.act(Viewer::Seat(seat), Seen);
    }
    assert_eq!(office.tap(Next).phase(), Phase::Morning);
    assert_eq!(dealt(Hosting::Middle, TWO_CLANS, &[]).card(ANNA).allies, SeatSet::NONE);
}

#[test]
fn roles_are_called_in_their_order_on_the_first_night_and_after() {
    let mut backwards = ORDER;
    backwards.reverse();
    let plan = &[(Corrupt, ANNA), (Raider, ANNA), (Commercial, ANNA), (Commercial, BORIS)];
    for way in [Hosting::Middle, Hosting::Host] {
        let mut office = dealt(way, &backwards, &[]);
        for calls in [office.calls(&[(Intern, BORIS)]), office.dusk().calls(plan)] {
            assert_eq!(calls.iter().map(|&(role, _)| role).collect::<Vec<_>>(), ORDER);
        }
    }
}

#[test]
fn only_roles_that_were_dealt_are_called_and_a_lone_kickback_man_is_a_clan_too() {
    let calls = office(Hosting::Middle, &[Kickback, Hr]).dusk().calls(&[(Corrupt, LEV)]);
    assert_eq!(calls, [Corrupt, Hr, Kickback].map(|role| (role, Some(22_000))));
}

#[test]
fn in_the_middle_a_call_runs_its_time_whether_or_not_anybody_picks() {
    let mut office = office(Hosting::Middle, &[Corrupt, Security]);
    assert_eq!(office.dusk().prompted(), None, "all eyes are closed");
    office.until(Security, &[(Corrupt, LEV)]);
    assert!(office.phone.clock_runs(), "though the phone lies untouched");
    assert_eq!(office.pass_time(5_000).tap(Pick(vec![Some(ANNA)])).time_left(), Some(17_000));
    assert_eq!([office.refusal(Pick(vec![Some(VERA)])), office.refusal_to(Viewer::Table, Next)], [NotNow; 2]);
}

#[test]
fn if_time_runs_out_the_lot_picks_for_the_intern_and_a_clan_and_nobody_else() {
    let mut office = dealt(Hosting::Middle, &[Corrupt, Intern, Director], &[]);
    office.until(Intern, &[]).wait().follow(&[]);
    assert_eq!(office.view(Viewer::Seat(BORIS)).deeds.len(), 1);
    office.dusk();
    while office.phase() != Phase::Morning {
        office.wait();
    }
    assert!(matches!(office.news()[..], [Event::Dismissed(seat, _)] if seat != ANNA));
    assert_eq!(office.view(Viewer::Seat(VERA)).deeds, []);
}

#[test]
fn a_name_that_is_ticked_when_time_runs_out_counts_and_the_table_sees_no_sign_of_it() {
    let mut office = office(Hosting::Middle, &[Corrupt, Security]);
    let observations = office.dusk().until(Corrupt, &[]).observations.len();
    assert_eq!(office.refusal(Tick(vec![Some(ANNA)])), NotThem(Corrupt));
    office.tap(Tick(vec![Some(KIRA)])).tap(Tick(vec![Some(LEV)]));
    assert_eq!((office.observations.len(), office.view(Viewer::Table).ticked), (observations, vec![]));

    office.act(Viewer::Table, Again).wait();
    assert_eq!(office.view(Viewer::Host).ticked, [Some(LEV)], "it outlasts an interruption");
    assert_eq!(office.wait().wait().view(Viewer::Host).ticked, [], "the next role doesn't see it");
    office.tap(Tick(vec![Some(ANNA)])).wait().wait();
    assert_eq!((office.news(), office.answers(BORIS)), (vec![Event::Dismissed(LEV, Employee)], vec![true]));
}

#[test]
fn the_lot_picks_if_whoever_was_ticked_has_left() {
    let mut office = office(Hosting::Middle, &[Corrupt]);
    office.dusk().until(Corrupt, &[]).tap(Tick(vec![Some(LEV)])).leave(LEV);
    assert_eq!(office.view(Viewer::Host).ticked, []);
    office.wait().wait();
    assert!(matches!(office.news()[..], [Event::Dismissed(seat, _)] if seat != LEV));
}

#[test]
fn answering_the_phones_call_isnt_announced_as_opening_a_hosts_screen_is() {
    for (way, told) in [(Hosting::Middle, 0), (Hosting::Host, 1)] {
        let mut office = office(way, &[Corrupt]);
        let before = office.dusk().until(Corrupt, &[]).referee().told(Viewer::Table);
        assert!(office.phone.pick_up(Viewer::Host));
        assert_eq!(office.referee().told(Viewer::Table) - before, told);
    }
    assert_eq!(office(Hosting::Host, &[Corrupt]).tap(ShowRoles).latest(), Event::RolesSeen);
}

#[test]
fn a_card_says_when_its_ability_is_spent_even_in_the_interns_hands() {
    let mut office = mentored(Hosting::Pass, &[Corrupt, Director, Intern, Contractor], BORIS);
    let spent = |office: &Office| [BORIS, VERA, GLEB].map(|seat| office.card(seat).spent);
    assert_eq!(spent(&office), [false; 3]);
    assert_eq!(spent(office.night(&[(Corrupt, BORIS), (Director, LEV), (Contractor, ZOYA)])), [true, false, true]);
    assert_eq!(spent(office.dusk()), [true; 3]);
}

#[test]
fn a_clans_pick_is_open_until_its_last_member_has_picked_and_may_not_be_that_members_own() {
    let mut office = office(Hosting::Pass, &[Employee, Corrupt, Corrupt, Corrupt]);
    office.dusk();
    for (seat, pick, is_open) in [(BORIS, LEV, true), (VERA, LEV, true), (GLEB, KIRA, false)] {
        assert_eq!(
            office.tap(Pick(vec![Some(pick)])).view(Viewer::Seat(seat)).clan_pick(),
            Some((LEV.into(), is_open))
        );
        office.tap(Seen);
    }
    assert_eq!(office.view(Viewer::Seat(DINA)).clan_pick(), None);
}

#[test]
fn anybody_can_count_what_is_left_of_a_clan() {
    let mut office = office(Hosting::Pass, TWO_CLANS);
    assert_eq!([Corrupt, Raider].map(|clan| office.board().members(clan)), [2, 2]);
    assert_eq!(office.vote_out(BORIS).board().members(Corrupt), 1);
}

#[test]
fn an_interrupted_call_is_made_again_in_full_with_the_same_answer_and_no_second_pick() {
    let mut office = office(Hosting::Middle, &[Corrupt, Security]);
    office.dusk().until(Security, &[(Corrupt, LEV)]).tap(Pick(vec![Some(ANNA)])).pass_time(9_000);
    assert_eq!(office.act(Viewer::Table, Again).view(Viewer::Host).deeds, []);
    assert_eq!((office.wait().board().called(), office.time_left()), (Some(Security), Some(22_000)));
    assert_eq!((office.view(Viewer::Host).deeds[0].answer, office.asks()), (Some(true), vec![]));
}

#[test]
fn a_phone_that_cant_be_heard_is_passed_instead_from_the_start_or_from_any_evening() {
    let mut at_once = dealt(Hosting::Middle, TWO_CLANS, &[]);
    assert_eq!((at_once.tap(Quiet).passed_to(), at_once.card(ANNA).allies), (Some(ANNA), BORIS.into()));
    let mut later = office(Hosting::Middle, TWO_CLANS);
    assert_eq!(later.put_up(&[]).tap(Quiet).dusk().passed_to(), Some(BORIS));
}

#[test]
fn a_host_isnt_timed_cant_skip_a_pick_and_is_shown_the_answer_to_pass_on() {
    let mut office = office(Hosting::Host, &[Corrupt, Security]);
    office.dusk().until(Corrupt, &[]);
    assert_eq!((office.time_left(), office.refusal(Next)), (None, NotNow));
    assert_eq!(office.tap(Pick(vec![Some(LEV)])).board().called(), Some(Security));
    assert_eq!(office.tap(Pick(vec![Some(ANNA)])).view(Viewer::Host).deeds[0].answer, Some(true));
    assert_eq!(office.tap(Next).view(Viewer::Host).deeds, []);
}

#[test]
fn a_passed_phone_goes_once_round_those_present_starting_one_seat_later_each_night() {
    let mut office = office(Hosting::Pass, &[Corrupt]);
    office.without(&[GLEB, ILYA]).route();
    assert_eq!(office.night(&[(Corrupt, LEV)]).route(), [BORIS, VERA, DINA, EGOR, ZOYA, KIRA, LEV, ANNA]);
    assert_eq!(office.night(&[(Corrupt, KIRA)]).route(), [VERA, DINA, EGOR, ZOYA, KIRA, ANNA, BORIS]);
    assert_eq!(office.night(&[(Corrupt, ZOYA)]).route(), [DINA, EGOR, ZOYA, ANNA, BORIS, VERA]);
}

#[test]
fn only_the_player_whose_turn_it_is_picks_once_before_handing_on() {
    let mut office = office(Hosting::Pass, &[Corrupt, Security]);
    assert_eq!(office.dusk().refusal_to(Viewer::Seat(ANNA), Pick(vec![Some(LEV)])), NotNow);
    assert_eq!([office.refusal(Seen), office.refusal(Pick(vec![Some(ANNA), Some(LEV)]))], [NotNow; 2]);
    assert_eq!(office.tap(Pick(vec![Some(ANNA)])).refusal(Pick(vec![Some(LEV)])), NotNow);
}
