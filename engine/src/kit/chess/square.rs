//! Squares, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::Colour;

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;

/// One of the 64, written `e4`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// The square on a file and a rank, each counted from 0, if that is on the board.
    #[inline]
    pub const fn at(file: i8, rank: i8) -> Option<Square> {
        if file & !7 == 0 && rank & !7 == 0 { Some(Square((rank * 8 + file) as u8)) } else { None }
    }

    /// 0 for a, up to 7 for h.
    #[inline]
    pub const fn file(self) -> i8 {
        (self.0 & 7) as i8
    }

    /// 0 for White's first rank, up to 7 for Black's.
    #[inline]
    pub const fn rank(self) -> i8 {
        (self.0 >> 3) as i8
    }

    /// 0 for a1, 1 for b1, up to 63 for h8.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The square on this one's rank and another file.
    #[inline]
    pub(crate) const fn on_file(self, file: i8) -> Square {
        Square(self.0 & 56 | file as u8 & 7)
    }

    /// How many moves a king needs to get to `other`.
    pub fn distance(self, other: Square) -> i8 {
        (self.file() - other.file()).abs().max((self.rank() - other.rank()).abs())
    }

    /// The set of just this square.
    #[inline]
    pub const fn alone(self) -> Squares {
        Squares(1 << self.index())
    }
}

/// A set of squares: a bitboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Squares(pub(super) u64);

impl Squares {
    /// No square.
    pub const NONE: Squares = Squares(0);
    /// The whole board.
    pub const ALL: Squares = Squares(!0);
    /// The first rank and the last, where no pawn stands.
    pub(crate) const BACK_RANKS: Squares = Squares(0xff00_0000_0000_00ff);
    /// The squares of a1's colour.
    pub const DARK: Squares = Squares(0xaa55_aa55_aa55_aa55);

    /// The file that a square is on.
    #[inline]
    pub(crate) const fn file_of(square: Square) -> Squares {
        Squares(FILE_A << square.file())
    }

    /// The ranks beyond a square's, as `colour`'s pawns go.
    #[inline]
    pub(crate) const fn beyond(colour: Colour, square: Square) -> Squares {
        let first = 8 * square.rank();
        match colour {
            Colour::White => Squares(!0xff << first),
            Colour::Black => Squares(!(!0 << first)),
        }
    }

    /// Whether `square` is one of them.
    #[inline]
    pub const fn has(self, square: Square) -> bool {
        self.0 & square.alone().0 != 0
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a square.
    #[inline]
    pub(crate) const fn meets(self, other: Squares) -> bool {
        self.0 & other.0 != 0
    }

    /// How many there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The one nearest a1.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.0 == 0 { None } else { Some(Square(self.0.trailing_zeros() as u8)) }
    }

    /// Each of them, from a1 to h8.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Square> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// The same as [`Squares::iter`], but counted first, so that a long list of them is filled with no test for room.
    #[inline]
    pub(crate) fn counted(mut self) -> impl Iterator<Item = Square> {
        (0..self.len()).map(move |_| {
            let first = Square(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            first
        })
    }

    /// The squares that are next to one of these on its rank.
    #[inline]
    pub(crate) const fn sideways(self) -> Squares {
        Squares(((self.0 & !FILE_A) >> 1) | ((self.0 << 1) & !FILE_A))
    }

    /// The squares that are a king's move from any of these.
    #[inline]
    pub(crate) const fn neighbours(self) -> Squares {
        let row = self.0 | self.sideways().0;
        Squares(self.sideways().0 | (row << 8) | (row >> 8))
    }

    /// These squares, and every square that is a king's move from one of them.
    #[inline]
    pub(crate) const fn widened(self) -> Squares {
        let row = self.0 | self.sideways().0;
        Squares(row | (row << 8) | (row >> 8))
    }

    /// All of them or none, with no branch for the processor to guess wrong.
    #[inline]
    pub(crate) const fn only_if(self, condition: bool) -> Squares {
        Squares(self.0 & (condition as u64).wrapping_neg())
    }

    /// Whether there is more than one.
    #[inline]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Those that pass a test.
    #[inline]
    pub(crate) fn such_that(self, mut passes: impl FnMut(Square) -> bool) -> Squares {
        self.iter().filter(|&square| passes(square)).collect()
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::NONE, |set, square| set | square.alone())
    }
}

impl BitAnd for Squares {
    type Output = Squares;
    #[inline]
    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;
    #[inline]
    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Squares;
    #[inline]
    fn sub(self, other: Squares) -> Squares {
        Squares(self.0 & !other.0)
    }
}

impl Not for Squares {
    type Output = Squares;
    #[inline]
    fn not(self) -> Squares {
        Squares(!self.0)
    }
}

impl BitOrAssign for Squares {
    #[inline]
    fn bitor_assign(&mut self, other: Squares) {
        self.0 |= other.0;
    }
}

impl SubAssign for Squares {
    #[inline]
    fn sub_assign(&mut self, other: Squares) {
        self.0 &= !other.0;
    }
}
