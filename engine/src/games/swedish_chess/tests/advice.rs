//! Hints' reasons, and the review.

use super::*;
use crate::kit::chess::Reason;
use crate::review::Decision;
use crate::testing::advice::{Case, check_reasons, review};
use crate::testing::chess::is_true;
use crate::{Level, Viewer};

#[test]
fn every_reason_is_true_of_the_board() {
    check_reasons::<SwedishChess>(&[in_turn()], Level::Easy, 14, |Case { before, seat, after, .. }, reason| {
        let (side, table) = (Side::of(*seat), &after.table);
        match reason {
            Reason::Mates => {
                table.ending.is_some() && !table.boards[side].checkers(table.boards[side].turn()).is_empty()
            }
            _ => is_true(reason, &before.table.boards[side], table.last[side.index()].unwrap(), &table.boards[side]),
        }
    });
}

#[test]
fn the_review_finds_a_queen_that_was_left_to_a_pawn() {
    let start = Position::START.to_string();
    let scene = at(&in_turn(), "rnbqkbnr/pppp1p1p/6p1/4p3/8/4P3/PPPP1PPP/RNBQKBNR w KQkq -", &start);
    let seat = scene.asked()[0];
    let blunder = Decision::of(scene.referee(), seat, Viewer::Seat(seat), &action("d1h5"), 0).unwrap();
    assert_eq!(review::<SwedishChess>(vec![blunder]).len(), 1);
}
