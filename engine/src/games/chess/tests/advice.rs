//! Hints' reasons, and the review.

use super::*;
use crate::kit::chess::Reason;
use crate::testing::advice::{Case, check_reasons, find_planted};
use crate::testing::chess::is_true;
use crate::{Level, Reasons};

#[test]
fn every_reason_is_true_of_the_board() {
    let setups = vec![Setup::new(&Chess::META, vec![Player::default(); 2]); 2];
    check_reasons::<Chess>(&setups, Level::Easy, 18, |Case { before, action, after, .. }, reason| {
        match (reason, *action) {
            (Reason::Mates, _) => matches!(after.ending, Some(Ending::Mate(_))),
            (_, Action::Move(played)) => is_true(reason, before.line.position(), played, after.line.position()),
            _ => matches!(reason, Reason::Material(_)),
        }
    });
}

#[test]
fn a_mate_in_two_and_a_mate_that_is_stopped_are_named() {
    let why = |fen, played| {
        let scene = at(Chess::META.presets[0].id, fen);
        Chess::reason(&scene.view_of(scene.view().table.mover()), &[], &moving(played))
    };
    assert_eq!(why("7k/8/8/8/8/8/R7/1R4K1 w - -", "a2a7"), Some(Reason::MatesInTwo));
    assert_eq!(why("6k1/5ppp/8/8/8/8/8/R5K1 b - -", "h7h6"), Some(Reason::StopsMate));
}

#[test]
fn only_the_move_into_fools_mate_allows_a_mate() {
    let scene = at(Chess::META.presets[0].id, "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq -");
    let view = scene.view_of(scene.view().table.mover());
    assert_eq!(["g2g4", "g2g3", "b1c3"].map(|played| view.allows_mate(&moving(played))), [true, false, false]);
}

#[test]
fn the_review_finds_the_move_that_allowed_scholars_mate() {
    let mut scene = Scene::dealt(&Setup::new(&Chess::META, vec![Player::default(); 2]), 0);
    let (_, [played, best]) = find_planted(scene.moves("e2e4 e7e5 d1h5 b8c6 f1c4").referee(), BLACK, moving("g8f6"));
    assert!(played < 0.01 && best > 0.35, "{played}, {best}");
}
