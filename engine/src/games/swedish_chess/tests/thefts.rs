use super::Side::{A, B};
use super::*;

#[test]
fn promotion_steals_from_the_opponent_on_the_other_board_who_gets_the_pawn() {
    let mut scene = at(&in_turn(), PROMOTING, START);
    assert_eq!(scene.why_not(A, "a7a8q"), Refusal::Impossible);
    assert_eq!(scene.on(A, "a7a8/d1").fen(A), "Q7/8/7k/8/8/8/8/4K3 b - -");
    assert_eq!(scene.fen(B), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR[P] w KQkq -");
}

#[test]
fn only_a_queen_rook_bishop_or_knight_of_the_same_colour_is_stolen() {
    let mut scene = at(&in_turn(), PROMOTING, START);
    for theft in ["a7a8/e1", "a7a8/a2", "a7a8/d8", "a7a8/e4"] {
        assert_eq!(scene.why_not(A, theft), Refusal::NotLoot, "{theft}");
    }
    assert_eq!(scene.view().table.boards.loot(A).len(), 7);
}

#[test]
fn a_theft_may_not_uncover_an_attack_on_either_king() {
    for other in ["k3r3/8/8/8/8/8/4N3/1N2K3 w - -", "4k3/8/8/8/8/8/4N3/KN2R3 w - -"] {
        let mut scene = at(&in_turn(), PROMOTING, other);
        assert_eq!(scene.why_not(A, "a7a8/e2"), Refusal::Uncovers);
        scene.on(A, "a7a8/b1");
    }
}

#[test]
fn a_piece_that_is_giving_check_can_be_stolen() {
    let mut scene = at(&in_turn(), PROMOTING, "R5k1/5ppp/8/8/8/8/8/4K3 b - -");
    assert_eq!(scene.view().table.waits, [false, true]);
    assert_eq!(scene.on(A, "a7a8/a8").view().table.waits, [false, false]);
}

#[test]
fn with_nothing_to_steal_but_a_reserve_or_a_pinned_piece_the_pawn_cannot_advance() {
    for other in ["4k3/8/8/8/8/8/4P3/4K3[Q] w - -", "k3r3/8/8/8/8/8/4N3/4K3 w - -"] {
        assert_eq!(at(&in_turn(), PROMOTING, other).why_not(A, "a7a8/e2"), Refusal::NothingToSteal);
    }
}

#[test]
fn a_pawn_that_cannot_advance_still_gives_check() {
    let mut scene = at(&in_turn(), "4k3/7p/3P4/8/8/8/8/4K3 w - -", "4k3/8/8/8/8/8/8/4K3 w - -");
    assert_eq!(scene.on(A, "d6d7").why_not(A, "h7h6"), Refusal::KingInCheck);
}

#[test]
fn a_check_that_only_a_promotion_escapes_is_mate_when_there_is_nothing_to_steal() {
    let mut scene = at(&free(), "5kqK/5P1P/8/8/8/8/8/6r1 w - -", "4k3/4N3/8/8/8/8/8/4K3 b - -");
    assert_eq!(scene.ending(), None);
    assert_eq!(scene.on(B, "e8e7").ending(), Some(Ending::Mate(WHITE_A)));
}

#[test]
fn a_stolen_piece_keeps_its_kind_when_captured() {
    let mut scene = at(&in_turn(), "7r/P7/7k/8/8/8/8/4K3 w - -", START);
    assert_eq!(scene.on(A, "a7a8/d1 h8a8").spare(B, Colour::White, Kind::Queen), 1);
}

#[test]
fn stealing_an_unmoved_rook_ends_that_castling() {
    let mut scene = at(&in_turn(), PROMOTING, "4k3/8/8/8/8/8/8/R3K2R w KQ -");
    assert_eq!(scene.on(A, "a7a8/h1").fen(B), "4k3/8/8/8/8/8/8/R3K3[P] w Q -");
}

#[test]
fn a_theft_can_mate_on_the_other_board() {
    // Only the queen could take the knight that gives check.
    let mut scene = at(&in_turn(), PROMOTING, "k7/8/8/8/8/8/4QnPP/6RK w - -");
    assert_eq!(scene.on(A, "a7a8/e2").ending(), Some(Ending::Mate(WHITE_B)));
    assert_eq!(scene.outcome().winners, [WHITE_A, BLACK_B]);
}

#[test]
fn a_stolen_piece_can_mate_on_its_new_board() {
    let mut smothered = at(&in_turn(), "6nb/5Ppk/6pp/8/8/8/8/4K3 w - -", START);
    assert_eq!(smothered.on(A, "f7f8/b1").ending(), Some(Ending::Mate(BLACK_A)));
}
