use super::*;
use crate::Referee;
use crate::games::kriegspiel::{Direction, Ending, PawnCaptures, Refusal, Taken};
use crate::kit::chess::{Colour, Kind};

const MINUTE: u64 = 60_000;

fn with(option: &str, value: &'static str) -> Scene {
    Scene::dealt(&table(&[(option, OptionValue::word(value))]), 0)
}

fn timed() -> Setup {
    table(&[("clocks", OptionValue::ON), ("minutes", OptionValue::Number(5))])
}

#[test]
fn pawn_captures_can_go_unannounced() {
    let mut scene = with("pawn-captures", "silent");
    assert_eq!(scene.tries("e2e4 d7d5").report().pawns, None);
    assert_eq!(scene.refusal(WHITE, Action::AskAny), Refusal::NotNow);
}

#[test]
fn pawn_captures_can_be_counted_and_a_promotion_counts_once() {
    let mut scene = with("pawn-captures", "counted");
    assert_eq!(scene.tries("e2e4 d7d5 c2c4 f7f5").report().pawns, Some(PawnCaptures::Count(3)));
    let counted = table(&[("pawn-captures", OptionValue::word("counted"))]);
    assert_eq!(
        at_table(&counted, "n6k/1P6/8/8/8/8/8/K7 b - -").tries("h8h7").report().pawns,
        Some(PawnCaptures::Count(1))
    );
}

#[test]
fn a_yes_to_any_obliges_one_try_of_a_pawn_capture() {
    let mut scene = with("pawn-captures", "asked");
    assert_eq!(scene.tries("e2e4 d7d5").report().pawns, None);
    assert_eq!(scene.act(WHITE, Action::AskAny).last_said(), Event::Asked(WHITE, true));
    assert_eq!(scene.refusal(WHITE, trying("g1f3")), Refusal::PawnFirst);
    assert_eq!(scene.tries("a2b3").refusal(WHITE, Action::AskAny), Refusal::NotNow);
    assert_eq!(scene.tries("g1f3").mover(), BLACK);
}

#[test]
fn a_no_to_any_obliges_nothing() {
    let mut scene = with("pawn-captures", "asked");
    assert_eq!(scene.act(WHITE, Action::AskAny).last_said(), Event::Asked(WHITE, false));
    assert_eq!(scene.tries("g1f3").mover(), BLACK);
}

#[test]
fn a_capture_can_be_announced_as_a_pawn_or_a_piece() {
    let mut scene = with("captures", "kind");
    assert_eq!(scene.tries("g1f3 e7e5 a2a3 d7d6 f3e5").report().taken, Some(Taken::Pawn(square("e5"))));
    assert_eq!(scene.tries("d6e5").report().taken, Some(Taken::Piece(square("e5"))));
}

#[test]
fn a_capture_can_go_unannounced_and_then_only_its_victim_knows() {
    let mut scene = with("captures", "silent");
    assert_eq!(scene.tries("e2e4 d7d5 e4d5").report().taken, None);
    assert_eq!(scene.view_of(WHITE).board.losses, [0, 0]);
    assert_eq!(scene.told(Viewer::Seat(BLACK)).pop(), Some(Event::Lost(Kind::Pawn, square("d5"))));
}

#[test]
fn a_clock_runs_through_refused_tries_and_a_fallen_flag_loses() {
    let mut scene = Scene::dealt(&timed(), 0);
    for tried in ["e2d3", "e2e4"] {
        scene.phone.referee_mut().pass_time(MINUTE);
        scene.tries(tried);
    }
    assert_eq!(scene.view().board.clock.unwrap().left, [3 * MINUTE, 5 * MINUTE]);
    assert_eq!(scene.wait().view().board.ending, Some(Ending::Flag(Colour::Black)));
    assert_eq!(scene.referee().time(), 7 * MINUTE);
}

#[test]
fn a_move_made_after_the_flag_fell_is_too_late() {
    let mut scene = Scene::dealt(&timed(), 0);
    scene.phone.referee_mut().pass_time(5 * MINUTE);
    assert_eq!(scene.tries("e2e4").outcome().winners, [BLACK]);
}

#[test]
fn a_flag_against_a_bare_king_is_a_draw() {
    assert_eq!(at_table(&timed(), "7k/8/8/8/8/8/8/KQ6 w - -").wait().view().board.ending, Some(Ending::FlagDrawn));
}

#[test]
fn a_clock_stops_during_the_hand_off() {
    let mut scene = Scene::dealt(&timed(), 0);
    assert!(!scene.phone.clock_runs());
    scene.phone.pick_up(Viewer::Seat(WHITE));
    assert!(scene.phone.clock_runs());
}

#[test]
fn the_school_umpire_calls_refusals_checks_and_pawn_captures_but_no_capture() {
    let mut school = table(&[]);
    school.choose(&Kriegspiel::META, "school");
    let mut scene = Scene::dealt(&school, 0);
    assert_eq!(scene.tries("e2d3").last_said(), Event::No(WHITE, 1));
    assert_eq!(scene.tries("e2e4 f7f5").report().pawns, Some(PawnCaptures::Some));
    assert_eq!(scene.tries("e4f5").report(), Report::default());
    assert_eq!(scene.tries("a7a6 d1h5").report().checks[..], [Direction::Diagonal]);
    assert_eq!(start().tries("e2e4 f7f5 e4f5").report().taken, Some(Taken::Something(square("f5"))));
}

#[test]
fn a_save_from_before_the_presets_opens_under_the_default_one_with_its_own_options() {
    let mut save: serde_json::Value = serde_json::from_str(&with("captures", "kind").referee().save()).unwrap();
    (save["version"], save["match"]["setup"]["preset"]) = (1.into(), "".into());
    let setup = Referee::<Kriegspiel>::load(&save.to_string()).unwrap().setup().clone();
    assert_eq!((setup.preset.as_str(), &setup.options["captures"]), ("standard", &OptionValue::word("kind")));
}
