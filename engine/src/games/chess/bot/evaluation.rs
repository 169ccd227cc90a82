//! How good a position looks without searching it, in hundredths of a pawn. The weights are set by hand.

use super::placement::{self, Score};
use crate::kit::chess::{Colour, Kind, Piece, Position, Square, Squares, pawn_attacks};

/// These four are by [`Kind::index`].
const MATERIAL: [Score; 6] =
    [Score(85, 105), Score(325, 305), Score(335, 325), Score(470, 545), Score(980, 990), Score(0, 0)];
/// For each square that a piece can safely go to, beyond its [`USUAL_REACH`].
const REACH: [Score; 6] = [Score(0, 0), Score(4, 4), Score(5, 4), Score(2, 4), Score(1, 2), Score(0, 0)];
const USUAL_REACH: [i32; 6] = [0, 4, 6, 6, 12, 0];
/// For each attack on a square beside the enemy king. The sum counts by its square, so a lone attacker is little.
const MENACE: [i32; 6] = [0, 3, 2, 3, 4, 0];
const MOST_MENACE: i32 = 36;

/// For a pawn that no enemy pawn can stop, by its rank.
const PASSED: [i32; 8] = [0, 4, 8, 20, 40, 70, 110, 0];
const DOUBLED: Score = Score(-8, -16);
const ISOLATED: Score = Score(-10, -10);
const BISHOP_PAIR: Score = Score(25, 45);
/// For each side that has no pawn on a rook's file.
const OPEN_FILE: Score = Score(14, 5);
/// For each pawn next to its king and in front of it, and half as much for one that is two squares away.
const SHELTER: i32 = 14;
const TEMPO: i32 = 10;
/// With no pawns, it takes this much of a lead in pieces to win.
const WINNING_LEAD: i32 = 400;

#[inline]
pub fn worth(kind: Kind) -> i32 {
    MATERIAL[kind.index()].0
}

/// What the position is worth to whoever is to move.
pub fn of(position: &Position) -> i32 {
    let mover = position.turn();
    let mut balance = side(position, mover);
    balance += side(position, !mover) * -1;
    let score = balance.tapered(position);
    TEMPO + if score >= 0 { prospects(position, mover, score) } else { -prospects(position, !mover, -score) }
}

fn side(position: &Position, colour: Colour) -> Score {
    let (pawns, enemy_pawns) = (position.pieces(colour, Kind::Pawn), position.pieces(!colour, Kind::Pawn));
    let court = position.pieces(!colour, Kind::King).widened();
    let closed = position.side(colour) | pawn_attacks(!colour, enemy_pawns);
    let (mut score, mut menace) = (Score::default(), 0);
    let worth = |kind: Kind, square| {
        let mut worth = placement::of(Piece { colour, kind }, square);
        worth += MATERIAL[kind.index()];
        worth
    };
    for square in pawns.iter() {
        score += worth(Kind::Pawn, square);
        score += pawn(position, colour, square);
    }
    for square in position.pieces(colour, Kind::King).iter() {
        score += worth(Kind::King, square);
        score += shelter(colour, square, pawns);
    }
    for square in position.pieces(colour, Kind::Rook).iter().filter(|&rook| !pawns.meets(Squares::file_of(rook))) {
        score += OPEN_FILE * if enemy_pawns.meets(Squares::file_of(square)) { 1 } else { 2 };
    }
    for square in (position.side(colour) - pawns - position.all(Kind::King)).iter() {
        let (kind, reach) = (position.kind_on(square), position.officer_attacks(square));
        score += worth(kind, square);
        score += REACH[kind.index()] * ((reach - closed).len() as i32 - USUAL_REACH[kind.index()]);
        menace += MENACE[kind.index()] * (reach & court).len() as i32;
    }
    score += BISHOP_PAIR * i32::from(position.pieces(colour, Kind::Bishop).len() > 1);
    score += Score(menace.min(MOST_MENACE).pow(2) / 4, 0);
    score
}

fn pawn(position: &Position, colour: Colour, square: Square) -> Score {
    let (own, file, ahead) =
        (position.pieces(colour, Kind::Pawn), Squares::file_of(square), Squares::beyond(colour, square));
    let mut score = ISOLATED * i32::from(!own.meets(file.widened() - file));
    if own.meets(file & ahead) {
        score += DOUBLED;
    } else if !position.pieces(!colour, Kind::Pawn).meets(file.widened() & ahead) {
        let rank = colour.advance(square);
        let bonus = PASSED[rank as usize] / if position.occupied().meets(file & ahead) { 2 } else { 1 };
        // In the ending it matters which king is nearer, and more so as the pawn runs.
        let escort = 2 * position.king(!colour).distance(square) - position.king(colour).distance(square);
        score += Score(bonus / 2, bonus + 2 * i32::from(escort) * i32::from(rank - 2).max(0));
    }
    score
}

fn shelter(colour: Colour, king: Square, pawns: Squares) -> Score {
    let before = pawns & Squares::beyond(colour, king) & Squares::file_of(king).widened();
    let near = king.alone().widened();
    Score(SHELTER * ((before & near).len() + (before & near.widened()).len()) as i32 / 2, 0)
}

/// What a `lead` comes to: little if it is too small to mate with, and more as a bare king is driven to a corner.
fn prospects(position: &Position, leader: Colour, lead: i32) -> i32 {
    let has_pawns = |colour| !position.pieces(colour, Kind::Pawn).is_empty();
    if has_pawns(leader) && has_pawns(!leader) {
        return lead;
    }
    let force = |colour| -> i32 {
        Kind::PROMOTIONS.into_iter().map(|kind| worth(kind) * position.pieces(colour, kind).len() as i32).sum()
    };
    let has_two_knights = force(leader) == 2 * worth(Kind::Knight);
    let is_enough = force(leader) - force(!leader) >= WINNING_LEAD && !has_two_knights;
    if !is_enough {
        return if has_pawns(leader) { lead } else { lead / 8 };
    }
    let (hunter, prey) = (position.king(leader), position.king(!leader));
    let from_centre = ((2 * prey.file() - 7).abs() + (2 * prey.rank() - 7).abs()) / 2;
    let apart = (hunter.file() - prey.file()).abs() + (hunter.rank() - prey.rank()).abs();
    lead + 15 * i32::from(from_centre) + 8 * i32::from(14 - apart)
}
