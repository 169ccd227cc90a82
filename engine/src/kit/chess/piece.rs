//! Pieces and moves.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Square, Squares};

/// A side; `!colour` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colour {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Colour {
    /// White, then Black.
    pub const BOTH: [Colour; 2] = [Colour::White, Colour::Black];

    /// Its position in any per-side list.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// How many ranks `square` is from this side's first.
    #[inline]
    pub const fn advance(self, square: Square) -> i8 {
        square.rank() ^ (7 * self as i8)
    }
}

impl Not for Colour {
    type Output = Colour;
    #[inline]
    fn not(self) -> Colour {
        if self == Colour::White { Colour::Black } else { Colour::White }
    }
}

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Kind {
    /// Cheapest first.
    pub const ALL: [Kind; 6] = [Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen, Kind::King];
    /// What a reserve can hold.
    pub const SPARE: [Kind; 5] = [Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen];
    /// What a pawn can become.
    pub(crate) const PROMOTIONS: [Kind; 4] = [Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight];

    /// Its position in [`Kind::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The kind whose set has `square`, or else a pawn. Its index is put together bit by bit, since a search
    /// through the sets is a branch that the processor can't foresee.
    #[inline]
    pub(crate) fn on(square: Square, &[_, knights, bishops, rooks, queens, kings]: &[Squares; 6]) -> Kind {
        let bit = |squares: Squares| usize::from(squares.has(square));
        Kind::ALL[(bit(knights | rooks | kings) | bit(bishops | rooks) << 1 | bit(queens | kings) << 2).min(5)]
    }

    /// Its capital letter in notation.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub colour: Colour,
    /// What it is.
    pub kind: Kind,
}

/// Where a move takes its piece from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The board.
    Square(Square),
    /// The mover's reserve.
    Reserve(Kind),
}

/// A move, written as in UCI: `e2e4`, `e7e8q`, `N@f3`. Castling is the king's move of two squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move {
    /// Where the piece is.
    pub from: Origin,
    /// Where it goes.
    pub to: Square,
    /// What a pawn becomes there.
    pub promotion: Option<Kind>,
}

impl Move {
    /// A move on the board.
    #[inline]
    pub const fn step(from: Square, to: Square) -> Move {
        Move { from: Origin::Square(from), to, promotion: None }
    }

    /// A piece put down from the reserve.
    #[inline]
    pub const fn drop(kind: Kind, to: Square) -> Move {
        Move { from: Origin::Reserve(kind), to, promotion: None }
    }

    /// The same move, with the pawn becoming `kind`.
    #[inline]
    pub const fn promoting(self, kind: Kind) -> Move {
        Move { promotion: Some(kind), ..self }
    }

    /// The square that it leaves, unless it is a drop.
    #[inline]
    pub const fn source(self) -> Option<Square> {
        match self.from {
            Origin::Square(square) => Some(square),
            Origin::Reserve(_) => None,
        }
    }

    /// Whether it takes one of `pawns` to the last rank.
    #[inline]
    pub fn promotes(self, pawns: Squares) -> bool {
        Squares::BACK_RANKS.has(self.to) && self.source().is_some_and(|from| pawns.has(from))
    }

    /// Whether it names a piece that a pawn can become exactly when one of `pawns` has to.
    pub(crate) fn names_its_promotion(self, pawns: Squares) -> bool {
        match self.promotion {
            Some(kind) => self.promotes(pawns) && Kind::PROMOTIONS.contains(&kind),
            None => !self.promotes(pawns),
        }
    }

    /// Calls `visit` with each move from `from` to one of `targets`: four where one of `pawns` promotes.
    #[inline]
    pub(crate) fn each(from: Square, targets: Squares, pawns: Squares, mut visit: impl FnMut(Move)) {
        let promotions = if pawns.has(from) { targets & Squares::BACK_RANKS } else { Squares::NONE };
        for to in (targets - promotions).iter() {
            visit(Move::step(from, to));
        }
        for to in promotions.iter() {
            Kind::PROMOTIONS.into_iter().for_each(|kind| visit(Move::step(from, to).promoting(kind)));
        }
    }
}
