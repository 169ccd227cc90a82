//! Rules 1 and 2: how many mafia, the deal and the first night.

use super::*;
use crate::games::mafia::View;
use crate::{BadSetup, Happening, Referee};

const DEALS: usize = 10_000;

/// The mafia of a real deal, as the players' own cards have it.
fn mafia_of(seats: usize, changes: Changes, seed: usize) -> SeatSet {
    let referee = Referee::<Mafia>::new(setup::<Mafia>(Hosting::Pass, seats, changes), seed as u64).unwrap();
    Seat::all(seats).filter(|&seat| referee.view(Viewer::Seat(seat)).card.unwrap().mafia).collect()
}

/// Whether each seat is mafia as often as it should be, and whether each pair is.
fn fairness(deals: &[SeatSet], seats: usize) -> (bool, bool) {
    let (mafia, all) = (deals[0].len() as f64, seats as f64);
    let times = |group: SeatSet| deals.iter().filter(|deal| deal.covers(group)).count();
    let mut pairs = Seat::all(seats).flat_map(|one| Seat::all(one.index()).map(move |other| seat_set(&[one, other])));
    (
        Seat::all(seats).all(|seat| is_likely(times(seat.into()), deals.len(), mafia / all)),
        pairs.all(|pair| is_likely(times(pair), deals.len(), mafia / all * (mafia - 1.0) / (all - 1.0))),
    )
}

#[test]
fn two_mafia_for_up_to_ten_players_and_one_more_for_each_further_five() {
    for (sizes, mafia) in [(7..=10, 2), (11..=15, 3), (16..=20, 4), (21..=25, 5), (26..=30, 6)] {
        for seats in sizes {
            assert_eq!(mafia_of(seats, &[], 0).len(), mafia, "{seats} players");
        }
    }
}

#[test]
fn the_host_is_not_counted_and_the_table_is_told_the_number() {
    for way in WAYS {
        let board = Referee::<Mafia>::new(setup::<Mafia>(way, 10, &[]), 0).unwrap().view(Viewer::Table).board;
        assert_eq!((board.hosting, board.living.len(), board.dealt), (way, 10, Some(2)));
    }
}

#[test]
fn the_table_may_set_any_number_of_mafia_under_half() {
    let count = |mafia| [("count", OptionValue::Number(mafia))];
    assert_eq!([1, 3].map(|mafia| mafia_of(8, &count(mafia), 0).len()), [1, 3]);
    let half = Referee::<Mafia>::new(setup::<Mafia>(Hosting::Pass, 8, &count(4)), 0);
    assert_eq!(half.err(), Some(BadSetup::Misfit("too-many")));
}

#[test]
fn a_secret_number_is_the_usual_one_or_one_more_or_fewer_with_equal_chances() {
    let secret = [("count", OptionValue::word("secret"))];
    let counts: Vec<usize> = (0..DEALS).map(|seed| mafia_of(12, &secret, seed).len()).collect();
    let times = [2, 3, 4].map(|mafia| counts.iter().filter(|&&count| count == mafia).count());
    assert_eq!(times.iter().sum::<usize>(), DEALS);
    assert!(times.iter().all(|&times| is_likely(times, DEALS, 1.0 / 3.0)), "{times:?}");
}

#[test]
fn each_seat_and_each_pair_is_mafia_as_often_as_chance_says() {
    for seats in [7, 12, 20] {
        let deals: Vec<SeatSet> = (0..DEALS).map(|seed| mafia_of(seats, &[], seed)).collect();
        assert_eq!(fairness(&deals, seats), (true, true), "{seats} players");
    }
}

#[test]
fn the_fairness_check_catches_a_favoured_seat_and_mafia_who_sit_together() {
    let biased = |bend: fn(usize, SeatSet) -> SeatSet| {
        let deals: Vec<SeatSet> = (0..DEALS).map(|seed| bend(seed, mafia_of(7, &[], seed))).collect();
        fairness(&deals, 7)
    };
    let (seats_are_fair, _) =
        biased(|seed, fair| if seed % 20 == 0 { seat_set(&[ANNA, Seat(1 + (seed / 20 % 6) as u8)]) } else { fair });
    assert!(!seats_are_fair, "Anna is put in one deal in twenty");

    let neighbours = |seed, fair| if seed % 10 == 0 { Seat((seed % 7) as u8).lap(7).take(2).collect() } else { fair };
    assert_eq!(biased(neighbours), (true, false), "one deal in ten is of neighbours");
}

#[test]
fn the_cards_go_round_in_seat_order_and_need_only_be_handed_on() {
    for way in WAYS {
        assert_eq!(dealt(way, 7, &[ANNA], &[]).see_cards().route(), [ANNA, BORIS, VERA, GLEB, DINA, EGOR, ZOYA]);
    }
    let mut town = dealt(Hosting::Pass, 7, &[ANNA], &[]);
    assert_eq!(town.refusal_to(Viewer::Seat(BORIS), Seen), NotNow);
    assert_eq!(town.refusal_to(Viewer::Table, Next), NotNow);
}

