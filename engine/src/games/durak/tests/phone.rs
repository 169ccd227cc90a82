//! Who holds the phone, and why.

use super::*;
use crate::games::durak::Order;
use crate::{HandOff, Happening, HoldReason, Input, NextStep, Phone, Refused};

impl Table {
    #[track_caller]
    pub fn pick_up(&mut self, seat: Seat) -> &mut Table {
        assert!(self.phone.pick_up(Viewer::Seat(seat)));
        self
    }

    /// A move by whoever holds the phone.
    #[track_caller]
    pub fn tap(&mut self, action: Action) -> &mut Table {
        assert_eq!(self.phone.act(action), Ok(()));
        self
    }

    pub fn put_down(&mut self) -> &mut Table {
        self.phone.put_down();
        self
    }

    fn recap(&self, seat: Seat) -> Vec<Event> {
        self.referee().recap(seat).filter_map(|happening| happening.event()).cloned().collect()
    }

    fn last_told(&self) -> Option<&Happening<Event>> {
        self.referee().history(Viewer::Table).last()
    }
}

#[test]
fn a_match_starts_and_reopens_on_the_table() {
    let mut deals = (0..).map(|seed| Phone::new(Referee::<Durak>::new(people(2), seed).unwrap()));
    let mut phone = deals.find(|phone| phone.referee().view(Viewer::Table).board.bout.attacker == BORIS).unwrap();
    assert_eq!(phone.holder(), Viewer::Table);
    assert_eq!(phone.referee().view(phone.holder()).hand, cards(""));
    assert_eq!(phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(BORIS)]));

    assert!(phone.pick_up(Viewer::Seat(BORIS)));
    assert_eq!(Phone::new(Referee::<Durak>::load(&phone.referee().save()).unwrap()).holder(), Viewer::Table);
}

#[test]
fn the_phone_goes_from_hand_to_hand_only_by_way_of_the_table() {
    let mut table = Position::of(&["7S 6C", "8S 9S"]).start();
    assert_eq!(table.pick_up(ANNA).phone.hold_reason(), HoldReason::Asked);
    assert_eq!(table.tap(Lead(cards("7S"))).phone.hold_reason(), HoldReason::Done);
    assert!(!table.phone.pick_up(Viewer::Seat(BORIS)));
    assert_eq!(table.put_down().pick_up(BORIS).phone.holder(), Viewer::Seat(BORIS));
}

#[test]
fn nobody_can_pick_up_a_bots_hand_or_a_screen_that_was_not_called() {
    let mut table = Position::of(&["7S 6C", "8S 9S", "6D"]).bot(ANNA).start();
    for viewer in [Viewer::Seat(ANNA), Viewer::Seat(EGOR), Viewer::AllBut(BORIS), Viewer::Host] {
        assert!(!table.phone.pick_up(viewer), "{viewer:?}");
    }
}

#[test]
fn the_same_person_acting_again_keeps_the_phone() {
    let position = Position::of(&["7S 7C 6D", "8S 8C 9D 10D"]).with("throwers", OptionValue::word("none"));
    let mut table = position.start();
    assert_eq!(table.lead("7S 7C").pick_up(BORIS).tap(beat("8S", "7S")).phone.hold_reason(), HoldReason::Asked);
    assert_eq!(table.tap(beat("8C", "7C")).phone.hold_reason(), HoldReason::Standby, "while the table clears");
    assert_eq!(table.phone.advance(), Ok(()));
    assert_eq!(table.phone.hold_reason(), HoldReason::Asked, "to lead");
}

#[test]
fn an_attacker_keeps_the_phone_while_a_bot_defends() {
    let mut table = Position::of(&["7S 6C", "8S 9S", "6D"]).bot(BORIS).start();
    assert_eq!(table.pick_up(ANNA).tap(Lead(cards("7S"))).phone.hold_reason(), HoldReason::Standby);
    assert_eq!(table.phone.answer(BORIS, beat("8S", "7S")), Ok(()));
    assert_eq!(table.phone.hold_reason(), HoldReason::Asked, "to throw in");
}

#[test]
fn a_holder_who_drew_keeps_the_phone_to_read_the_cards() {
    let after_passing =
        |position: Position| position.start().lead("7S").beat("8S", "7S").pick_up(ANNA).tap(Pass).phone.hold_reason();
    let hands = ["7S 6C", "8S 9S 10S"];
    assert_eq!(after_passing(Position::of(&hands).stock("6H")), HoldReason::Reading);
    assert_eq!(after_passing(Position::of(&hands)), HoldReason::Done);
}

#[test]
fn looking_out_of_turn_is_told_to_the_table() {
    let mut table = Position::of(&["7S 6C", "8S 9S", "6D"]).start();
    assert_eq!(table.pick_up(ANNA).put_down().last_told(), None);
    assert_eq!(table.pick_up(VERA).last_told(), Some(&Happening::Looked(VERA)));
    assert_eq!(table.phone.hold_reason(), HoldReason::Reading);
}

