use super::Side::{A, B};
use super::*;

const ROOK_WATCHING: &str = "7r/P7/7k/8/8/8/8/4K3 w - -";

fn bughouse() -> Setup {
    let mut setup = in_turn();
    setup.choose(&SwedishChess::META, "bughouse");
    setup
}

#[test]
fn bughouse_is_played_in_free_order() {
    assert_eq!(Scene::dealt(&bughouse(), 0).asked(), [WHITE_A, WHITE_B]);
}

#[test]
fn a_drop_may_mate_in_bughouse_or_with_that_option_alone() {
    for setup in [bughouse(), with(&[("drop-mates", OptionValue::ON)])] {
        let mut scene = at(&setup, "6rk/6pp/8/8/8/8/8/4K3[N] w - -", START);
        assert_eq!(scene.on(A, "N@f7").ending(), Some(Ending::Mate(BLACK_A)));
    }
}

#[test]
fn ordinary_promotion_leaves_the_other_board_alone() {
    let mut scene = at(&with(&[("plain-promotion", OptionValue::ON)]), ROOK_WATCHING, START);
    assert_eq!([scene.why_not(A, "a7a8/d1"), scene.why_not(A, "a7a8")], [Refusal::Impossible; 2]);
    assert_eq!(scene.on(A, "a7a8q").fen(B), START);
    assert_eq!(scene.on(A, "h8a8").spare(B, Colour::White, Kind::Queen), 1);
}

#[test]
fn in_bughouse_a_promoted_piece_is_captured_as_a_pawn_wherever_it_goes() {
    let mut scene = at(&bughouse(), ROOK_WATCHING, START);
    scene.on(A, "a7a8q h6h7 a8b8 h8b8");
    assert_eq!([Kind::Pawn, Kind::Queen].map(|kind| scene.spare(B, Colour::White, kind)), [1, 0]);
    assert!(scene.view().table.boards[A].promoted().is_empty());
}