#[test]
fn a_player_may_look_at_their_card_again_and_the_table_sees_that_they_did() {
    let mut town = town(Hosting::Pass);
    assert!(town.phone.pick_up(Viewer::Seat(BORIS)) && town.card(BORIS).mafia);
    assert_eq!(town.referee().history(Viewer::Table).last(), Some(&Happening::Looked(BORIS)));
}

#[test]
fn nobody_dies_on_the_first_night() {
    for way in WAYS {
        assert_eq!(town(way).events(), [Event::Night(1), Event::Morning(1)]);
    }
}

#[test]
fn on_a_passed_phone_the_card_names_the_other_mafia_instead_of_a_meeting() {
    let mut town = dealt(Hosting::Pass, 8, &[ANNA, VERA, EGOR], &[]);
    assert_eq!(town.card(VERA), Card { mafia: true, allies: seat_set(&[ANNA, EGOR]) });
    assert_eq!(town.card(BORIS), Card { mafia: false, allies: SeatSet::NONE });
    assert_eq!(town.see_cards().tap(Next).phase(), Phase::Morning);
}

#[test]
fn in_the_middle_the_phone_times_the_meeting_and_nobody_touches_it() {
    let mut town = dealt(Hosting::Middle, 8, &[ANNA, BORIS], &[]);
    assert_eq!(town.card(ANNA), Card { mafia: true, allies: SeatSet::NONE });
    town.see_cards().tap(Next);
    for length in [6_000, 45_000, 6_000] {
        assert_eq!((town.prompted(), town.time_left(), town.phone.clock_runs()), (None, Some(length), true));
        assert_eq!(town.refusal(Next), NotNow);
        town.wait();
    }
    assert_eq!(town.phase(), Phase::Morning);
}

#[test]
fn after_the_meeting_the_card_names_the_partners_in_every_way() {
    for way in WAYS {
        assert_eq!(
            [ANNA, BORIS, VERA].map(|seat| town(way).card(seat).allies),
            [BORIS.into(), ANNA.into(), SeatSet::NONE]
        );
    }
}

#[test]
fn the_table_is_told_for_good_whenever_the_hosts_screen_or_its_roles_are_opened() {
    let mut town = town(Hosting::Host);
    let latest = |town: &Town| town.referee().history(Viewer::Table).last().cloned();
    assert!(town.tap(Propose(VERA)).phone.pick_up(Viewer::Host));
    assert_eq!(latest(town.undo()), Some(Happening::HostLooked));
    for times in [1, 2] {
        let seen = town.tap(ShowRoles).events().into_iter().filter(|&event| event == Event::RolesSeen).count();
        assert_eq!((seen, town.can_undo()), (times, false));
    }
}

#[test]
fn an_interrupted_meeting_is_called_again_in_full() {
    let mut town = dealt(Hosting::Middle, 8, &[ANNA, BORIS], &[]);
    town.see_cards().tap(Next).wait().pass_time(30_000).act(Viewer::Table, Again);
    assert_eq!([town.time_left(), town.wait().time_left()], [Some(6_000), Some(45_000)]);
}

#[test]
fn a_phone_that_cant_be_heard_is_passed_instead_before_or_after_the_cards() {
    for cards_were_seen in [false, true] {
        let mut town = dealt(Hosting::Middle, 8, &[ANNA, BORIS], &[]);
        if cards_were_seen {
            town.see_cards();
        }
        assert_eq!(town.tap(Quiet).passed_to(), Some(ANNA));
        assert_eq!(town.card(ANNA).allies, BORIS.into());
        assert_eq!(town.see_cards().tap(Next).phase(), Phase::Morning);
    }
}

#[test]
fn a_host_leads_the_meeting_which_is_timed_and_may_be_cut_short() {
    let mut town = dealt(Hosting::Host, 8, &[ANNA, BORIS], &[]);
    assert_eq!(town.see_cards().tap(Next).time_left(), None);
    assert_eq!((town.tap(Next).time_left(), town.prompted()), (Some(45_000), Some(Viewer::Host)));
    assert_eq!(town.tap(Next).tap(Next).phase(), Phase::Morning);
}

#[test]
fn a_host_is_not_shown_the_roles_until_they_ask() {
    let mut town = town(Hosting::Host);
    assert_eq!(town.view(Viewer::Host).mafia, None);
    assert_eq!(town.refusal_to(Viewer::Table, ShowRoles), NotNow);
    assert_eq!(town.tap(ShowRoles).view(Viewer::Host).mafia, Some(seat_set(&[ANNA, BORIS])));
    assert!(matches!(town.view(Viewer::Table), View { mafia: None, card: None, .. }));
}

#[test]
fn without_a_host_nobody_can_ask_for_the_roles() {
    for way in UNHOSTED {
        assert_eq!([Viewer::Table, Viewer::Host].map(|by| town(way).refusal_to(by, ShowRoles)), [NotNow; 2]);
    }
}
