//! Who holds the phone, and why: windows, standing orders, and moves that play themselves.

use super::*;
use crate::games::merchant::Order;
use crate::{HandOff, HoldReason, NextStep};

/// Anna is banking 17.
fn banking(position: Position) -> Table {
    let mut table = position.start();
    table.act(ANNA, lay("9H 8H"));
    table
}

fn ordered(table: &mut Table, seat: Seat, queen: Option<u8>, joker: bool) {
    table.phone.referee_mut().set_note(seat, Order { queen, joker });
}

#[test]
fn the_next_players_its_you_closes_the_window_at_the_end_of_a_turn() {
    let mut table = banking(Position::of(&["9H 8H 2S", "4C 5C", "QD 2D"]));
    assert_eq!((table.phone.hand_off(), table.phone.closer()), (HandOff::Window(vec![BORIS, VERA]), Some(BORIS)));
    table.phone.close_and_pick_up();
    assert_eq!(
        (table.phone.advance(), table.phone.hold_reason()),
        (Ok(()), HoldReason::Standby),
        "while it closes for Vera"
    );
    assert_eq!((table.run(0).score(ANNA), table.board().turn.mover), (17, BORIS));
    assert_eq!((table.phone.holder(), table.phone.hold_reason()), (Viewer::Seat(BORIS), HoldReason::Asked));
}

#[test]
fn a_closer_who_can_step_in_is_asked_first_and_keeps_the_chance_if_interrupted() {
    let mut table = banking(Position::of(&["9H 8H 2S", "QC 4C 5C", "2D"]));
    table.phone.close_and_pick_up();
    assert_eq!((table.run(0).phone.hold_reason(), table.listed()), (HoldReason::Asked, vec![BORIS, VERA]));
    table.phone.put_down();
    assert_eq!(table.run(0).listed(), [BORIS, VERA]);

    table.phone.close_and_pick_up();
    assert_eq!(table.phone.act(Pass), Ok(()));
    assert_eq!((table.run(0).score(ANNA), table.phone.hold_reason()), (17, HoldReason::Asked));
}

#[test]
fn bots_and_standing_orders_still_get_their_turn_when_the_next_player_closes() {
    let hands = ["9H 8H 2S", "4C 5C", "QD 2D"];
    let mut with_bot = banking(Position::of(&hands).bot(VERA));
    let mut with_order = banking(Position::of(&hands));
    ordered(&mut with_order, VERA, Some(15), false);
    for table in [&mut with_bot, &mut with_order] {
        table.phone.close_and_pick_up();
        assert_eq!(table.run(0).score(VERA), 17 - 10);
    }
}

#[test]
fn at_quick_pace_only_those_who_can_step_in_are_called() {
    let mut position = Position::of(&["9H 8H 2S", "4C 5C", "QD 2D"]);
    position.setup.pace = crate::Pace::Quick;
    assert_eq!(banking(position).run(0).phone.hand_off(), HandOff::Window(vec![VERA]));
}

#[test]
fn nobody_closes_by_taking_the_phone_unless_a_decision_is_sure_to_be_theirs() {
    assert_eq!(banking(Position::of(&["9H 8H", "4C", "QD 2D"])).phone.closer(), None, "a last card");
    assert_eq!(banking(Position::of(&["9H 8H", "4C 5C", "QD"]).bot(BORIS)).phone.closer(), None, "a bot");
    let mut raided = table(&["AH 2S", "4C 5C", "RedJoker"]);
    assert_eq!(raided.act(ANNA, raid("AH", VERA)).phone.closer(), None, "the turn goes on");
}

#[test]
fn the_mover_sees_their_draw_before_putting_the_phone_down_but_cannot_play_it_yet() {
    let position = Position::of(&["9H 8H 2S 3S 4S 5S", "QC 2C 3C 4C 5C 6C"]).stock("RedJoker QS 7D");
    let mut table = position.start();
    assert!(table.phone.pick_up(Viewer::Seat(ANNA)));
    assert_eq!((table.phone.act(lay("9H 8H")), table.phone.hold_reason()), (Ok(()), HoldReason::Reading));
    assert_eq!((table.view_of(ANNA).coming, table.view_of(BORIS).coming), (cards("RedJoker QS"), cards("")));
    assert_eq!(table.act(BORIS, queen("QC")).refusal(ANNA, joker()), NotInHand);
    assert_eq!(table.let_go().hand(ANNA), cards("2S 3S 4S 5S RedJoker QS"));
}

