//! Bots' turns, and skipping to the result.

use conductor::{BEAT_MS, Control, Effect, Notice};
use engine::games::cheat::Cheat;
use engine::games::durak::Durak;
use engine::games::kriegspiel::Kriegspiel;
use engine::games::labyrinth::Labyrinth;
use engine::games::merchant::Merchant;
use engine::games::swedish_chess::SwedishChess;
use engine::games::uno::Uno;
use engine::games::whist::Whist;
use engine::{Game, Millis};
use serde_json::{Value, json};

use crate::rig::{FIRST, Rig, frozen, table};

const BEAT: Millis = BEAT_MS as Millis;

/// When the table was told of each move.
fn moves<G: Game>(rig: &Rig<G>) -> Vec<Millis> {
    rig.frames.iter().filter(|(_, frame)| !frame.announced.is_empty()).map(|&(time, _)| time).collect()
}

fn watched(thinking: Millis) -> Rig<Durak> {
    let mut rig = Rig::deal(table::<Durak>(0, 2), 1);
    rig.thinking = thinking;
    rig
}

#[test]
fn a_bot_moves_on_the_beat_however_long_it_thinks_within_it() {
    for thinking in [1, 300, BEAT - 1] {
        let mut rig = watched(thinking);
        rig.wait(2 * BEAT);
        assert_eq!(moves(&rig), [BEAT, 2 * BEAT]);
    }
}

#[test]
fn a_slow_bot_moves_as_soon_as_it_has_answered() {
    let mut rig = watched(1000);
    rig.wait(2000);
    assert_eq!(moves(&rig), [1000, 2000]);
}

#[test]
fn a_reply_to_a_question_that_no_longer_stands_is_dropped() {
    let mut rig = watched(1000);
    rig.wait(900);
    rig.notify(Notice::Blurred);
    rig.wait(999);
    assert_eq!(moves(&rig), [0; 0]);
    rig.wait(1);
    assert_eq!(moves(&rig), [1900]);
}

#[test]
fn a_failing_worker_is_asked_again_each_beat_and_called_stuck_from_the_second_time() {
    let mut rig = watched(50);
    rig.worker_fails = true;
    rig.wait(BEAT);
    assert!(!rig.frame().status.is_bot_stuck);
    rig.wait(BEAT);
    assert!(rig.frame().status.is_bot_stuck);
    rig.worker_fails = false;
    rig.wait(BEAT);
    assert_eq!((moves(&rig), rig.frame().status.is_bot_stuck), (vec![3 * BEAT], false));
}

#[test]
fn nothing_moves_or_ticks_while_the_page_is_hidden() {
    let mut rig = watched(50);
    rig.notify(Notice::Hidden(true));
    rig.wait(60_000);
    assert!(moves(&rig).is_empty() && rig.is_at_rest());
    rig.notify(Notice::Hidden(false));
    rig.wait(BEAT);
    assert_eq!(moves(&rig).len(), 1);
}

#[test]
fn a_game_that_a_person_is_still_in_cannot_be_skipped() {
    let mut rig = Rig::<Durak>::deal(table::<Durak>(2, 0), 1);
    rig.control(Control::Leave(FIRST));
    assert!(!rig.frame().status.can_skip);
    rig.control(Control::Leave(engine::Seat(1)));
    assert!(rig.frame().status.can_skip);
}

#[test]
fn a_person_who_comes_back_ends_the_skipping() {
    let mut rig = watched(1);
    rig.control(Control::Skip);
    rig.wait(3);
    rig.control(Control::ComeBack(FIRST));
    rig.control(Control::Leave(FIRST));
    assert!(rig.frame().status.can_skip && !rig.frame().status.is_settled);
}

fn skips<G: Game>(save: &Value) {
    let mut rig = Rig::<G>::resume(&save.to_string());
    assert!(rig.frame().status.can_skip);
    (rig.thinking, rig.frames) = (0, rig.frames.split_off(rig.frames.len() - 1));
    rig.control(Control::Skip);
    // Only the rules' own deadlines take any time.
    for _ in 0..600 {
        rig.wait(1000);
    }
    assert!(rig.frame().status.outcome.is_some() && rig.is_at_rest());
    assert!(rig.frames[1..].iter().all(|(_, frame)| frame.status.is_settled && frame.announced.is_empty()));
    assert_eq!(rig.effects.last(), Some(&Effect::KeepAwake(false)));
    assert!(rig.stored().waiting().outcome().is_some());
}

fn left_to_bots<G: Game>(name: &str) -> Value {
    let mut save: Value = serde_json::from_str(&frozen::<G>(name)).expect("a save is JSON");
    let players = save["match"]["setup"]["players"].as_array_mut().expect("a save has players");
    players.iter_mut().for_each(|player| player["bot"] = json!("plain"));
    save
}

macro_rules! skipping {
    ($($test:ident: $game:ident, $save:literal;)*) => {$(
        #[test]
        fn $test() {
            skips::<$game>(&left_to_bots::<$game>($save));
        }
    )*};
}

skipping! {
    durak_is_skipped_to_its_result: Durak, "v1-endgame-one-out";
    uno_is_skipped_to_its_result: Uno, "v1-between-rounds";
    whist_is_skipped_to_its_result: Whist, "v1-dog-in-a-trick";
    cheat_is_skipped_to_its_result: Cheat, "v1-quick-turning-a-card";
    merchant_is_skipped_to_its_result: Merchant, "v1-queen-and-joker";
    kriegspiel_is_skipped_to_its_result: Kriegspiel, "v1-refused-try-with-clocks";
    swedish_chess_is_skipped_to_its_result: SwedishChess, "v1-bughouse-waiting";
    labyrinth_is_skipped_to_its_result: Labyrinth, "v1-drawn-map-fleeing";
}
