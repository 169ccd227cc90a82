//! Where pieces reach. The tables take 4 KB: sliders are worked out by subtraction, not looked up.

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

/// One line from `from`, as far as the nearest piece each way ("obstruction difference").
#[inline]
fn slide(line: usize, from: Square, occupied: Squares) -> Squares {
    let line = LINES[line][from.index()];
    let (blockers, lower) = (line & occupied.0, from.alone().0.wrapping_sub(1));
    let (below, above) = (blockers & lower, blockers & !lower);
    let nearest_below = 1 << (below | 1).ilog2();
    Squares(line & (above ^ above.wrapping_sub(nearest_below)))
}

#[inline]
pub(super) fn straight(from: Square, occupied: Squares) -> Squares {
    slide(0, from, occupied) | slide(1, from, occupied)
}

#[inline]
pub(super) fn diagonal(from: Square, occupied: Squares) -> Squares {
    slide(2, from, occupied) | slide(3, from, occupied)
}

/// The squares that a piece on `from` attacks or defends.
#[inline]
pub(crate) fn attacks(piece: Piece, from: Square, occupied: Squares) -> Squares {
    match piece.kind {
        Kind::Pawn => Squares(PAWN[piece.colour.index()][from.index()]),
        Kind::Knight => Squares(KNIGHT[from.index()]),
        Kind::Bishop => diagonal(from, occupied),
        Kind::Rook => straight(from, occupied),
        Kind::Queen => diagonal(from, occupied) | straight(from, occupied),
        Kind::King => Squares(KING[from.index()]),
    }
}

/// Where a pawn can go without capturing. From its second rank it steps twice, however it got there.
#[inline]
pub(crate) fn pushes(colour: Colour, from: Square, occupied: Squares) -> Squares {
    let forward = |pawn: Squares| Squares(if colour == Colour::White { pawn.0 << 8 } else { pawn.0 >> 8 }) - occupied;
    let once = forward(from.alone());
    if colour.advance(from) == 1 { once | forward(once) } else { once }
}

/// Where a king lands by castling with those of `rooks` to which its way is clear.
pub(crate) fn castlings(king: Square, rooks: Squares, occupied: Squares) -> Squares {
    let clear = rooks.iter().filter(|&rook| !between(king, rook).meets(occupied));
    clear.map(|rook| king.on_file(if rook.file() == 0 { 2 } else { 6 })).collect()
}

/// The line through both squares, without the first; empty if there is none.
#[inline]
pub(super) fn line(from: Square, through: Square) -> Squares {
    LINES.iter().map(|lines| Squares(lines[from.index()])).find(|line| line.has(through)).unwrap_or_default()
}

/// The squares strictly between two that share a line.
#[inline]
pub(crate) fn between(one: Square, other: Square) -> Squares {
    (line(one, other) & Squares((!0 << one.index()) ^ (!0 << other.index()))) - other.alone()
}
