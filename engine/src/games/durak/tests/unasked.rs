//! Moves that play themselves, and the one that can be taken back.

use super::*;
use crate::NextStep;

#[test]
fn a_last_card_leads_itself() {
    assert_eq!(Position::of(&["7S 7C", "8S"]).start().phone.next_step(), NextStep::People);
    let mut table = Position::of(&["7S", "8S"]).start();
    assert_eq!(table.phone.advance(), Ok(()));
    assert_eq!(table.board().bout.cards(), cards("7S"));
}

#[test]
fn a_card_that_no_hand_could_beat_is_taken_without_asking() {
    let mut table = Position::of(&["AH 6C", "8S 9S"]).start();
    assert_eq!(table.lead("AH").phone.advance(), Ok(()));
    assert!(table.board().bout.taking);

    let mut table = Position::of(&["KH 6C", "8S 9S"]).stock("AH").start();
    assert_eq!(table.lead("KH").phone.next_step(), NextStep::Automatic, "the ace lies face up under the stock");
}

#[test]
fn a_defender_whose_own_hand_leaves_no_choice_is_still_asked() {
    let next_step = |position: Position, led| position.start().lead(led).phone.next_step();
    assert_eq!(next_step(Position::of(&["KH 6C", "8S 9S"]), "KH"), NextStep::People);
    assert_eq!(next_step(Position::of(&["AH 6C 6D", "8S 9S"]).preset("transfer"), "AH"), NextStep::People);
    assert_eq!(next_step(Position::of(&["AH 6C", "8S 9S"]).preset("jokers"), "AH"), NextStep::People);
}

#[test]
fn a_bout_that_nobody_could_add_to_clears_itself() {
    let mut table = Position::of(&["7S 7C 7D 7H 6C", "8S 9S 10S JS QS"]).start();
    assert_eq!(table.lead("7S 7C 7D 7H").take().phone.advance(), Ok(()));
    assert_eq!(table.hand(BORIS).len(), 9);
}

#[test]
fn a_take_can_be_undone_whether_made_in_private_or_on_the_table() {
    for by in [Viewer::Seat(BORIS), Viewer::Table] {
        let mut table = Position::of(&["7S 6C", "8S 9S"]).start();
        let before = (table.lead("7S").board(), table.events());
        assert!(table.act(by, Take).phone.undo());
        assert_eq!((table.board(), table.events()), before);
        assert!(!table.phone.undo(), "the lead is final");
    }
}

#[test]
fn every_other_move_is_final_and_so_is_a_take_that_was_answered() {
    let led = || {
        let mut table = Position::of(&["7S 7D 6C 6D", "7H 8S 9S", "6S 10S"]).preset("transfer").stock("6H").start();
        table.lead("7S");
        table
    };
    assert!(!led().phone.undo());
    assert!(!led().beat("8S", "7S").phone.undo());
    assert!(!led().transfer("7H").phone.undo());
    assert!(!led().defend(ShowTrump(card("7H"))).phone.undo());
    assert!(!led().take().throw_in(ANNA, "7D").phone.undo());
    assert!(!led().take().play(ANNA, Pass).phone.undo());
}
