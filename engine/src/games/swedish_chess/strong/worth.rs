//! How good a position looks without searching it.

use super::super::bot::WORTH;
use super::super::{Boards, Side};
use crate::kit::chess::{Colour, Kind, Piece, Position, Squares, attacks};

/// The score for each square that a piece reaches.
const REACH: i32 = 4;
/// The score for each rank that a pawn has gone.
const ADVANCE: i32 = 4;
/// The scores for each attack on a square beside the enemy king, and each such square that the king alone defends.
const PRESSURE: i32 = 12;
const BREACH: i32 = 25;
/// The scores for each empty square beside the enemy king, where a piece could be dropped, and each rank that
/// it has strayed.
const DROP_SQUARE: i32 = 8;
const STRAYING: i32 = 30;

/// What the position is worth to whoever is to move on `side`. Their partner has the other colour on the other board.
pub fn of(boards: &Boards, side: Side) -> i32 {
    let (here, there, us) = (&boards[side], &boards[!side], boards[side].turn());
    let [(ours, our_play), (theirs, their_play)] = [us, !us].map(|colour| activity(here, colour));
    let material = material(here, us) - material(here, !us) + material(there, !us) - material(there, us);
    material + our_play - their_play + siege(here, us, ours, theirs) - siege(here, !us, theirs, ours)
}

fn material(position: &Position, colour: Colour) -> i32 {
    let count = |kind| position.pieces(colour, kind).len() as i32 + i32::from(position.spare(colour, kind));
    Kind::SPARE.into_iter().map(|kind| count(kind) * WORTH[kind.index()]).sum()
}

/// The squares that a side guards without its king, and how well its pieces stand.
fn activity(position: &Position, colour: Colour) -> (Squares, i32) {
    let court = position.pieces(!colour, Kind::King).widened();
    let (mut guarded, mut score) = (Squares::NONE, 0);
    for kind in Kind::SPARE {
        for square in position.pieces(colour, kind).iter() {
            let reach = attacks(Piece { colour, kind }, square, position.occupied());
            guarded |= reach;
            score += PRESSURE * (reach & court).len() as i32;
            score += match kind {
                Kind::Pawn => ADVANCE * i32::from(colour.advance(square)),
                _ => REACH * (reach - position.side(colour)).len().min(8) as i32,
            };
        }
        // A piece in hand reaches everywhere, so it isn't put down for nothing.
        score += 7 * REACH * i32::from(position.spare(colour, kind));
    }
    (guarded, score)
}

/// How open the enemy king is to `colour`, which matters more with pieces in hand.
fn siege(position: &Position, colour: Colour, attacked: Squares, defended: Squares) -> i32 {
    let king = position.king(!colour);
    let court = king.alone().widened() - king.alone();
    let openness = BREACH * ((court & attacked) - defended).len() as i32
        + DROP_SQUARE * (court - position.occupied()).len() as i32
        + STRAYING * i32::from((!colour).advance(king).min(3));
    let in_hand: i32 = Kind::SPARE.into_iter().map(|kind| i32::from(position.spare(colour, kind).min(2))).sum();
    openness * (3 + in_hand) / 3
}
