//! Rules 4 to 6: the discussion, nominations, last words, the vote and the record.

use super::*;

fn morning(way: Hosting) -> Office {
    office(way, &[Corrupt, Hr])
}

#[test]
fn the_discussion_lasts_three_minutes_unless_the_table_sets_another_time() {
    for way in WAYS {
        let mut office = morning(way);
        assert_eq!(office.tap(Next).time_left(), Some(3 * MINUTE));
        assert_eq!(office.wait().phase(), Phase::Nominations);
        assert_eq!(
            office_with(way, &[Corrupt], &[("talk-minutes", Number(10))]).tap(Next).time_left(),
            Some(10 * MINUTE)
        );
    }
}

#[test]
fn the_discussion_can_be_extended_or_cut_short_and_nominations_wait_for_it() {
    let mut office = morning(Hosting::Pass);
    assert_eq!(office.tap(Next).tap(Extend).time_left(), Some(4 * MINUTE));
    assert_eq!(office.refusal(Nominate { by: ANNA, nominee: VERA }), NotNow);
    assert_eq!(office.tap(Next).phase(), Phase::Nominations);
}

#[test]
fn the_day_is_entered_by_the_host_if_there_is_one_and_else_by_the_table() {
    for (way, clerk) in WAYS.into_iter().zip([Viewer::Table, Viewer::Table, Viewer::Host]) {
        let mut office = morning(way);
        assert_eq!(office.prompted(), Some(clerk));
        for other in [Viewer::Table, Viewer::Host, Viewer::Seat(ANNA)].into_iter().filter(|&other| other != clerk) {
            assert_eq!(office.refusal_to(other, Next), NotNow);
        }
    }
}

#[test]
fn a_player_nominates_once_a_day_somebody_else_who_is_present_and_not_yet_nominated() {
    let mut office = morning(Hosting::Pass);
    office.leave(LEV).discuss().tap(Nominate { by: ANNA, nominee: VERA });
    for (by, nominee) in [(ANNA, GLEB), (GLEB, GLEB), (GLEB, VERA), (GLEB, LEV), (LEV, GLEB)] {
        assert_eq!(office.refusal(Nominate { by, nominee }), BadNomination);
    }
}

#[test]
fn each_nominee_has_a_last_word_in_the_order_of_nomination_before_any_vote() {
    for way in WAYS {
        let mut office = morning(way);
        office.discuss().tap(Nominate { by: ANNA, nominee: LEV }).tap(Nominate { by: LEV, nominee: VERA });
        for speaker in [LEV, VERA] {
            assert_eq!(office.tap(Next).board().speaker(), Some(speaker));
            assert_eq!(office.refusal(Hands(ANNA.into())), NotNow);
        }
        assert_eq!(office.tap(Next).hands(&[ANNA]).latest(), Event::Voted { nominee: LEV, voters: ANNA.into() });
    }
}

#[test]
fn most_votes_is_dismissed_even_without_a_majority_and_their_card_is_shown() {
    for way in WAYS {
        let mut office = morning(way);
        office.put_up(&[BORIS, VERA]).hands(&[ANNA, LEV]).hands(&[BORIS]);
        assert_eq!((office.phase(), office.board().shown(BORIS)), (Phase::Verdict(BORIS), None));
        assert_eq!((office.tap(Next).latest(), office.board().shown(BORIS)), (Event::Dismissed(BORIS, Hr), Some(Hr)));
    }
}

#[test]
fn each_player_present_has_one_vote_and_the_vote_cant_be_skipped() {
    let mut office = morning(Hosting::Pass);
    office.leave(LEV).put_up(&[VERA, GLEB]).hands(&[ANNA]);
    assert_eq!([ANNA, LEV].map(|voter| office.refusal(Hands(voter.into()))), [NoVote; 2]);
    assert_eq!(office.refusal(Next), NotNow);
}

#[test]
fn the_count_stops_once_every_hand_has_been_raised() {
    assert_eq!(morning(Hosting::Pass).put_up(&[VERA, GLEB]).tap(Hands(SeatSet::all(10))).phase(), Phase::Verdict(VERA));
}

#[test]
fn a_tie_is_voted_once_more_among_the_tied_with_everybodys_vote_fresh() {
    for way in WAYS {
        let mut office = morning(way);
        office.put_up(&[VERA, GLEB, DINA]).hands(&[ANNA, BORIS]).hands(&[LEV]).hands(&[KIRA, ILYA]);
        assert_eq!(office.latest(), Event::Tie(seat_set(&[VERA, DINA])));
        assert_eq!(office.hands(&[]).hands(&[ANNA]).phase(), Phase::Verdict(DINA));
    }
}

#[test]
fn after_a_second_tie_nobody_is_dismissed() {
    let mut office = morning(Hosting::Pass);
    office.put_up(&[VERA, GLEB]).hands(&[ANNA]).hands(&[LEV]).hands(&[ANNA]).hands(&[LEV]);
    assert_eq!((office.latest(), office.phase()), (Event::NobodyDismissed, Phase::Evening));
}

#[test]
fn no_nominee_or_no_hand_raised_means_no_dismissal() {
    assert_eq!(morning(Hosting::Pass).put_up(&[]).news(), [Event::NobodyDismissed]);
    assert_eq!(morning(Hosting::Pass).put_up(&[VERA]).hands(&[]).latest(), Event::NobodyDismissed);
    assert_eq!(morning(Hosting::Pass).put_up(&[VERA, GLEB]).hands(&[]).hands(&[]).latest(), Event::NobodyDismissed);
}

#[test]
fn who_nominated_and_who_voted_stays_on_the_record_and_a_night_tells_cards_but_not_who_acted() {
    for way in WAYS {
        let mut office = morning(way);
        office.put_up(&[VERA]).hands(&[ANNA, LEV]).tap(Next).night(&[(Corrupt, BORIS), (Hr, LEV)]);
        let record = [
            Event::Night(1),
            Event::Morning(1),
            Event::Nominated { by: GLEB, nominee: VERA },
            Event::Voted { nominee: VERA, voters: seat_set(&[ANNA, LEV]) },
            Event::Dismissed(VERA, Employee),
            Event::Night(2),
            Event::Morning(2),
            Event::Dismissed(BORIS, Hr),
        ];
        assert_eq!((office.board().record, office.events()), (record.into(), record.into()));
        assert_eq!(office.view(Viewer::Table).deeds, []);
    }
}
