//! First looks: who is called before play begins, and what their answer does.

use super::*;
use crate::games::durak::Order;
use crate::{HandOff, Happening, HoldReason, Input, NextStep, Pace, Phone, Setup};

/// A deal in which Anna leads at Boris.
fn dealt(setup: &Setup, skip: usize) -> Table {
    let tables = (0..).map(|seed| Table { phone: Phone::new(Referee::new(setup.clone(), seed).unwrap()) });
    tables.filter(|table| table.sides().0 == ANNA).nth(skip).unwrap()
}

fn with_bots(count: usize, bots: &[Seat]) -> Setup {
    let mut setup = people(count);
    bots.iter().for_each(|seat| setup.players[seat.index()] = Player::bot(Level::Plain));
    setup
}

impl Table {
    /// Gives the same answer at every first look that the table calls for, and returns who was called.
    fn look_round(&mut self, accepts: bool) -> Vec<Seat> {
        let mut called = Vec::new();
        while self.phone.calls_to_look() {
            assert_eq!(self.phone.next_step(), NextStep::People);
            let HandOff::Turn(viewers) = self.phone.hand_off() else { panic!("a window came before a first look") };
            let [Viewer::Seat(seat)] = viewers[..] else { panic!("one player is called") };
            assert!(self.pick_up(seat).phone.is_first_look());
            assert_eq!(self.phone.hold_reason(), HoldReason::Asked);
            self.phone.answer_offer(accepts);
            assert!(!self.phone.is_first_look());
            self.put_down();
            called.push(seat);
        }
        called
    }

    fn reloaded(&self) -> Table {
        Table { phone: Phone::new(Referee::load(&self.referee().save()).unwrap()) }
    }

    fn lead_any(&mut self) -> &mut Table {
        self.play(ANNA, self.actions(ANNA)[0])
    }
}

#[test]
fn the_others_look_first_and_the_attacker_and_defender_with_their_turns() {
    let mut table = dealt(&people(4), 0);
    assert_eq!(table.look_round(true), [VERA, GLEB]);
    assert_eq!(table.phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(ANNA)]));
    table.pick_up(ANNA).phone.answer_offer(true);
    assert_eq!((table.phone.is_first_look(), table.phone.hold_reason()), (false, HoldReason::Asked));
    assert_eq!(table.lead_any().put_down().phone.hand_off(), HandOff::Turn(vec![Viewer::Seat(BORIS)]));
    assert!(table.pick_up(BORIS).phone.is_first_look());
    assert!(!table.referee().history(Viewer::Table).any(|told| matches!(told, Happening::Looked(_))));

    assert!(!dealt(&people(2), 0).phone.calls_to_look(), "two people pass the phone no more for it");
}

#[test]
fn what_the_table_sees_of_first_looks_depends_on_neither_hands_nor_answers_nor_pace() {
    let seen = |skip, accepts, pace| {
        let mut table = dealt(&Setup { pace, ..people(5) }, skip);
        let told = table.referee().told(Viewer::Table);
        table.pick_up(VERA).phone.answer_offer(accepts);
        let after_answering = table.phone.hold_reason();
        let called = table.put_down().look_round(accepts);
        (after_answering, called, table.referee().told(Viewer::Table) - told, table.referee().is_untouched())
    };
    for skip in 0..5 {
        for (accepts, pace) in [(true, Pace::Discreet), (false, Pace::Discreet), (true, Pace::Quick)] {
            assert_eq!(seen(skip, accepts, pace), (HoldReason::Done, vec![GLEB, Seat(4)], 0, true));
        }
    }
}

#[test]
fn yes_sets_the_offered_order_and_no_sets_none() {
    let mut table = dealt(&people(4), 0);
    table.pick_up(VERA).phone.answer_offer(true);
    table.phone.answer_offer(false);
    table.put_down().look_round(false);
    assert_eq!(table.referee().note(VERA), Order { non_trumps: true, ..Order::default() });
    assert_eq!(table.referee().note(GLEB), Order::default());
}

