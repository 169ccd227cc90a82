//! The phone flat between two people, who each lift their hand at their own end.

use conductor::{BEAT_MS, Command, Control, EndStatus, Frame, Lift, Notice};
use engine::games::durak::{Action, Durak, Phase};
use engine::games::merchant::Merchant;
use engine::games::uno::Uno;
use engine::games::whist::Whist;
use engine::{Game, HandOff, Happening, Millis, Pace, Refused, Seat, Setup, Viewer};
use serde_json::json;

use crate::rig::{FIRST, Rig, table};

const SECOND: Seat = Seat(1);
const BEAT: Millis = BEAT_MS as Millis;

fn between<G: Game>(setup: Setup, seed: u64) -> Rig<G> {
    let mut rig = Rig::deal(setup, seed);
    rig.control(Control::WantEnds(true));
    rig
}

fn two<G: Game>(bots: usize) -> Rig<G> {
    between(table::<G>(2, bots), 1)
}

fn ends<G: Game>(rig: &Rig<G>) -> [EndStatus; 2] {
    rig.frame().status.ends.expect("the phone lies between two people")
}

fn asked<G: Game>(rig: &Rig<G>) -> Option<Seat> {
    ends(rig).iter().find(|end| end.is_asked).map(|end| end.seat)
}

fn lifted<G: Game>(rig: &Rig<G>) -> Vec<Viewer> {
    rig.conductor.lifted().iter().map(|frame| frame.status.viewer).collect()
}

fn lift<G: Game>(rig: &mut Rig<G>, seat: Seat, lift: Lift) -> Frame<G> {
    rig.control(Control::SetHand(seat, lift));
    let own = rig.conductor.lifted().into_iter().find(|frame| frame.status.viewer == Viewer::Seat(seat));
    own.expect("a lifted hand has a frame")
}

/// Makes the first move on offer, from a hand that is lifted in this way.
fn play<G: Game>(rig: &mut Rig<G>, seat: Seat, way: Lift) {
    let frame = lift(rig, seat, way);
    assert!(frame.status.is_asked);
    assert_eq!(rig.send(Viewer::Seat(seat), Command::Act(G::actions(&frame.view).remove(0))), Ok(()));
}

/// One step of a game in which everybody makes the first move on offer.
fn go_on<G: Game>(rig: &mut Rig<G>) {
    let is_for_all = rig.frame().status.prompts.first().is_some_and(|prompt| prompt.seat.is_none());
    match asked(rig) {
        Some(seat) => play(rig, seat, Lift::Pinned),
        None if is_for_all && rig.is_at_rest() => rig.act(),
        None => {
            assert!(!rig.is_at_rest(), "{} is stuck", G::META.id);
            rig.wait(BEAT);
        }
    }
}

fn plays_to_the_end<G: Game>(bots: usize) {
    let mut rig = two::<G>(bots);
    while rig.frame().status.outcome.is_none() {
        go_on(&mut rig);
        let status = &rig.frame().status;
        assert_eq!((status.viewer, &status.hand_off), (Viewer::Table, &HandOff::Turn(Vec::new())));
        rig.frames.drain(..rig.frames.len() - 1);
    }
    assert!(!rig.frame().history.iter().any(|told| matches!(told, Happening::Looked(_))));
}

#[test]
fn each_game_is_played_to_its_end_with_no_hand_off_and_no_news_of_a_look() {
    plays_to_the_end::<Durak>(1);
    plays_to_the_end::<Uno>(0);
    plays_to_the_end::<Whist>(1);
    plays_to_the_end::<Merchant>(1);
}

#[test]
fn a_seat_has_frames_hints_and_moves_only_while_its_own_hand_is_lifted() {
    let mut rig = two::<Durak>(0);
    let leader = asked(&rig).unwrap();
    let (own, other) = (Viewer::Seat(leader), leader.left(2));
    let lead = Durak::actions(&rig.stored().view(own))[0];
    assert_eq!(lifted(&rig), []);

    rig.control(Control::PickUp(own));
    assert_eq!(lift(&mut rig, other, Lift::Held).view, rig.stored().view(Viewer::Seat(other)));
    assert_eq!((rig.viewer(), lifted(&rig)), (Viewer::Table, vec![Viewer::Seat(other)]));
    assert!(rig.conductor.hint(leader).is_none());
    assert_eq!(rig.send(own, Command::Act(lead)), Err(Refused::Unasked));

    lift(&mut rig, leader, Lift::Held);
    assert!(rig.conductor.hint(leader).is_some());
    assert_eq!(rig.send(own, Command::Act(lead)), Ok(()));
    rig.control(Control::SetHand(leader, Lift::Down));
    assert_eq!(lifted(&rig), [Viewer::Seat(other)]);
    assert!(rig.conductor.lifted()[0].status.is_live());
}

