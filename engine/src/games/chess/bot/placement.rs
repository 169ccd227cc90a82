//! Piece-square tables, for the middlegame and for the ending. A square's score is its file's plus its rank's.

use std::ops::{AddAssign, Mul};

use crate::kit::chess::{Kind, Move, Piece, Position, Square};

/// The [`phase`] of the starting position.
const FULL_PHASE: i32 = 24;

/// By [`Kind::index`]: the files from a to h, and the ranks from the owner's first.
type Lines = [[[i8; 8]; 2]; 6];

#[rustfmt::skip]
const MIDDLEGAME: Lines = [
    [[ -6,  -2,   0,   6,   6,   2,   0,  -6], [  0,  -4,  -2,   2,   8,  18,  40,   0]],
    [[-28, -10,   2,   8,   8,   2, -10, -28], [-22,  -8,   4,  10,  18,  20,   4, -30]],
    [[ -8,   2,   1,   2,   2,   1,   2,  -8], [-14,   2,   6,   8,   6,   6,  -4, -14]],
    [[ -5,  -4,   2,   7,   7,   4,  -4,  -5], [  0,  -8,  -8,  -6,   0,   6,  18,  10]],
    [[ -6,  -2,   1,   2,   2,   0,  -2,  -6], [  0,   2,   0,  -2,  -4,  -2,  -2,  -2]],
    [[ 14,  28,  12, -20,  -8, -12,  32,  16], [  8, -14, -40, -60, -70, -80, -80, -80]],
];

#[rustfmt::skip]
const ENDING: Lines = [
    [[  2,   2,   0,  -3,  -3,   0,   2,   2], [  0,   0,   0,   4,  12,  28,  50,   0]],
    [[-22,  -8,   3,   9,   9,   3,  -8, -22], [-22,  -8,   2,  10,  12,   6,  -6, -20]],
    [[ -8,  -2,   2,   5,   5,   2,  -2,  -8], [ -9,  -3,   2,   5,   5,   3,  -2,  -8]],
    [[  0,   0,   1,   1,   1,   1,   0,   0], [ -3,  -3,  -2,   1,   3,   3,   8,   4]],
    [[-12,  -4,   3,   8,   8,   3,  -4, -12], [-16,  -8,   0,   8,  10,  10,   6,   0]],
    [[-24,  -5,   7,  13,  13,   7,  -5, -24], [-28,  -8,   4,  13,  18,  18,   6, -16]],
];

/// What a pawn adds in the middlegame for standing on the d or e file, by rank.
const CENTRE_PAWN: [i8; 8] = [0, -14, 2, 18, 16, 6, 0, 0];

/// Hundredths of a pawn, in the middlegame and in the ending.
#[derive(Clone, Copy, Default)]
pub struct Score(pub i32, pub i32);

impl Score {
    /// Between the two, by how many pieces are left.
    pub fn tapered(self, position: &Position) -> i32 {
        let phase = phase(position);
        (self.0 * phase + self.1 * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

impl AddAssign for Score {
    #[inline]
    fn add_assign(&mut self, other: Score) {
        *self = Score(self.0 + other.0, self.1 + other.1);
    }
}

impl Mul<i32> for Score {
    type Output = Score;
    #[inline]
    fn mul(self, times: i32) -> Score {
        Score(self.0 * times, self.1 * times)
    }
}

/// How well a piece stands on a square.
#[inline]
pub fn of(Piece { colour, kind }: Piece, square: Square) -> Score {
    let (file, rank) = (square.file() as usize, colour.advance(square) as usize);
    let score = |[files, ranks]: &[[i8; 8]; 2]| i32::from(files[file]) + i32::from(ranks[rank]);
    let centre = if kind == Kind::Pawn && matches!(file, 3 | 4) { CENTRE_PAWN[rank].into() } else { 0 };
    Score(score(&MIDDLEGAME[kind.index()]) + centre, score(&ENDING[kind.index()]))
}

/// How much better a piece stands after its move.
pub fn gain(position: &Position, played: Move) -> i32 {
    let Some((from, piece)) = played.source().and_then(|from| Some((from, position.at(from)?))) else { return 0 };
    let mut gain = of(piece, played.to);
    gain += of(piece, from) * -1;
    gain.tapered(position)
}

/// From 0, with only kings and pawns, up to [`FULL_PHASE`].
fn phase(position: &Position) -> i32 {
    let count = |kind| position.all(kind).len() as i32;
    (count(Kind::Knight) + count(Kind::Bishop) + 2 * count(Kind::Rook) + 4 * count(Kind::Queen)).min(FULL_PHASE)
}
