use super::Side::{A, B};
use super::*;

const STALEMATE: &str = "7k/5Q2/8/8/8/8/8/K7 b - -";
const BLACK_WAITS: &str = "R5k1/5ppp/8/8/8/8/8/4K3 b - -";
const WHITE_WAITS: &str = "4k3/8/8/8/8/8/5PPP/r5K1 w - -";

#[test]
fn the_first_mate_ends_the_match_for_white_on_one_board_and_black_on_the_other() {
    let mut scene = Scene::dealt(&free(), 0);
    assert_eq!(scene.on(B, "f2f3 e7e5 g2g4 d8h4").ending(), None, "a drop could block");
    scene.on(A, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
    assert_eq!(scene.ending(), Some(Ending::Mate(BLACK_A)));
    assert_eq!((scene.outcome().winners, scene.outcome().places), (vec![WHITE_A, BLACK_B], vec![1, 3, 3, 1]));
}

#[test]
fn a_distant_check_with_no_escape_and_an_empty_reserve_is_a_wait_until_a_piece_comes() {
    let mut scene = at(&in_turn(), BACK_RANK, "4k3/8/8/3n4/4P3/8/8/4K3 w - -");
    assert_eq!(scene.on(A, "a1a8").told(Viewer::Table).pop(), Some(Event::Waits(BLACK_A)));
    assert_eq!(scene.asked(), [WHITE_B]);
    assert_eq!(scene.on(B, "e4d5 e8e7").asked(), [BLACK_A]);
    scene.on(A, "N@f8");
}

#[test]
fn a_knights_check_with_no_escape_is_mate_whatever_the_reserve_holds() {
    let mut scene = at(&in_turn(), "6rk/6pp/8/6N1/8/8/8/4K3[qrp] w - -", START);
    assert_eq!(scene.on(A, "g5f7").ending(), Some(Ending::Mate(BLACK_A)));
}

#[test]
fn a_double_check_with_no_escape_is_mate_from_any_distance() {
    let mut scene = at(&in_turn(), "R3N1k1/5ppp/8/8/8/8/8/4K3 w - -", START);
    assert_eq!(scene.on(A, "e8f6").ending(), Some(Ending::Mate(BLACK_A)));
}

#[test]
fn a_pawn_in_reserve_does_not_end_a_wait_on_the_last_rank() {
    assert_eq!(at(&in_turn(), "R5k1/5ppp/8/8/8/8/8/4K3[p] b - -", START).view().table.waits, [true, false]);
}

#[test]
fn stalemate_is_a_wait_too() {
    let scene = at(&in_turn(), STALEMATE, START);
    assert_eq!((scene.ending(), scene.asked()), (None, vec![WHITE_B]));
}

#[test]
fn with_both_boards_stuck_a_team_that_alone_is_in_check_loses() {
    assert_eq!(at(&in_turn(), BACK_RANK, STALEMATE).on(A, "a1a8").ending(), Some(Ending::StuckInCheck(BLACK_A)));
    assert_eq!(at(&in_turn(), BACK_RANK, WHITE_WAITS).on(A, "a1a8").outcome().winners, [WHITE_A, BLACK_B]);
}

#[test]
fn with_both_boards_stuck_and_both_teams_in_check_or_neither_it_is_a_draw() {
    assert_eq!(at(&in_turn(), BACK_RANK, BLACK_WAITS).on(A, "a1a8").ending(), Some(Ending::Stuck));
    assert_eq!(at(&in_turn(), "7k/8/8/8/8/8/8/K4Q2 w - -", STALEMATE).on(A, "f1f7").outcome().winners, []);
}

#[test]
fn one_resignation_ends_the_match_even_out_of_turn() {
    let mut scene = Scene::dealt(&in_turn(), 0);
    scene.phone.act_as(BLACK_B, Action::Resign).unwrap();
    assert_eq!(scene.outcome().winners, [BLACK_A, WHITE_B]);
}

#[test]
fn a_draw_takes_all_four_and_a_move_without_agreeing_declines_it() {
    let mut scene = Scene::dealt(&in_turn(), 0);
    assert_eq!(scene.act(WHITE_A, Action::Draw).on(A, "e2e4").view().table.agreed, [true, false, false, false]);
    assert_eq!(scene.on(A, "e7e5").view().table.agreed, [false; 4]);
    for seat in Seat::all(4) {
        assert_eq!(scene.ending(), None);
        scene.act(seat, Action::Draw);
    }
    assert_eq!(scene.ending(), Some(Ending::Agreed));
}

#[test]
fn both_boards_repeated_three_times_are_a_draw_and_one_alone_is_not() {
    let shuffle = ["g1f3 g8f6", "f3g1 f6g8", "g1f3 g8f6", "f3g1 f6g8"];
    let ending = |on_b: [&str; 4]| {
        let mut scene = Scene::dealt(&in_turn(), 0);
        shuffle.into_iter().zip(on_b).for_each(|(a, b)| _ = scene.on(A, a).on(B, b));
        scene.ending()
    };
    assert_eq!(ending(shuffle), Some(Ending::Repetition));
    assert_eq!(ending(["a2a3 a7a6", "b2b3 b7b6", "c2c3 c7c6", "d2d3 d7d6"]), None);
}
