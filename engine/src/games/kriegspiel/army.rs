//! One player's own board, and the tries that are possible on it.

use serde::{Deserialize, Serialize};

use crate::kit::chess::{Colour, Kind, Move, Piece, Position, Square, Squares, attacks, between, castlings, pushes};

/// One side's pieces, with no room in it for the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Army {
    colour: Colour,
    kinds: [Squares; 6],
    occupied: Squares,
    castling: Squares,
}

impl Army {
    #[inline]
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
    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        self.occupied.has(square).then(|| Piece { colour: self.colour, kind: Kind::on(square, &self.kinds) })
    }

    /// Where the piece on `from` might go. A pawn might always capture.
    #[inline]
    pub fn targets(&self, from: Square) -> Squares {
        let reach = |kind| attacks(Piece { colour: self.colour, kind }, from, self.occupied) - self.occupied;
        if self.pieces(Kind::Pawn).has(from) {
            return reach(Kind::Pawn) | pushes(self.colour, from, self.occupied);
        }
        match self.at(from).map(|piece| piece.kind) {
            Some(Kind::King) => reach(Kind::King) | castlings(from, self.castling, self.occupied),
            Some(kind) => reach(kind),
            None => Squares::NONE,
        }
    }

    /// Whether a try is possible as far as these pieces can tell.
    pub(crate) fn allows(&self, tried: Move) -> bool {
        tried.source().is_some_and(|from| self.targets(from).has(tried.to))
            && tried.names_its_promotion(self.pieces(Kind::Pawn))
    }

    /// Whether a try is a pawn's, to another file.
    pub(crate) fn is_pawn_capture(&self, tried: Move) -> bool {
        tried.source().is_some_and(|from| self.pieces(Kind::Pawn).has(from) && from.file() != tried.to.file())
    }

    pub(super) fn is_castling(&self, tried: Move) -> bool {
        tried.source().is_some_and(|from| self.pieces(Kind::King).has(from) && from.distance(tried.to) == 2)
    }

    /// Whether it has a queen, a rook, or a pawn to become one.
    pub(super) fn has_mating_man(&self) -> bool {
        !(self.pieces(Kind::Queen) | self.pieces(Kind::Rook) | self.pieces(Kind::Pawn)).is_empty()
    }

    /// Each piece, with its square.
    pub(super) fn men(&self) -> impl Iterator<Item = (Square, Piece)> {
        let of_kind =
            move |kind| self.pieces(kind).iter().map(move |square| (square, Piece { colour: self.colour, kind }));
        Kind::ALL.into_iter().flat_map(of_kind)
    }

    /// The squares that it attacks or defends, with lines blocked by `occupied`.
    pub(super) fn guards(&self, occupied: Squares) -> Squares {
        let reach = |from| attacks(Piece { colour: self.colour, kind: Kind::on(from, &self.kinds) }, from, occupied);
        self.occupied.iter().fold(Squares::NONE, |all, from| all | reach(from))
    }

    /// The squares that must be empty for a try to stand.
    pub(super) fn path(&self, tried: Move) -> Squares {
        let Some(from) = tried.source() else { return Squares::NONE };
        let is_push = self.pieces(Kind::Pawn).has(from) && from.file() == tried.to.file();
        between(from, tried.to) | if is_push { tried.to.alone() } else { Squares::NONE }
    }

    /// As it is once a try has stood.
    pub(super) fn after(mut self, played: Move) -> Army {
        let (Some(from), to) = (played.source(), played.to) else { return self };
        let Some(Piece { kind, .. }) = self.at(from) else { return self };
        self = self.without(from).with(played.promotion.unwrap_or(kind), to);
        if kind == Kind::King {
            self.castling = Squares::NONE;
            if from.distance(to) == 2 {
                let (corner, beside) = if to.file() == 2 { (0, 3) } else { (7, 5) };
                self = self.without(to.on_file(corner)).with(Kind::Rook, to.on_file(beside));
            }
        }
        self
    }

    /// As it was before a move, but for its rights to castle. `None` if that was castling or a pawn's capture.
    pub(super) fn before(self, played: Move) -> Option<Army> {
        let kind = if played.promotion.is_some() { Kind::Pawn } else { self.at(played.to)?.kind };
        let before = self.without(played.to).with(kind, played.source()?);
        Some(before).filter(|before| !before.is_castling(played) && !before.is_pawn_capture(played))
    }

    pub(super) fn without(mut self, square: Square) -> Army {
        for squares in self.kinds.iter_mut().chain([&mut self.occupied, &mut self.castling]) {
            *squares -= square.alone();
        }
        self
    }

    /// A board with nothing else on it, and this side to move.
    pub(super) fn alone(&self) -> Position {
        let mut position = Position::bare(self.colour, self.castling);
        self.men().for_each(|(square, piece)| position.put(piece, square));
        position
    }

    pub(super) fn with(mut self, kind: Kind, square: Square) -> Army {
        self.kinds[kind.index()] |= square.alone();
        self.occupied |= square.alone();
        self
    }
}
