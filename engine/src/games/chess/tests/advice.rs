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
fn a_piece_is_left_to_be_taken_only_if_it_is_lost_and_the_better_move_loses_none() {
    for (case, fen, played, better, lost) in [
        ("moved under attack", "4k3/8/7p/8/8/5N2/8/4K3 w - -", "f3g5", "f3e5", Some("Ng5")),
        ("left under attack", "4k3/8/8/8/6p1/5N2/8/4K3 w - -", "e1e2", "f3e5", Some("Nf3")),
        ("defended, but dearer", "4k3/8/5n2/8/4P3/8/8/3RK3 w - -", "d1d5", "d1d4", Some("Rd5")),
        ("outnumbered", "3rk3/8/5n2/8/8/1BN5/8/4K3 w - -", "c3d5", "c3e2", Some("Nd5")),
        ("given for a pawn", "4k3/8/4p3/3p4/8/8/8/3QK3 w - -", "d1d5", "d1d4", Some("Qd5")),
        ("the dearer of two", "4k3/8/8/8/6p1/5N1R/8/4K3 w - -", "e1e2", "h3h8", Some("Rh3")),
        ("after a trade of queens", "3qk3/8/7p/8/8/5N2/8/3QK3 w - -", "f3g5", "f3e5", Some("Ng5")),
        ("only a pawn", "4k3/8/8/3p4/8/8/4P3/4K3 w - -", "e2e4", "e2e3", None),
        ("a fair trade", "4k3/1p6/2n5/1B6/8/8/8/4K3 w - -", "b5c6", "e1e2", None),
        ("defended", "3rk3/8/8/8/4P3/2N5/8/4K3 w - -", "c3d5", "c3e2", None),
        ("the attacker is pinned", "7k/8/7p/8/8/5N2/8/4K2R w - -", "f3g5", "f3e5", None),
        ("the capture bares a queen", "k6q/8/7p/8/8/5N2/8/4K2R w - -", "f3g5", "f3d2", None),
        ("the capture allows mate", "3r2k1/5ppp/8/8/8/2N5/5PPP/4R1K1 w - -", "c3d5", "c3e4", None),
        ("lost either way", "4k3/8/8/8/8/2p5/1N1N4/7K w - -", "b2a4", "d2f3", None),
        ("a mate was missed", "6k1/5ppp/8/8/8/2p5/8/1R2K3 w - -", "b1b2", "b1b8", None),
    ] {
        let scene = at(Chess::META.presets[0].id, fen);
        let view = scene.view_of(scene.view().table.mover());
        assert!(
            [played, better].iter().all(|tried| view.table.line.position().allows(tried.parse().unwrap())),
            "{case}"
        );
        let found = view.leaves_to_be_taken(&moving(played), &moving(better));
        assert_eq!(found.map(|(kind, square)| format!("{}{square}", kind.letter())).as_deref(), lost, "{case}");
    }
}

#[test]
fn the_review_finds_the_move_that_allowed_scholars_mate() {
    let mut scene = Scene::dealt(&Setup::new(&Chess::META, vec![Player::default(); 2]), 0);
    let (_, [played, best]) = find_planted(scene.moves("e2e4 e7e5 d1h5 b8c6 f1c4").referee(), BLACK, moving("g8f6"));
    assert!(played < 0.01 && best > 0.35, "{played}, {best}");
}