#[test]
fn undo_cannot_erase_a_look() {
    let mut table = Position::of(&["7S 6C", "8S 9S", "6D"]).start();
    table.lead("7S").take().pick_up(BORIS).put_down().phone.undo();
    assert_eq!(table.last_told(), Some(&Happening::Looked(BORIS)));
}

#[test]
fn a_lone_human_is_never_said_to_look_out_of_turn() {
    let mut table = Position::of(&["7S 6C", "8S"]).bot(BORIS).start();
    assert_eq!(table.lead("7S").take().board().phase, Phase::Clear);
    assert_ne!(table.pick_up(ANNA).last_told(), Some(&Happening::Looked(ANNA)));
}

#[test]
fn the_table_takes_for_a_person_but_not_for_a_bot() {
    let hands = ["7S 6C", "8S 9S", "6D"];
    assert_eq!(Position::of(&hands).start().lead("7S").phone.act(Take), Ok(()));
    assert_eq!(Position::of(&hands).bot(BORIS).start().lead("7S").phone.act(Take), Err(Refused::Unasked));
}

#[test]
fn a_bots_answer_counts_only_while_it_is_asked() {
    let mut table = Position::of(&["7S 6C", "8S 9S", "6D"]).bot(BORIS).start();
    assert_eq!(table.phone.answer(ANNA, Lead(cards("7S"))), Err(Refused::Unasked));
    assert_eq!(table.phone.answer(BORIS, Take), Err(Refused::Unasked));
    assert_eq!(table.lead("7S").phone.answer(BORIS, Take), Ok(()));
}

#[test]
fn a_bot_takes_the_seat_and_the_hand_of_a_player_who_leaves() {
    let mut table = Position::of(&["7S 6C", "8S 9S", "6D"]).start();
    assert_eq!(table.lead("7S").phone.referee_mut().apply(Input::Leave(BORIS)), Ok(()));
    assert_eq!(table.last_told(), Some(&Happening::Replaced(BORIS)));
    assert_eq!((table.phone.next_step(), table.hand(BORIS)), (NextStep::Bot(BORIS), cards("8S 9S")));
    assert_eq!(table.phone.hand_off(), HandOff::Turn(vec![]));
    assert_eq!(table.phone.referee_mut().apply(Input::Leave(BORIS)), Err(Refused::Unasked));
}

#[test]
fn the_recap_holds_what_happened_since_a_player_put_the_phone_down() {
    let mut table = Position::of(&["7S 6C", "8S 9S 10S", "6D"]).stock("6H").start();
    assert_eq!(table.pick_up(ANNA).tap(Lead(cards("7S"))).put_down().recap(ANNA), []);
    table.beat("8S", "7S").phone.close_window();
    while table.phone.advance().is_ok() {}

    let recap = table.recap(ANNA);
    assert_eq!(recap[0], Event::Beat { seat: BORIS, card: card("8S"), target: card("7S") });
    assert_eq!(recap.last(), Some(&Event::Got { cards: cards("6H") }), "passing for her read nothing");
    assert_eq!(table.recap(VERA), table.events());
    assert_eq!(table.pick_up(VERA).put_down().recap(VERA), []);
}

#[test]
fn a_player_who_puts_the_phone_down_without_answering_keeps_their_recap() {
    let mut table = Position::of(&["7S 6C", "8S 9S"]).start();
    table.lead("7S").pick_up(BORIS).put_down();
    assert_eq!(table.recap(BORIS), [Event::Led { seat: ANNA, at: BORIS, cards: cards("7S") }]);
}

#[test]
fn a_look_out_of_turn_neither_stops_an_undo_nor_is_erased_by_it() {
    let mut table = Position::of(&["7S 6C", "8S 9S", "6D"]).start();
    table.lead("7S").tap(Take).pick_up(BORIS).put_down();
    assert!(table.phone.undo());
    assert!(!table.board().bout.taking);
    assert_eq!(table.last_told(), Some(&Happening::Looked(BORIS)));
}

#[test]
fn at_quick_pace_a_take_is_final_since_the_window_shows_who_can_add() {
    let mut table = Position::of(&["7S 7C", "8S 9S", "6D"]).quick().start();
    assert!(!table.lead("7S").tap(Take).phone.undo());
}

#[test]
fn a_marked_card_loses_its_mark_when_it_leaves_the_hand() {
    let mut table = Position::of(&["7S 8C", "8S 9S"]).start();
    table.phone.referee_mut().set_note(ANNA, Order { cards: cards("7S 8C"), ..Order::default() });
    assert_eq!(table.lead("7S").referee().note(ANNA).cards, cards("8C"));
}

#[test]
fn a_match_is_untouched_until_a_person_moves() {
    let mut table = Position::of(&["7S 6C", "8S 9S"]).bot(ANNA).start();
    *table.phone.referee_mut() = Referee::new(table.referee().setup().clone(), 1).unwrap();
    while let NextStep::Bot(seat) = table.phone.next_step() {
        table.phone.answer(seat, table.actions(seat)[0]).unwrap();
    }
    assert!(table.referee().is_untouched());
    let action = table.actions(BORIS)[0];
    assert!(!table.play(BORIS, action).referee().is_untouched());
}