#[test]
fn a_bots_hand_cannot_be_lifted_or_played() {
    let mut rig = two::<Durak>(1);
    rig.control(Control::SetHand(Seat(2), Lift::Held));
    assert_eq!(lifted(&rig), []);
    assert_eq!(rig.send(Viewer::Table, Command::ActAs(Seat(2), Action::Take)), Err(Refused::Unasked));
}

#[test]
fn a_pinned_hand_goes_down_with_its_own_move_and_a_held_one_stays() {
    let mut rig = two::<Durak>(0);
    let leader = asked(&rig).unwrap();
    let defender = leader.left(2);
    lift(&mut rig, defender, Lift::Pinned);
    play(&mut rig, leader, Lift::Held);
    assert_eq!(lifted(&rig), [defender, leader].map(Viewer::Seat));
    assert!(rig.send(Viewer::Table, Command::ActAs(defender, Action::Pass)).is_err());
    assert_eq!(lifted(&rig).len(), 2);
    assert_eq!(rig.send(Viewer::Table, Command::ActAs(defender, Action::Take)), Ok(()));
    assert_eq!(lifted(&rig), [Viewer::Seat(leader)]);
}

#[test]
fn both_hands_go_down_under_a_sheet_on_going_back_and_when_the_page_is_left() {
    let ways: [fn(&mut Rig<Durak>); 5] = [
        |rig| rig.control(Control::Cover(true)),
        |rig| rig.control(Control::PutDown),
        |rig| rig.notify(Notice::Blurred),
        |rig| rig.notify(Notice::Hidden(true)),
        |rig| rig.control(Control::WantEnds(false)),
    ];
    for way in ways {
        let mut rig = two::<Durak>(0);
        lift(&mut rig, FIRST, Lift::Held);
        lift(&mut rig, SECOND, Lift::Pinned);
        way(&mut rig);
        assert_eq!(lifted(&rig), []);
        assert!(rig.frame().status.ends.iter().flatten().all(|end| end.hand == Lift::Down));
    }
}

#[test]
fn looking_again_and_again_changes_no_save_and_holds_no_bot_up() {
    let [mut calm, mut restless] = [two::<Durak>(1), two::<Durak>(1)];
    for rig in [&mut calm, &mut restless] {
        while rig.frame().status.thinking.is_none() {
            go_on(rig);
        }
    }
    let before = calm.frame().history.len();
    for _ in 0..BEAT / 10 + 10 {
        restless.control(Control::SetHand(FIRST, Lift::Held));
        restless.wait(10);
        restless.control(Control::SetHand(FIRST, Lift::Down));
        calm.wait(10);
    }
    assert!(calm.frame().history.len() > before);
    assert_eq!(restless.stored().save(), calm.stored().save());
}

#[test]
fn the_table_is_the_same_whatever_a_window_finds_in_the_hands_even_at_the_quick_pace() {
    let mut setup = table::<Durak>(2, 0);
    setup.pace = Pace::Quick;
    let mut rig = between::<Durak>(setup, 1);
    while !matches!(rig.frame().view.board.phase, Phase::Window(_)) {
        go_on(&mut rig);
    }
    let thrower = Viewer::Seat(asked(&rig).unwrap());
    let world = |seed| {
        let mut referee = rig.stored();
        referee.scramble(Viewer::Table, seed);
        let can_throw = Durak::actions(&referee.view(thrower)).len() > 1;
        let mut rig = Rig::<Durak>::resume(&referee.save());
        rig.control(Control::WantEnds(true));
        lift(&mut rig, FIRST, Lift::Held);
        rig.wait(3 * BEAT);
        (can_throw, json!(rig.frame()))
    };
    let worlds: Vec<_> = (0..12).map(world).collect();
    assert!(worlds.iter().any(|world| world.0) && worlds.iter().any(|world| !world.0));
    assert!(worlds.iter().all(|world| world.1 == worlds[0].1));
}

#[test]
fn the_ends_give_way_when_the_people_stop_being_two_and_come_back_when_they_are_two_again() {
    let mut rig = between::<Durak>(table::<Durak>(3, 0), 1);
    assert_eq!(rig.frame().status.ends, None);
    rig.control(Control::Leave(SECOND));
    assert_eq!(ends(&rig).map(|end| end.seat), [FIRST, Seat(2)]);

    lift(&mut rig, FIRST, Lift::Pinned);
    rig.control(Control::ComeBack(SECOND));
    assert_eq!((rig.frame().status.ends, lifted(&rig)), (None, Vec::new()));
    rig.wait(BEAT);
    assert_ne!(rig.pass_phone(), Viewer::Table);
}

#[test]
fn laying_the_phone_flat_takes_it_from_whoever_holds_it() {
    let mut rig = Rig::<Whist>::deal(table::<Whist>(2, 0), 1);
    let holder = rig.pass_phone();
    rig.control(Control::WantEnds(true));
    assert_eq!((rig.viewer(), asked(&rig)), (Viewer::Table, holder.seat()));
}
