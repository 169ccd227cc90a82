//! Where pieces reach. The tables take 12 KB: a slider's line is gathered into six bits by a multiplication.

use super::square::FILE_A;
use super::{Colour, Kind, Piece, Square, Squares};

type Table = [u64; 64];

static KNIGHT: Table = table(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)], 1);
static KING: Table = table(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)], 1);
static PAWN: [Table; 2] = [table(&[(-1, 1), (1, 1)], 1), table(&[(-1, -1), (1, -1)], 1)];
/// The file, rank and two diagonals through each square, without the square itself.
static LINES: [Table; 4] = [
    table(&[(0, 1), (0, -1)], 7),
    table(&[(1, 0), (-1, 0)], 7),
    table(&[(1, 1), (-1, -1)], 7),
    table(&[(1, -1), (-1, 1)], 7),
];

/// How far a slider sees along a line, by its place there and which of the six inner squares are occupied: copied
/// to every rank, and set along the a-file.
static ALONG_RANKS: [Table; 8] = sights(FILE_A, 1);
static ALONG_FILE: [Table; 8] = sights(1, 8);

/// For each square, those that lie up to `reach` of the same step away.
const fn table(steps: &[(i8, i8)], reach: usize) -> Table {
    let (mut table, mut count) = ([0; 64], 0);
    while count < 64 * steps.len() * reach {
        let (from, step, times) = (count % 64, steps[count / 64 / reach], (count / 64 % reach + 1) as i8);
        if let Some(to) = Square::at(from as i8 % 8 + step.0 * times, from as i8 / 8 + step.1 * times) {
            table[from] |= to.alone().0;
        }
        count += 1;
    }
    table
}

/// A line's first square is `first`, and each of the others is `stride` bits further on.
const fn sights(first: u64, stride: usize) -> [Table; 8] {
    let (mut sights, mut count) = ([[0; 64]; 8], 0);
    while count < 8 * 64 * 8 {
        let (from, to, inner) = (count / 512, count / 64 % 8, count % 64);
        let between = ((!0 << from) ^ (!0 << to)) & !(1 << from) & !(1 << to);
        if from != to && between & (inner << 1) == 0 {
            sights[from][inner] |= first << (stride * to);
        }
        count += 1;
    }
    sights
}

/// A rank or a diagonal from `from`, as far as the nearest piece each way.
#[inline]
fn slide(line: usize, from: Square, occupied: Squares) -> Squares {
    let line = LINES[line][from.index()];
    let inner = ((line & occupied.0).wrapping_mul(FILE_A) >> 57) & 63;
    Squares(line & ALONG_RANKS[from.index() % 8][inner as usize])
}

#[inline]
pub(super) fn straight(from: Square, occupied: Squares) -> Squares {
    const LONG_DIAGONAL: u64 = 0x0102_0408_1020_4080;
    let inner = (((occupied.0 >> from.file()) & FILE_A).wrapping_mul(LONG_DIAGONAL) >> 57) & 63;
    Squares(ALONG_FILE[from.index() / 8][inner as usize] << from.file()) | slide(1, from, occupied)
}

#[inline]
pub(super) fn diagonal(from: Square, occupied: Squares) -> Squares {
    slide(2, from, occupied) | slide(3, from, occupied)
}

/// What a rook and a bishop would reach on an empty board.
#[inline]
pub(super) fn open_lines(from: Square) -> (Squares, Squares) {
    let line = |line: usize| Squares(LINES[line][from.index()]);
    (line(0) | line(1), line(2) | line(3))
}

#[inline]
pub(super) fn jumps(from: Square) -> Squares {
    Squares(KNIGHT[from.index()])
}

#[inline]
pub(super) fn pawn_reach(colour: Colour, from: Square) -> Squares {
    Squares(PAWN[colour.index()][from.index()])
}

#[inline]
pub(super) fn king_reach(from: Square) -> Squares {
    Squares(KING[from.index()])
}

/// The squares that a piece on `from` attacks or defends.
#[inline]
pub(crate) fn attacks(piece: Piece, from: Square, occupied: Squares) -> Squares {
    match piece.kind {
        Kind::Pawn => pawn_reach(piece.colour, from),
        Kind::Knight => jumps(from),
        Kind::Bishop => diagonal(from, occupied),
        Kind::Rook => straight(from, occupied),
        Kind::Queen => diagonal(from, occupied) | straight(from, occupied),
        Kind::King => king_reach(from),
    }
}

/// The squares just ahead of these, as a side's pawns go.
#[inline]
pub(super) fn ahead(colour: Colour, squares: Squares) -> Squares {
    Squares(if colour == Colour::White { squares.0 << 8 } else { squares.0 >> 8 })
}

/// The squares that any of a side's `pawns` attacks or defends.
#[inline]
pub(crate) fn pawn_attacks(colour: Colour, pawns: Squares) -> Squares {
    ahead(colour, pawns.sideways())
}

/// Where a pawn can go without capturing. From its second rank it steps twice, however it got there.
#[inline]
pub(crate) fn pushes(colour: Colour, from: Square, occupied: Squares) -> Squares {
    let once = ahead(colour, from.alone()) - occupied;
    once | (ahead(colour, once & Squares(if colour == Colour::White { 0xff << 16 } else { 0xff << 40 })) - occupied)
}

/// Where a king lands by castling with those of `rooks` to which its way is clear.
pub(crate) fn castlings(king: Square, rooks: Squares, occupied: Squares) -> Squares {
    let clear = rooks.iter().filter(|&rook| !between(king, rook).meets(occupied));
    clear.map(|rook| king.on_file(if rook.file() == 0 { 2 } else { 6 })).collect()
}

/// The line through both squares, without the first; empty if there is none.
#[inline]
pub(super) fn line(from: Square, through: Square) -> Squares {
    let lines = LINES.iter().map(|lines| Squares(lines[from.index()]));
    lines.fold(Squares::NONE, |found, line| found | line.only_if(line.has(through)))
}

/// The squares strictly between two that share a line.
#[inline]
pub(crate) fn between(one: Square, other: Square) -> Squares {
    (line(one, other) & Squares((!0 << one.index()) ^ (!0 << other.index()))) - other.alone()
}