#[test]
fn a_standing_order_plays_a_queen_only_on_enough_points() {
    let taken = |least| {
        let mut table = banking(Position::of(&["9H 8H 2S 3S", "QC 4C 5C"]));
        ordered(&mut table, BORIS, Some(least), false);
        table.run(0).score(BORIS) != 0
    };
    assert_eq!((taken(15), taken(17), taken(20)), (true, true, false));
}

#[test]
fn an_order_that_covers_every_answer_passes_but_only_for_a_lone_person() {
    let hands = ["9H 8H 2S 3S", "QC 4C 5C"];
    let still_listed = |position, queen, joker| {
        let mut table = banking(position);
        ordered(&mut table, BORIS, queen, joker);
        table.run(0).listed().contains(&BORIS) && table.board().turn.mover == ANNA
    };
    assert!(!still_listed(Position::of(&hands).bot(ANNA), Some(20), false));
    assert!(still_listed(Position::of(&hands).bot(ANNA), None, true), "nothing is said of the Queen");
    assert!(still_listed(Position::of(&hands), Some(20), false), "another person is watching");
}

#[test]
fn a_standing_order_guards_its_own_player_with_a_joker_and_nobody_else() {
    let guarded = |victim| {
        let mut table = table(&["AH 2S", "RedJoker 9H", "8H"]);
        ordered(&mut table, BORIS, None, true);
        table.act(ANNA, raid("AH", victim)).run(0).score(BORIS) != 0
    };
    assert_eq!((guarded(BORIS), guarded(VERA)), (true, false));

    let mut table = banking(Position::of(&["9H 8H RedJoker", "QC 4C 5C"]));
    ordered(&mut table, ANNA, None, true);
    assert_eq!(table.act(BORIS, queen("QC")).run(0).score(ANNA), 17 - 10);
}

#[test]
fn a_last_card_with_one_use_plays_itself_and_one_with_two_does_not() {
    assert_eq!(banking(Position::of(&["9H 8H 2S 3S", "5C"])).run(0).score(BORIS), 5);
    let mut table = banking(Position::of(&["9H 8H 2S 3S", "AC"]));
    assert_eq!(table.run(0).phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(BORIS)]));
}

#[test]
fn after_a_raid_the_turn_can_be_ended_from_the_table() {
    let mut table = table(&["AH 2S", "4C 5C"]);
    assert!(table.phone.act(lay("")).is_err());
    assert_eq!(table.act(ANNA, raid("AH", BORIS)).let_go().phone.act(lay("")), Ok(()));
}

#[test]
fn with_open_hands_nobody_takes_the_phone_and_only_those_who_can_step_in_are_asked() {
    let mut table = Position::of(&["9H 8H 2S", "4C 5C", "QD 2D"]).with("open", OptionValue::ON).start();
    assert_eq!((table.phone.hand_off(), table.phone.act(lay("9H 8H"))), (HandOff::Turn(vec![]), Ok(())));
    assert_eq!((table.phone.next_step(), table.phone.hand_off()), (NextStep::People, HandOff::Turn(vec![])));
    assert_eq!((table.board().asked(), table.phone.act(queen("QD"))), (Some(VERA), Ok(())));
}

#[test]
fn everybody_has_a_first_look_before_the_first_move_and_the_mover_last() {
    let mut phone = Table::dealt(&people(3), 0).phone;
    let mover = phone.referee().view(Viewer::Table).board.turn.mover;
    for seat in mover.left(3).lap(3) {
        assert_eq!(phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(seat)]));
        assert!(phone.pick_up(Viewer::Seat(seat)) && phone.is_first_look());
        phone.answer_offer(true);
        assert_eq!(phone.hold_reason(), if seat == mover { HoldReason::Asked } else { HoldReason::Done });
        assert_eq!(phone.referee().note(seat), Order { queen: Some(15), joker: true });
        phone.put_down();
    }
}

#[test]
fn the_offer_leaves_out_a_joker_that_cannot_cancel_and_open_hands_have_none() {
    let offer = |option, value| {
        let table = Position::of(&["2S", "3S"]).with(option, value).start();
        (Merchant::EXTRAS.offered_order)(&table.view(), ANNA)
    };
    assert_eq!(offer("jokers", OptionValue::word("raid")), Some(Order { queen: Some(15), joker: false }));
    assert_eq!(offer("open", OptionValue::ON), None);
}
