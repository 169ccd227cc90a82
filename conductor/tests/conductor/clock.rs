//! Game time: deadlines, pauses, sheets and questions.

use conductor::{Command, Control, Effect, Notice};
use engine::games::swedish_chess::SwedishChess;
use engine::{Game, Millis, Viewer};

use crate::rig::{Rig, frozen};

const HOUR: Millis = 3_600_000;

/// Chess with its clocks running, and how long it is until the first flag falls.
fn running() -> (Rig<SwedishChess>, Millis) {
    let mut rig = Rig::<SwedishChess>::resume(&among_people());
    rig.control(Control::Pause(false));
    let stored = rig.stored();
    (rig, stored.waiting().deadline().expect("a clock is running") - stored.time())
}

fn among_people() -> String {
    let mut save: serde_json::Value =
        serde_json::from_str(&frozen::<SwedishChess>("v1-bughouse-waiting")).expect("a save is JSON");
    let players = save["match"]["setup"]["players"].as_array_mut().expect("a save has players");
    players.iter_mut().for_each(|player| player["bot"] = serde_json::Value::Null);
    save.to_string()
}

fn is_over(rig: &Rig<SwedishChess>) -> bool {
    rig.frame().status.outcome.is_some()
}

fn is_paused(rig: &Rig<SwedishChess>) -> bool {
    rig.frame().status.clock.paused
}

/// Checks that the flag falls in exactly this much more time.
fn falls_in(mut rig: Rig<SwedishChess>, left: Millis) -> Rig<SwedishChess> {
    rig.wait(left - 1);
    assert!(!is_over(&rig));
    rig.wait(1);
    assert!(is_over(&rig));
    rig
}

#[test]
fn a_resumed_countdown_waits_until_somebody_says_so() {
    let mut rig = Rig::<SwedishChess>::resume(&among_people());
    rig.wait(HOUR);
    assert!(is_paused(&rig) && !is_over(&rig) && !rig.frame().status.is_live() && rig.is_at_rest());
}

#[test]
fn a_deadline_comes_on_time_and_rings_only_if_a_countdown_asked_for_that() {
    let (rig, left) = running();
    assert!(!falls_in(rig, left).effects.contains(&Effect::Alarm));

    let (mut rig, left) = running();
    rig.control(Control::SetAlarm(rig.stored().waiting().deadline().unwrap()));
    assert!(falls_in(rig, left).effects.contains(&Effect::Alarm));
}

#[test]
fn a_pause_a_sheet_and_a_question_each_cost_no_game_time() {
    for stop in [Control::Pause, Control::Cover, Control::Question] {
        let (mut rig, left) = running();
        rig.wait(1000);
        rig.control(stop(true));
        assert_eq!(rig.frame().status.is_live(), stop(true) == Control::Question(true));
        rig.wait(HOUR);
        assert!(rig.is_at_rest());
        rig.control(stop(false));
        falls_in(rig, left - 1000);
    }
}

#[test]
fn closing_a_sheet_does_not_end_a_pause_that_was_there_before() {
    let (mut rig, _) = running();
    [Control::Pause(true), Control::Cover(true), Control::Cover(false)].into_iter().for_each(|it| rig.control(it));
    assert!(is_paused(&rig));
}

#[test]
fn a_move_made_under_a_sheet_leaves_the_clock_stopped_until_it_closes() {
    let (mut rig, _) = running();
    rig.control(Control::Cover(true));
    let seat = rig.frame().status.prompts[0].seat.unwrap();
    let action = SwedishChess::actions(&rig.stored().view(Viewer::Seat(seat))).remove(0);
    assert_eq!(rig.send(Viewer::Table, Command::ActAs(seat, action)), Ok(()));
    assert!(is_paused(&rig));
    rig.control(Control::Cover(false));
    assert!(!is_paused(&rig));
}

#[test]
fn after_a_lock_screen_a_countdown_waits_and_has_lost_no_time() {
    let (mut rig, left) = running();
    rig.wait(1000);
    rig.notify(Notice::Hidden(true));
    rig.wait(HOUR);
    rig.notify(Notice::Hidden(false));
    rig.wait(HOUR);
    assert!(is_paused(&rig));
    rig.control(Control::Pause(false));
    falls_in(rig, left - 1000);
}

#[test]
fn after_a_change_of_seats_a_countdown_waits_even_when_its_sheet_closes() {
    let (mut rig, _) = running();
    [Control::Cover(true), Control::Leave(engine::Seat(0)), Control::Cover(false)]
        .into_iter()
        .for_each(|it| rig.control(it));
    assert!(is_paused(&rig));
}

#[test]
fn leaving_the_match_saves_the_time_since_the_last_move() {
    let (mut rig, _) = running();
    let before = rig.stored().time();
    rig.conductor.close(rig.now + 1234);
    assert_eq!(rig.stored().time(), before + 1234);
}
