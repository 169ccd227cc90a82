use super::*;
use crate::games::kriegspiel::{Direction, PawnCaptures, Refusal, Taken};
use crate::kit::chess::Kind;
use crate::{HoldReason, Prompt, PromptKind};

#[test]
fn an_impossible_try_is_announced_to_both_unnamed_and_the_player_tries_again() {
    let mut scene = start();
    scene.tries("e2d3");
    assert_eq!(scene.told(Viewer::Seat(BLACK))[1..], [Event::No(WHITE, 1)]);
    assert_eq!(scene.told(Viewer::Seat(WHITE))[1..], [Event::Tried(uci("e2d3")), Event::No(WHITE, 1)]);
    assert_eq!(scene.referee().waiting().prompts(), [Prompt::private(PromptKind::Turn, WHITE)]);
}

#[test]
fn a_retry_needs_no_hand_off() {
    let mut scene = start();
    scene.phone.pick_up(Viewer::Seat(WHITE));
    scene.phone.act(trying("e2d3")).unwrap();
    assert_eq!(scene.phone.hold_reason(), HoldReason::Asked);
}

#[test]
fn the_first_legal_try_stands_and_no_try_is_taken_back() {
    let mut scene = start();
    assert!(!scene.tries("e2d3").referee().can_undo());
    assert!(!scene.tries("e2e4").referee().can_undo());
    assert_eq!(scene.refusal(WHITE, trying("d2d4")), Refusal::NotNow);
}

#[test]
fn a_try_that_is_impossible_on_the_players_own_board_is_turned_away_privately() {
    for tried in ["a1a3", "b1d2", "e1g1", "e2e5", "e7e5", "e4e5", "e2e4q", "N@f3"] {
        assert_eq!(start().refusal(WHITE, trying(tried)), Refusal::Impossible, "{tried}");
    }
}

#[test]
fn a_try_already_refused_is_turned_away_privately_until_the_next_turn() {
    let mut scene = start();
    assert_eq!(scene.tries("e2d3").refusal(WHITE, trying("e2d3")), Refusal::Repeated);
    assert!(!Kriegspiel::actions(&scene.view_of(WHITE)).contains(&trying("e2d3")));
    assert_eq!(scene.tries("a2a3 a7a6 e2d3").last_said(), Event::No(WHITE, 1));
}

#[test]
fn a_capture_is_announced_by_its_square_and_only_the_owner_learns_the_piece() {
    let mut scene = at("4k3/8/8/3n4/8/8/P7/3RK3 w - -");
    assert_eq!(scene.tries("d1d5").report().taken, Some(Taken::Something(square("d5"))));
    assert_eq!(scene.view_of(BLACK).army().unwrap().at(square("d5")), None);
    let lost = Event::Lost(Kind::Knight, square("d5"));
    assert!(scene.told(Viewer::Seat(BLACK)).contains(&lost) && !scene.told(Viewer::Seat(WHITE)).contains(&lost));
}

#[test]
fn en_passant_is_a_pawn_capture_and_is_announced_on_the_square_of_the_pawn_removed() {
    let mut scene = at("4k3/3p4/8/4P3/8/8/8/4K3 b - -");
    assert_eq!(scene.tries("d7d5").report().pawns, Some(PawnCaptures::Some));
    assert_eq!(scene.tries("e5d6").report().taken, Some(Taken::Something(square("d5"))));
}

#[test]
fn check_is_announced_with_its_direction() {
    for (tried, direction) in [
        ("a1e1", Direction::File),
        ("a1a8", Direction::Rank),
        ("f1b5", Direction::Diagonal),
        ("g4f6", Direction::Knight),
        ("d6d7", Direction::Diagonal),
    ] {
        assert_eq!(at("4k3/8/3P4/8/6N1/8/8/R4B1K w - -").tries(tried).report().checks[..], [direction], "{tried}");
    }
}

#[test]
fn a_double_check_names_both_directions_in_an_order_that_tells_nothing() {
    for (fen, tried) in [("4k3/8/8/8/4N3/8/8/K3R3 w - -", "e4f6"), ("K3R3/8/8/4N3/8/8/8/4k3 w - -", "e5f3")] {
        assert_eq!(at(fen).tries(tried).report().checks[..], [Direction::File, Direction::Knight]);
    }
}

#[test]
fn a_pawn_capture_is_announced_and_obliges_nobody() {
    let mut scene = start();
    assert_eq!(scene.tries("e2e4").report().pawns, None);
    assert_eq!(scene.tries("d7d5").report().pawns, Some(PawnCaptures::Some));
    assert_eq!(scene.tries("g1f3").mover(), BLACK);
}

#[test]
fn a_pinned_pawns_capture_is_not_announced() {
    assert_eq!(at("k3r3/8/3p4/8/4P3/8/8/4K3 b - -").tries("d6d5").report().pawns, None);
}

#[test]
fn castling_and_promotion_are_silent() {
    for tried in ["e1g1", "b7b8n"] {
        let mut scene = at("8/1P5k/6pp/8/8/8/8/4K2R w K -");
        assert_eq!(scene.tries(tried).told(Viewer::Seat(BLACK)), [Event::Moved(WHITE, Report::default())]);
    }
}

#[test]
fn castling_through_an_unseen_attack_is_refused_aloud() {
    assert_eq!(at("4kr2/8/8/8/8/8/8/4K2R w K -").tries("e1g1").last_said(), Event::No(WHITE, 1));
}

#[test]
fn the_promotion_piece_is_chosen_before_the_try_is_judged() {
    let mut scene = at("1n5k/1P6/8/8/8/8/8/4K3 w - -");
    assert_eq!(scene.refusal(WHITE, trying("b7b8")), Refusal::Impossible);
    assert_eq!(scene.refusal(WHITE, trying("b7b8k")), Refusal::Impossible);
    assert_eq!(scene.tries("b7b8q").last_said(), Event::No(WHITE, 1));
}

#[test]
fn colours_change_in_a_rematch() {
    let next = start().act(WHITE, Action::Resign).referee().rematch().unwrap();
    assert_eq!(Scene::dealt(&next, 0).mover(), BLACK);
}
