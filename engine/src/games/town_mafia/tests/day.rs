//! The day, and the options that change it.

use super::*;

#[test]
fn most_votes_put_a_nominee_out_and_their_role_is_shown() {
    for way in WAYS {
        let mut town = town(way, &[Mafioso, Doctor]);
        town.put_up(&[BORIS, GLEB]).hands(&[ANNA, VERA]).hands(&[BORIS]).tap(Next);
        assert_eq!((town.latest(), town.board().shown(BORIS)), (Dismissed(BORIS, Doctor), Some(Doctor)));
    }
}

#[test]
fn a_tie_is_voted_once_more_and_then_nobody_goes() {
    let mut town = town(Hosting::Pass, &[Mafioso]);
    town.put_up(&[BORIS, GLEB]).hands(&[ANNA]).hands(&[VERA]).hands(&[ANNA]).hands(&[VERA]);
    assert_eq!((town.latest(), town.board().present), (Event::NobodyDismissed, SeatSet::all(10)));
}

#[test]
fn the_doctor_doesnt_save_anybody_from_the_vote() {
    let mut town = town(Hosting::Pass, &[Mafioso, Doctor]);
    assert_eq!(town.night(&[(Mafioso, LEV), (Doctor, LEV)]).vote_out(LEV).latest(), Dismissed(LEV, Citizen));
}

#[test]
fn the_talk_lasts_three_minutes_or_as_long_as_set_up_says() {
    let talk = |changes: Changes| town_with(Hosting::Pass, &[Mafioso], changes).tap(Next).time_left();
    assert_eq!([talk(&[]), talk(&[("talk-minutes", Number(5))])], [Some(3 * MINUTE), Some(5 * MINUTE)]);
}

#[test]
fn with_no_timer_the_talk_lasts_until_the_table_ends_it() {
    let mut town = town_with(Hosting::Pass, &[Mafioso], &[("talk-minutes", OptionValue::word("off"))]);
    assert_eq!((town.tap(Next).time_left(), town.refusal(Extend)), (None, NotNow));
    assert_eq!(town.tap(Next).phase(), Phase::Nominations);
}

#[test]
fn with_secret_roles_no_card_is_shown_until_the_end() {
    for way in WAYS {
        let mut town = town_with(way, &[Mafioso, Doctor, Detective], SECRET);
        assert_eq!(town.vote_out(BORIS).latest(), Event::DismissedUnseen(BORIS));
        assert_eq!(town.night(&[(Mafioso, VERA)]).news(), [Event::DismissedUnseen(VERA)]);
        assert_eq!((town.board().shown(VERA), town.view(Viewer::Table).roles), (None, vec![]));
        assert_eq!(town.vote_out(ANNA).tap(Next).view(Viewer::Table).roles[..3], [Mafioso, Doctor, Detective]);
    }
}
