//! Throwing in on one phone: who is listed, standing orders, and priority.

use super::*;
use crate::games::durak::Order;
use crate::{HandOff, HoldReason, NextStep};

/// Anna's seven is beaten by an eight, and all three who may throw in have something to throw.
const ALL_CAN: [&str; 4] = ["7S 7C AC", "8S 9C 9D 10C 10D", "7D AD", "8D AS"];

fn window(position: Position) -> Table {
    let mut table = position.start();
    table.lead("7S").beat("8S", "7S");
    table
}

impl Table {
    fn order(&mut self, seat: Seat, marked: &str) -> &mut Table {
        self.phone.referee_mut().set_note(seat, Order { cards: cards(marked), ..Order::default() });
        self
    }

    fn close(&mut self) -> &mut Table {
        self.phone.close_window();
        self
    }

    /// Lets all happen that happens by itself.
    fn settle(&mut self) -> &mut Table {
        while self.phone.next_step() == NextStep::Automatic {
            assert_eq!(self.phone.advance(), Ok(()));
        }
        self
    }

    fn unbeaten(&self) -> crate::kit::cards::Cards {
        self.board().bout.unbeaten().collect()
    }
}

#[test]
fn the_table_is_the_same_whether_or_not_a_third_player_can_throw_in() {
    let shown = |vera| {
        let table = window(Position::of(&["7S 7C", "8S 9C", vera]));
        (table.phone.hand_off(), table.phone.next_step())
    };
    assert_eq!(shown("7D"), (HandOff::Window(vec![ANNA, VERA]), NextStep::People));
    assert_eq!(shown("AD"), shown("7D"));
}

#[test]
fn the_quick_pace_lists_only_those_who_can() {
    let calls = |vera| window(Position::of(&["7S 7C", "8S 9C", vera]).quick()).phone.hand_off();
    assert_eq!(calls("7D"), HandOff::Window(vec![ANNA, VERA]));
    assert_eq!(calls("AD"), HandOff::Window(vec![ANNA]));
    let mut nobody_can = window(Position::of(&["7S AC", "8S 9C 9D", "AD"]).quick());
    assert_eq!(nobody_can.settle().sides(), (BORIS, VERA));
}

#[test]
fn a_standing_order_throws_in_for_the_first_in_line() {
    assert_eq!(window(Position::of(&ALL_CAN)).order(ANNA, "7C AC").settle().unbeaten(), cards("7C"));
}

#[test]
fn the_low_order_gives_up_non_trumps_up_to_a_ten_and_no_more_than_fit() {
    let thrown = |boris| {
        let mut table = Position::of(&["10S 10C 10D 10H JC", boris]).start();
        table.phone.referee_mut().set_note(ANNA, Order { low: true, ..Order::default() });
        table.lead("10S").beat("JS", "10S").settle().unbeaten()
    };
    assert_eq!(thrown("JS 6C 6D 7C 7D"), cards("10C 10D"));
    assert_eq!(thrown("JS 6C"), cards("10C"));
}

#[test]
fn a_standing_order_waits_for_those_before_it_until_the_window_is_closed() {
    let mut table = window(Position::of(&ALL_CAN));
    assert_eq!(table.order(VERA, "7D").order(GLEB, "8D").phone.next_step(), NextStep::People);
    assert_eq!(table.close().settle().unbeaten(), cards("7D"));
}

#[test]
fn an_order_with_nothing_to_throw_holds_nobody_up() {
    assert_eq!(window(Position::of(&ALL_CAN)).order(ANNA, "AC").order(VERA, "7D").settle().unbeaten(), cards("7D"));
}

#[test]
fn a_bot_answers_in_its_turn_of_priority() {
    assert_eq!(window(Position::of(&ALL_CAN).bot(ANNA)).order(VERA, "7D").phone.next_step(), NextStep::Bot(ANNA));

    let mut table = window(Position::of(&ALL_CAN).bot(VERA));
    table.order(GLEB, "8D");
    assert_eq!(
        (table.phone.hand_off(), table.phone.next_step()),
        (HandOff::Window(vec![ANNA, GLEB]), NextStep::People)
    );
    assert_eq!(table.close().settle().phone.next_step(), NextStep::Bot(VERA));
    assert_eq!(table.phone.answer(VERA, Pass), Ok(()));
    assert_eq!(table.settle().unbeaten(), cards("8D"));
}

#[test]
fn closing_a_window_that_nobody_wants_ends_the_bout() {
    assert_eq!(window(Position::of(&ALL_CAN)).close().settle().sides(), (BORIS, VERA));
}

#[test]
fn closing_one_window_never_closes_the_next() {
    let mut table = window(Position::of(&ALL_CAN));
    table.order(VERA, "7D").close().settle().beat("9D", "7D");
    assert_eq!(table.settle().phone.hand_off(), HandOff::Window(vec![ANNA, VERA, GLEB]));
}

#[test]
fn closing_does_not_outlast_an_undo_or_work_in_advance() {
    let mut table = Position::of(&ALL_CAN).start();
    assert_eq!(table.lead("7S").close().take().phone.next_step(), NextStep::People);
    assert!(table.close().phone.undo());
    assert_eq!(table.beat("8S", "7S").phone.next_step(), NextStep::People);
}

#[test]
fn the_holder_answers_before_putting_the_phone_down() {
    let mut table = Position::of(&ALL_CAN).start();
    table.lead("7S").take().pick_up(ANNA);
    assert_eq!(table.tap(ThrowIn(cards("7C"))).phone.hold_reason(), HoldReason::Asked);
    assert_eq!(table.tap(Pass).phone.hold_reason(), HoldReason::Done);
}

#[test]
fn a_lone_human_is_asked_only_when_they_can_throw_in() {
    let alone = |anna| window(Position::of(&[anna, "8S 9C", "7D"]).bot(BORIS).bot(VERA));
    assert_eq!(alone("7S 7C").pick_up(ANNA).settle().phone.hold_reason(), HoldReason::Asked);

    let mut table = alone("7S AC");
    assert_eq!(table.pick_up(ANNA).phone.hold_reason(), HoldReason::Standby);
    assert_eq!(table.settle().phone.next_step(), NextStep::Bot(VERA));
    assert_eq!(table.phone.hold_reason(), HoldReason::Standby, "there is nobody to hand the phone to");
}

#[test]
fn the_table_knows_which_ranks_can_be_thrown_in_and_leaves_out_one_that_is_all_in_sight() {
    use crate::kit::cards::Rank::{Eight, Nine, Seven};
    let ranks = |table: &Table| table.board().ranks_to_throw().collect::<Vec<_>>();
    let mut table = window(Position::of(&["7S 7C 7D AC", "8S 9C 9D 10C 10D"]).stock("6S 7H"));
    assert_eq!(ranks(&table), [Seven, Eight]);
    assert_eq!(table.board().suits_to_throw().count(), 0);
    // The fourth seven is turned up under the stock.
    table.throw_in(ANNA, "7C 7D").beat("9C", "7C").beat("9D", "7D");
    assert_eq!(ranks(&table), [Eight, Nine]);
}

#[test]
fn it_knows_the_suits_too_if_they_count() {
    let table = window(Position::of(&ALL_CAN).on("throw-by-suit"));
    assert_eq!(table.board().suits_to_throw().collect::<Vec<_>>(), [crate::kit::cards::Suit::Spades]);
}
