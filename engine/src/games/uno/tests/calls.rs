//! Calling the last card, and catching a silence.

use super::*;
use crate::{NextStep, Refused};

fn two_left() -> Position {
    Position::of(&["R1 G2", "R3 R4 R6", "G3 G4 G6"])
}

#[test]
fn a_caught_silence_costs_two_cards_and_play_goes_on() {
    let mut table = two_left().start();
    table.act(ANNA, lay("R1")).act_at_table(Catch);
    assert_eq!(table.counts(), [3, 3, 3]);
    assert_eq!(table.phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(BORIS)]));
}

#[test]
fn a_player_who_called_cannot_be_caught_and_a_false_catch_costs_nothing() {
    let mut table = two_left().start();
    assert_eq!(table.refusal(VERA, Catch), NobodyToCatch);
    assert_eq!(table.act(ANNA, lay_and_call("R1")).refusal(VERA, Catch), NobodyToCatch);
}

#[test]
fn a_late_call_counts_if_it_comes_before_the_catch() {
    let mut table = two_left().start();
    table.act(ANNA, lay("R1"));
    assert_eq!(table.refusal(ANNA, Catch), NobodyToCatch);
    assert_eq!(table.phone.act(Call), Ok(()), "it is done on the table");
    assert_eq!(table.refusal(VERA, Catch), NobodyToCatch);
}

#[test]
fn whoever_takes_their_seat_back_can_make_the_call_that_the_bot_let_go_by() {
    let mut table = two_left().start();
    assert_eq!(table.act(ANNA, lay("R1")).phone.referee_mut().apply(crate::Input::Leave(ANNA)), Ok(()));
    assert_eq!(table.run(0).phone.referee_mut().come_back(ANNA), Ok(()));
    assert_eq!(table.view().board.silence.unwrap().overlooked, [ANNA]);
    assert_eq!(table.phone.act(Call), Ok(()));
    assert_eq!(table.refusal(VERA, Catch), NobodyToCatch);
}

#[test]
fn there_is_no_calling_early() {
    let mut table = Position::of(&["R1 G2 G3", "R3"]).start();
    assert_eq!(table.refusal(ANNA, lay_and_call("R1")), NoCallDue);
    assert_eq!(table.refusal(ANNA, Call), NoCallDue);
}

#[test]
fn the_catch_is_open_until_the_next_player_has_acted() {
    assert_eq!(two_left().start().act(ANNA, lay("R1")).wait().act(VERA, Catch).counts()[0], 3);
    for action in [lay("R3"), Draw] {
        let mut table = two_left().start();
        assert_eq!(table.act(ANNA, lay("R1")).wait().act(BORIS, action).refusal(VERA, Catch), NobodyToCatch);
        assert_eq!(table.counts()[0], 1);
    }
}

#[test]
fn called_or_not_the_table_is_shown_for_a_while_before_anybody_plays_on() {
    let pause = |action| {
        let mut table = Position::of(&["RS G2", "R3 R4"]).start();
        table.phone.pick_up(Viewer::Seat(ANNA));
        table.phone.act(action).unwrap();
        assert_eq!(table.phone.hold_reason(), HoldReason::Done, "though she moves next");
        assert_eq!((table.phone.hand_off(), table.refusal(ANNA, Draw)), (HandOff::Turn(vec![]), NotNow));
        assert!(table.phone.clock_runs());
        let deadline = table.referee().waiting().deadline();
        table.wait().act(ANNA, Draw);
        deadline
    };
    assert_eq!(pause(lay("RS")), pause(lay_and_call("RS")));
}

#[test]
fn the_automatic_call_is_never_caught_and_makes_no_pause() {
    let mut table = two_left().with("calling", OptionValue::word("automatic")).start();
    assert_eq!(table.act(ANNA, lay("R1")).refusal(VERA, Catch), NobodyToCatch);
    assert!(table.act(BORIS, lay("R3")).told(Viewer::Table).contains(&Event::Called(ANNA)));
}

#[test]
fn when_calls_are_made_aloud_a_catch_asks_the_table_whether_it_was_said() {
    for (said, cards) in [(true, 1), (false, 3)] {
        let mut table = two_left().with("calling", OptionValue::word("aloud")).start();
        assert_eq!(table.act(ANNA, lay("R1")).wait().refusal(ANNA, Call), NoCallDue);
        assert_eq!(table.act_at_table(Catch).refusal(BORIS, Draw), NotNow);
        assert_eq!(table.act_at_table(Verdict { said }).counts()[0], cards);
        assert_eq!(table.referee().can_undo(), said, "a drawn card is final");
    }
}

#[test]
fn bots_look_only_after_the_pause_and_only_once_even_over_a_reload() {
    let mut table = two_left().bot(VERA, Level::Plain).start();
    assert_eq!(table.act(ANNA, lay("R1")).phone.next_step(), NextStep::People);
    assert_eq!(table.wait().phone.next_step(), NextStep::Bot(VERA));
    table.phone.answer(VERA, Overlook).unwrap();
    let reloaded = crate::Referee::<Uno>::load(&table.referee().save()).unwrap();
    assert_eq!(crate::Phone::new(reloaded).next_step(), NextStep::People);
}

#[test]
fn a_bot_gets_its_look_before_another_bot_plays_on() {
    let mut table = two_left().bot(BORIS, Level::Plain).bot(VERA, Level::Plain).start();
    table.act(ANNA, lay("R1")).wait().act(BORIS, Overlook);
    assert_eq!(table.phone.next_step(), NextStep::Bot(VERA));
}

#[test]
fn a_lone_person_catches_a_bot_from_their_own_screen_and_nobody_calls_for_a_bot() {
    let mut table = two_left().bot(ANNA, Level::Plain).bot(VERA, Level::Plain).start();
    table.act(ANNA, lay("R1"));
    assert_eq!(table.phone.act_as(ANNA, Call), Err(Refused::Unasked));
    table.phone.pick_up(Viewer::Seat(BORIS));
    assert_eq!(table.phone.hold_reason(), HoldReason::Standby, "nothing prompts him");
    assert_eq!(table.phone.act(Catch), Ok(()));
    assert_eq!(table.counts()[0], 3);
}
