//! What needs the phone, and what is done on the table.

use super::*;
use crate::{HandOff, HoldReason, Level, NextStep};

#[test]
fn a_doubt_and_its_card_need_no_hand_off() {
    let mut table = table(&["8S 9S 6S", "8H", "9H"]);
    assert_eq!(table.open("8S 9S").phone.act(Doubt), Ok(()));
    assert_eq!(table.phone.hand_off(), HandOff::Turn(vec![]));
    assert_eq!(table.phone.act(Turn(Spot(ANNA, 1))), Ok(()));
    assert_eq!(table.run(0).hand(ANNA).len(), 3);
}

#[test]
fn a_player_who_doubts_after_a_look_lays_the_phone_down_to_pick() {
    let mut table = table(&["8S 9S 6S", "8H", "9H"]);
    assert!(table.open("8S 9S").phone.pick_up(Viewer::Seat(BORIS)));
    assert_eq!((table.phone.act(Doubt), table.phone.hold_reason()), (Ok(()), HoldReason::Done));
}

#[test]
fn a_lone_person_picks_on_their_own_screen() {
    let mut setup = people(3, &[]);
    (setup.players[0], setup.players[2]) = (Player::bot(Level::Plain), Player::bot(Level::Plain));
    let mut table = seated(setup, &["8S 9S 6S", "8H", "9H"]);
    assert!(table.open("8S 9S").phone.pick_up(Viewer::Seat(BORIS)));
    assert_eq!((table.phone.act(Doubt), table.phone.hold_reason()), (Ok(()), HoldReason::Asked));
}

#[test]
fn the_only_card_that_can_be_turned_turns_itself() {
    let mut table = table(&["8S 6S", "8H", "9H"]);
    assert_eq!(table.open("8S").act(BORIS, Doubt).run(0).board().settled.unwrap().taker, Some(ANNA));
}

#[test]
fn an_empty_hand_is_never_handed_the_phone() {
    let mut table = with(&["passing"], &["8S", "8H", "9H 9C"]);
    table.open("8S").pass().believe("9H");
    assert_eq!((table.phone.next_step(), table.phone.hand_off()), (NextStep::People, HandOff::Turn(vec![])));

    let mut table = with(&["no-showdown"], &["8S", "8H 8C", "9H 9C"]);
    assert_eq!(table.open("8S").believe("8H").believe("9H").run(0).board().phase, Phase::Pick, "it can only doubt");
}

#[test]
fn a_doubt_stands_and_only_a_pass_can_be_taken_back() {
    let mut table = with(&["passing"], &["8S 9S 6S", "8H", "9H"]);
    assert!(!table.open("8S 9S").phone.undo());
    assert!(table.pass().phone.undo());
    assert!(!table.act(BORIS, Doubt).phone.undo());
}

#[test]
fn only_the_taker_learns_what_was_in_the_pile() {
    let mut table = table(&["8S 9S 6S", "8H", "9H"]);
    let got = Event::Got { cards: cards("8S 9S") };
    assert!(table.open("8S 9S").doubt(ANNA).told(Viewer::Seat(ANNA)).contains(&got));
    assert!(!table.told(Viewer::Seat(BORIS)).contains(&got));
}
