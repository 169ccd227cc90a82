use super::Side::{A, B};
use super::*;

#[test]
fn a_captured_piece_goes_to_the_partners_reserve_and_is_dropped_on_any_empty_square() {
    let mut scene = Scene::dealt(&free(), 0);
    scene.on(A, "e2e4 d7d5 e4d5").on(B, "e2e4");
    assert_eq!(scene.spare(B, Colour::Black, Kind::Pawn), 1);
    assert_eq!(scene.why_not(B, "P@e4"), Refusal::Occupied);
    assert_eq!(scene.why_not(B, "N@e3"), Refusal::Impossible);
    assert_eq!(scene.on(B, "P@e2").fen(B), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPPpPPP/RNBQKBNR w KQkq -");
}

#[test]
fn reserves_are_public_and_the_phone_stays_on_the_table() {
    let mut scene = at(&in_turn(), "4k3/8/8/8/8/8/8/4K3[Qn] w - -", START);
    assert!(Seat::all(4).all(|seat| scene.view_of(seat).table == scene.view().table));
    assert!(!scene.phone.pick_up(Viewer::Seat(WHITE_A)));
}

#[test]
fn a_pawn_is_not_dropped_on_the_first_or_last_rank() {
    let mut scene = at(&in_turn(), "4k3/8/8/8/8/8/8/4K3[P] w - -", START);
    assert_eq!([scene.why_not(A, "P@a1"), scene.why_not(A, "P@a8")], [Refusal::PawnOnBackRank; 2]);
    scene.on(A, "P@a7");
}

#[test]
fn a_drop_may_give_check_but_not_mate() {
    let mut scene = at(&in_turn(), "6rk/6pp/8/8/8/8/8/4K3[NQ] w - -", START);
    assert_eq!(scene.why_not(A, "N@f7"), Refusal::MatingDrop);
    let mut scene = at(&in_turn(), "7k/6pp/8/8/8/8/8/4K3[N] w - -", START);
    assert!(matches!(scene.on(A, "N@f7").told(Viewer::Table)[..], [Event::Moved { check: true, .. }]));
}

#[test]
fn a_drop_whose_check_could_be_blocked_is_allowed_though_the_reserve_is_empty() {
    let mut scene = at(&in_turn(), "6k1/5ppp/8/8/8/8/8/4K3[R] w - -", START);
    assert_eq!(scene.on(A, "R@a8").view().table.waits, [true, false]);
}

#[test]
fn a_drop_may_not_mate_on_the_other_board_by_pinning_the_last_piece_to_steal() {
    let mut scene = at(&free(), "4k3/8/8/8/8/8/4N3/4K3[r] b - -", "5kqK/5P1P/8/8/8/8/8/6r1 w - -");
    assert_eq!(scene.ending(), None);
    // The other board's pawns can take the queen only by promoting.
    assert_eq!(scene.why_not(A, "R@e5"), Refusal::MatingDrop);
    scene.on(A, "R@a5");
}

#[test]
fn a_player_in_check_drops_only_to_block() {
    let mut scene = at(&in_turn(), "4r2k/8/8/8/8/8/8/4K3[N] w - -", START);
    assert_eq!(scene.why_not(A, "N@a4"), Refusal::KingInCheck);
    scene.on(A, "N@e4");
}

#[test]
fn a_pawn_dropped_on_its_second_rank_may_step_twice() {
    let mut scene = at(&free(), "4k3/8/8/8/8/8/8/4K3[P] w - -", START);
    assert_eq!(scene.on(A, "P@a2 e8e7 a2a4").fen(A), "8/4k3/8/8/P7/8/8/4K3 b - -");
}

#[test]
fn a_dropped_rook_cannot_castle() {
    let mut scene = at(&free(), "4k3/8/8/8/8/8/8/R3K3[R] w Q -", START);
    assert_eq!(scene.on(A, "R@h1 e8e7").why_not(A, "e1g1"), Refusal::Impossible);
    scene.on(A, "e1c1");
}
