//! The pause after a move, and the phone going back to the table.

use conductor::{BEAT_MS, Command, Control, Effect, Notice};
use engine::games::durak::Durak;
use engine::games::whist::Whist;
use engine::{Game, HandOff, Millis, Refused, Viewer};

use crate::rig::{FIRST, Rig, table};

const BEAT: Millis = BEAT_MS as Millis;

#[test]
fn a_match_of_people_opens_on_the_table_with_no_timer_running() {
    let rig = Rig::<Whist>::deal(table::<Whist>(3, 0), 1);
    assert_eq!(rig.viewer(), Viewer::Table);
    assert!(rig.is_at_rest() && rig.frame().status.is_settled);
}

#[test]
fn after_a_move_the_hand_stays_for_exactly_one_beat_and_then_all_is_at_rest() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(2, 0), 1);
    let leader = rig.pass_phone();
    rig.wait(5000);
    rig.act();
    rig.wait(BEAT - 1);
    assert_eq!((rig.viewer(), rig.frame().status.is_settled), (leader, false));
    rig.wait(1);
    assert_eq!((rig.viewer(), rig.frame().status.is_settled), (Viewer::Table, true));
    assert!(rig.is_at_rest());
}

#[test]
fn either_answer_at_a_first_look_is_saved_and_brings_the_same_table_at_once() {
    let table_after = |accepts| {
        let mut rig = Rig::<Durak>::deal(table::<Durak>(4, 0), 1);
        let seat = rig.take_the_call().seat().unwrap();
        assert!(rig.frame().status.is_first_look);
        rig.control(Control::AnswerOffer(accepts));
        assert_eq!((rig.viewer(), rig.stored().note(seat).non_trumps), (Viewer::Table, accepts));
        assert!(rig.is_at_rest());
        (serde_json::json!(rig.frame()), rig.effects)
    };
    assert_eq!(table_after(true), table_after(false));
}

#[test]
fn a_window_is_live_only_after_the_beat() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(3, 0), 1);
    rig.pass_phone();
    rig.act();
    rig.wait(BEAT);
    rig.pass_phone();
    rig.control(Control::PutDown);
    let take = Command::Act(engine::games::durak::Action::Take);
    assert_eq!(rig.send(Viewer::Table, take), Ok(()));
    assert!(matches!(rig.frame().status.hand_off, HandOff::Window(_)));
    rig.wait(BEAT - 1);
    assert!(!rig.frame().status.is_live());
    rig.wait(1);
    assert!(rig.frame().status.is_live());
}

#[test]
fn losing_the_focus_or_the_page_lays_the_phone_on_the_table() {
    for notice in [Notice::Blurred, Notice::Hidden(true)] {
        let mut rig = Rig::<Durak>::deal(table::<Durak>(2, 0), 1);
        rig.pass_phone();
        rig.notify(notice);
        assert_eq!(rig.viewer(), Viewer::Table);
    }
}

#[test]
fn a_screen_that_has_lost_the_phone_can_neither_move_nor_take_it_back() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(2, 0), 1);
    let leader = rig.pass_phone();
    let lead = Durak::actions(&rig.frame().view).remove(0);
    rig.notify(Notice::Blurred);
    assert_eq!(rig.send(leader, Command::Act(lead)), Err(Refused::Unasked));
    assert_eq!(rig.send(leader, Command::Control(Control::PickUp(leader))), Err(Refused::Unasked));
    assert_eq!(rig.viewer(), Viewer::Table);
    assert!(rig.stored().is_untouched() && !rig.effects.contains(&Effect::Played));
}

#[test]
fn a_lone_person_is_dealt_to_in_hand_but_resumes_on_the_table() {
    let rig = Rig::<Whist>::deal(table::<Whist>(1, 2), 1);
    assert_eq!(rig.viewer(), Viewer::Seat(FIRST));
    assert_eq!(Rig::<Whist>::open(rig.slot, false).viewer(), Viewer::Table);
}

#[test]
fn a_lone_persons_cards_go_down_when_somebody_takes_a_bots_seat() {
    let mut rig = Rig::<Whist>::deal(table::<Whist>(1, 2), 1);
    rig.control(Control::ComeBack(engine::Seat(1)));
    assert_eq!(rig.viewer(), Viewer::Table);
}

#[test]
fn the_screen_is_kept_awake_only_while_the_page_is_in_sight() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(2, 0), 1);
    assert_eq!(rig.effects.last(), Some(&Effect::KeepAwake(true)));
    rig.notify(Notice::Hidden(true));
    assert_eq!(rig.effects.last(), Some(&Effect::KeepAwake(false)));
}