#[test]
fn the_offered_order_covers_every_card_but_trumps_and_jokers() {
    let table = Position::of(&["6S AC 6H RedJoker", "8S"]).preset("jokers").start();
    let view = table.referee().view(Viewer::Seat(ANNA));
    let order = (Durak::EXTRAS.offered_order)(&view, ANNA).unwrap();
    assert_eq!(order.covers(&view), cards("6S AC"));
}

#[test]
fn a_look_is_over_only_once_it_is_answered_and_a_reload_keeps_the_place() {
    let mut table = dealt(&people(5), 0);
    table.pick_up(VERA).phone.answer_offer(true);
    table.put_down().pick_up(GLEB).put_down();
    assert_eq!(table.reloaded().look_round(false), [GLEB, Seat(4)]);
}

#[test]
fn a_window_waits_for_whoever_has_yet_to_look() {
    let mut table = dealt(&people(3), 0);
    table.lead_any().tap(Take).phone.close_window();
    assert_eq!(table.look_round(false), [BORIS, VERA]);
    assert_eq!(
        (table.phone.hand_off(), table.phone.next_step()),
        (HandOff::Window(vec![ANNA, VERA]), NextStep::People)
    );
}

#[test]
fn bots_have_no_look_and_wait_for_the_peoples() {
    let mut table = dealt(&with_bots(4, &[ANNA, VERA]), 0);
    assert_eq!((table.look_round(true), table.phone.next_step()), (vec![GLEB], NextStep::Bot(ANNA)));
}

#[test]
fn a_lone_person_is_offered_nothing_until_somebody_takes_a_bots_seat() {
    let mut table = dealt(&with_bots(4, &[ANNA, BORIS, GLEB]), 0);
    assert!(!table.pick_up(VERA).phone.is_first_look());
    assert_eq!(table.put_down().phone.next_step(), NextStep::Bot(ANNA));
    assert_eq!(table.phone.referee_mut().come_back(GLEB), Ok(()));
    assert_eq!(table.look_round(true), [VERA, GLEB]);
}

#[test]
fn a_player_who_takes_their_seat_back_looks_again() {
    let mut table = dealt(&people(4), 0);
    table.look_round(true);
    assert_eq!(table.phone.referee_mut().apply(Input::Leave(VERA)), Ok(()));
    assert_eq!(table.phone.referee_mut().come_back(VERA), Ok(()));
    assert_eq!((table.look_round(false), table.referee().note(VERA)), (vec![VERA], Order::default()));
}

#[test]
fn a_rematch_calls_everybody_again_and_its_latecomer_too() {
    let mut table = Position::of(&["7S", "8S 9S"]).start();
    assert_eq!(table.phone.referee_mut().arrive(Player::default()), Ok(()));
    let rematch = table.lead("7S").take().end_bout().referee().rematch().unwrap();
    let mut table = dealt(&rematch, 0);
    assert_eq!(table.look_round(true), [VERA]);
    assert!(table.pick_up(ANNA).phone.is_first_look());
}

#[test]
fn there_are_no_first_looks_without_throw_ins_or_in_a_save_from_before_them() {
    let mut setup = people(4);
    setup.options.insert("throwers".into(), OptionValue::word("none"));
    let released = Referee::load(include_str!("../saves/v1-classic-taking.json")).unwrap();
    for mut table in [dealt(&setup, 0), Table { phone: Phone::new(released) }] {
        assert!(!table.phone.calls_to_look() && !table.pick_up(ANNA).phone.is_first_look());
    }
}

#[test]
fn set_up_suggests_52_cards_to_six_unless_they_chose_another_pack() {
    let deck = Durak::META.options.iter().find(|option| option.id == "deck").unwrap();
    let suggested = |seats, cards| deck.suggestion(seats, &OptionValue::Number(cards)).cloned();
    assert_eq!([suggested(6, 36), suggested(6, 52)], [const { Some(OptionValue::Number(52)) }; 2]);
    assert_eq!([suggested(5, 36), suggested(6, 54)], [None, None]);
}
