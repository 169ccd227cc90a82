use super::Side::{A, B};
use super::*;

const MINUTE: u64 = 60_000;

#[test]
fn in_turn_the_four_move_round_the_table() {
    let mut scene = Scene::dealt(&in_turn(), 0);
    assert_eq!(scene.refusal(WHITE_B, action("e2e4")), Refusal::NotNow);
    for (seat, text) in [(WHITE_A, "e2e4"), (BLACK_A, "e7e5"), (WHITE_B, "d2d4"), (BLACK_B, "d7d5"), (WHITE_A, "g1f3")]
    {
        assert_eq!(scene.asked(), [seat]);
        scene.act(seat, action(text));
    }
    assert_eq!(scene.referee().waiting().deadline(), None);
}

#[test]
fn in_turn_a_waiting_board_is_skipped() {
    let mut scene = at(&in_turn(), BACK_RANK, START);
    assert_eq!(scene.on(A, "a1a8").on(B, "e2e4 e7e5").asked(), [WHITE_B]);
}

#[test]
fn in_free_order_each_board_goes_at_its_own_pace() {
    let mut scene = Scene::dealt(&free(), 0);
    assert_eq!(scene.on(B, "e2e4 e7e5 g1f3").asked(), [WHITE_A, BLACK_B]);
    assert_eq!(scene.refusal(WHITE_B, action("b1c3")), Refusal::NotNow);
}

#[test]
fn four_clocks_start_with_the_first_move_and_the_first_flag_ends_the_match() {
    let mut scene = Scene::dealt(&free(), 0);
    assert_eq!(scene.referee().waiting().deadline(), None);
    for (minutes, side, text) in [(60, A, "e2e4"), (1, A, "e7e5"), (2, B, "d2d4"), (4, A, "g1f3")] {
        scene.phone.referee_mut().pass_time(minutes * MINUTE);
        scene.on(side, text);
    }
    let left = scene.view().table.clocks.unwrap().map(|clock| clock.left.map(|left| left / MINUTE));
    assert_eq!(left, [[4, 9], [7, 10]]);
    assert_eq!(scene.wait().ending(), Some(Ending::Flag(BLACK_B)));
}

#[test]
fn a_waiting_players_clock_runs() {
    let mut scene = at(&free(), BACK_RANK, START);
    scene.on(A, "a1a8").phone.referee_mut().pass_time(MINUTE);
    assert_eq!(scene.on(B, "e2e4").wait().ending(), Some(Ending::Flag(BLACK_A)));
}

#[test]
fn the_clocks_have_the_chosen_minutes() {
    let setup = with(&[("order", OptionValue::word("free")), ("minutes", OptionValue::Number(3))]);
    assert_eq!(Scene::dealt(&setup, 0).on(A, "e2e4").referee().waiting().deadline(), Some(3 * MINUTE));
}

#[test]
fn a_slip_can_be_undone_in_turn_but_not_in_free_order() {
    assert!(Scene::dealt(&in_turn(), 0).on(A, "e2e4").referee().can_undo());
    assert!(!Scene::dealt(&free(), 0).on(A, "e2e4").referee().can_undo());
}

#[test]
fn colours_change_in_a_rematch_and_the_teams_stay() {
    let next = Scene::dealt(&in_turn(), 0).act(WHITE_A, Action::Resign).referee().rematch().unwrap();
    let mut scene = Scene::dealt(&next, 0);
    assert_eq!(scene.asked(), [Seat(1)]);
    assert_eq!(scene.act(Seat(1), Action::Resign).outcome().winners, [Seat(0), Seat(3)]);
}
