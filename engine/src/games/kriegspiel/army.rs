//! One player's own board, and the tries that are possible on it.

use serde::{Deserialize, Serialize};

use crate::kit::chess::{Colour, Kind, Move, Piece, Position, Square, Squares, attacks, castlings, pushes};

/// One side's pieces, with no room in it for the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Army {
    colour: Colour,
    kinds: [Squares; 6],
    occupied: Squares,
    castling: Squares,
}

impl Army {
    pub(super) fn of(position: &Position, colour: Colour) -> Army {
        let kinds = Kind::ALL.map(|kind| position.pieces(colour, kind));
        Army { colour, kinds, occupied: position.side(colour), castling: position.castling(colour) }
    }

    /// Whose it is.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// Where its pieces stand.
    pub fn occupied(&self) -> Squares {
        self.occupied
    }

    /// Where its pieces of one kind stand.
    pub fn pieces(&self, kind: Kind) -> Squares {
        self.kinds[kind.index()]
    }

    /// Its piece on a square.
    pub fn at(&self, square: Square) -> Option<Piece> {
        let kind = Kind::ALL[self.kinds.iter().position(|squares| squares.has(square))?];
        Some(Piece { colour: self.colour, kind })
    }

    /// Where the piece on `from` might go. A pawn might always capture.
    pub fn targets(&self, from: Square) -> Squares {
        let Some(piece) = self.at(from) else { return Squares::NONE };
        let special = match piece.kind {
            Kind::Pawn => pushes(self.colour, from, self.occupied),
            Kind::King => castlings(from, self.castling, self.occupied),
            _ => Squares::NONE,
        };
        (attacks(piece, from, self.occupied) - self.occupied) | special
    }

    /// Whether a try is possible as far as these pieces can tell.
    pub fn allows(&self, tried: Move) -> bool {
        tried.source().is_some_and(|from| self.targets(from).has(tried.to))
            && tried.names_its_promotion(self.pieces(Kind::Pawn))
    }

    /// Whether a try is a pawn's, to another file.
    pub fn is_pawn_capture(&self, tried: Move) -> bool {
        tried.source().is_some_and(|from| self.pieces(Kind::Pawn).has(from) && from.file() != tried.to.file())
    }
}
