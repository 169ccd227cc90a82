//! What a frame tells, and what it doesn't.

use conductor::{Command, Control, Frame};
use engine::games::durak::{Durak, Order};
use engine::games::training::Training;
use engine::kit::talk::Typed;
use engine::{Game, Phone, Refused, Seat, Viewer};
use serde_json::json;

use crate::rig::{FIRST, Rig, table};

#[test]
fn a_frame_survives_being_written_and_read() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(3, 0), 1);
    rig.pass_phone();
    rig.act();
    let (frame, text) = (rig.frame(), json!(rig.frame()).to_string());
    let read: Frame<Durak> = serde_json::from_str(&text).unwrap();
    assert_eq!((&read.status, &read.view, &read.events), (&frame.status, &frame.view, &frame.events));
    assert!(!read.events.is_empty() && !read.history.is_empty());
}

#[test]
fn a_frame_is_the_same_however_the_cards_that_its_viewer_cannot_see_lie() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(3, 0), 1);
    let leader = rig.pass_phone();
    for viewer in [Viewer::Table, leader] {
        let frame = |scramble: Option<u64>| {
            let mut referee = rig.stored();
            scramble.into_iter().for_each(|seed| referee.scramble(viewer, seed));
            let save = referee.save();
            let mut phone = Phone::new(referee);
            phone.pick_up(viewer);
            (json!(Frame::at_rest(&phone)), save)
        };
        let (real, scrambled) = (frame(None), frame(Some(7)));
        assert_eq!(real.0, scrambled.0);
        assert_ne!(real.1, scrambled.1);
    }
}

#[test]
fn a_lone_persons_frames_bring_each_event_once_starting_with_the_deal() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(1, 2), 1);
    while rig.frame().status.outcome.is_none() {
        if rig.frame().status.is_live() { rig.act() } else { rig.wait(100) }
    }
    let brought: Vec<_> = rig.frames.iter().flat_map(|(_, frame)| &frame.events).collect();
    assert_eq!(brought, rig.frame().history.iter().filter_map(|told| told.event()).collect::<Vec<_>>());
    let deals = rig.frames.iter().map(|(_, frame)| frame.status.is_deal);
    assert!(deals.enumerate().all(|(index, is_deal)| is_deal == (index == 0)));
    let reveals = rig.frames.iter().filter(|(_, frame)| !frame.revealed.is_empty());
    assert!(reveals.map(|(_, frame)| &frame.status).all(|status| status.outcome.is_some()));
    assert!(!rig.frame().revealed.is_empty());
}

#[test]
fn neither_resuming_nor_taking_the_phone_brings_old_events_as_new() {
    let mut rig = Rig::<Durak>::open(Rig::<Durak>::deal(table::<Durak>(2, 0), 1).slot, false);
    rig.pass_phone();
    assert!(!rig.frame().recap.is_empty());
    assert!(rig.frames.iter().all(|(_, frame)| frame.events.is_empty() && !frame.status.is_deal));
}

#[test]
fn practice_begins_in_hand_with_no_old_events_and_resumes_on_the_table() {
    let mut practice = Rig::<Durak>::deal(table::<Durak>(2, 0), 1).stored();
    practice.make_practice(FIRST, "again", 1);
    let rig = Rig::<Durak>::open(Rig::<Durak>::resume(&practice.save()).slot, true);
    assert_eq!(rig.viewer(), Viewer::Seat(FIRST));
    assert!(!rig.frame().history.is_empty());
    assert!(rig.frames.iter().all(|(_, frame)| frame.events.is_empty() && !frame.status.is_deal));
    assert_eq!(Rig::<Durak>::open(rig.slot, false).viewer(), Viewer::Table);
}

#[test]
fn a_note_is_shown_to_its_owner_and_changed_by_them_alone() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(2, 0), 1);
    let leader = rig.pass_phone();
    let seat = leader.seat().unwrap();
    let mut order = Order::default();
    order.cards = rig.frame().view.hand;
    assert_eq!(rig.send(leader, Command::SetNote(seat.left(2), order)), Err(Refused::Unasked));
    assert_eq!(rig.send(leader, Command::SetNote(seat, order)), Ok(()));
    assert_eq!(rig.frame().notes[seat.index()], order);

    rig.control(Control::PutDown);
    assert_eq!(rig.send(Viewer::Table, Command::SetNote(seat, Order::default())), Err(Refused::Unasked));
    rig.control(Control::PickUp(Viewer::Seat(seat.left(2))));
    assert_eq!(rig.frame().notes, [Order::default(), Order::default()]);
}

#[test]
fn a_group_is_shown_its_own_draft_and_not_that_of_the_member_who_keeps_it() {
    let mut rig = Rig::<Training>::deal(table::<Training>(3, 0), 1);
    while rig.frame().status.hand_off == engine::HandOff::Turn(Vec::new()) {
        rig.act();
    }
    let Viewer::AllBut(absent) = rig.pass_phone() else { panic!("all but one are called") };
    let (group, keeper) = (rig.viewer(), absent.left(3));
    for (by, is_shown) in [(group, true), (Viewer::Seat(keeper), false)] {
        let draft = Some(Typed { by, fields: vec!["sit down".into()] });
        assert_eq!(rig.send(by, Command::SetNote(keeper, draft)), Ok(()));
        assert_eq!(rig.frame().notes[keeper.index()].is_some(), is_shown);
    }
    assert_eq!(rig.send(group, Command::SetNote(absent, None)), Err(Refused::Unasked));
}

#[test]
fn a_hint_is_made_only_for_whoever_holds_the_phone() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(2, 0), 1);
    assert!(Seat::all(2).all(|seat| rig.conductor.hint(seat).is_none()));
    rig.control(Control::PickUp(Viewer::Seat(FIRST)));
    assert_eq!(rig.conductor.hint(FIRST).map(|hint| hint.view), Some(rig.frame().view.clone()));
    assert!(rig.conductor.hint(Seat(1)).is_none());
}

#[test]
fn content_is_asked_for_only_by_the_screen_that_will_show_it() {
    let mut rig = Rig::<Training>::deal(table::<Training>(3, 0), 1);
    while rig.frame().status.hand_off == engine::HandOff::Turn(Vec::new()) {
        rig.act();
    }
    assert!(rig.stored().waiting().request().is_some() && rig.conductor.request().is_none());
    rig.pass_phone();
    assert_eq!(rig.conductor.request().map(|request| request.pack), Training::META.packs.first().copied());
}
