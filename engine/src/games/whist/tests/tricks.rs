//! Following suit, taking tricks, and the cards that play themselves.

use super::*;
use crate::HoldReason;

#[test]
fn a_player_follows_suit_if_able_and_otherwise_plays_anything() {
    let mut table = deal(&["9S 2C 3C", "2S AH 4C", "2H 2D 5C"], &[]);
    assert_eq!(table.refusal(BORIS, Play(card("2S"))), NotNow);
    assert_eq!(table.refusal(ANNA, Play(card("2S"))), NotInHand);
    assert_eq!(table.play("9S").refusal(BORIS, Play(card("AH"))), MustFollow(Spades));
    assert_eq!(Whist::actions(&table.play("2S").view_of(VERA)).len(), 3);
}

#[test]
fn the_highest_card_of_the_suit_led_takes_the_trick_and_its_winner_leads() {
    let mut table = deal(&["KS 2C", "AS 3C", "AD 4C"], &[]);
    assert_eq!((table.play("KS AS AD").tricks(), table.mover()), (vec![0, 1, 0], BORIS));
}

#[test]
fn the_highest_trump_beats_the_suit_led() {
    assert_eq!(deal(&["AS 2C", "2H 3C", "3H 4C"], &[]).play("AS 2H 3H").tricks(), [0, 0, 1]);
}

#[test]
fn a_trick_and_its_winner_stay_in_sight_through_the_next_and_after_the_deal() {
    let mut table = deal(&["KS 5C", "AS 3C", "AD 4C"], &[]);
    let last = |table: &Table| table.view().board.last.best(Some(Hearts));
    assert_eq!(last(table.play("KS AS AD 3C")), Some((BORIS, card("AS"))));
    assert_eq!(last(table.play("4C 5C")), Some((ANNA, card("5C"))));
    assert_eq!((table.view().board.phase, table.phone.next_step()), (Phase::Between, NextStep::People));
}

#[test]
fn last_cards_play_themselves() {
    let mut table = deal(&["KS 5C", "AS 3C", "AD 4C"], &[]);
    assert_eq!(table.play("KS AS AD").run(0).tricks(), [1, 1, 0]);
}

#[test]
fn an_only_card_waits_for_its_player_while_the_others_could_use_the_news() {
    let mut table = deal(&["KS 5C", "AS 3C", "2S 4C"], &[]);
    assert_eq!(table.play("KS").phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(BORIS)]));
    assert_eq!(table.play("AS").phone.next_step(), NextStep::Automatic, "nobody has a choice left in this deal");
}

#[test]
fn the_last_to_play_keeps_the_phone_on_taking_the_trick() {
    let mut table = deal(&["KS 5C 6C", "AS 3C 4C"], &[]);
    table.play("KS").phone.pick_up(Viewer::Seat(BORIS));
    table.phone.act(Play(card("AS"))).unwrap();
    assert_eq!(table.phone.hold_reason(), HoldReason::Asked);
}
