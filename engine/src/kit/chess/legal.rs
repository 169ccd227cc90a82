//! Which moves are legal. Checks and pins are found once, and then mask each piece's reach.

use super::attacks::{attacks, between, castlings, diagonal, line, pushes, straight};
use super::{Kind, Move, Piece, Position, Square, Squares};

/// What limits the side to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threats {
    /// The pieces that give check.
    pub checkers: Squares,
    /// Where a piece other than the king may land: anywhere, unless there is a check to answer.
    pub remedies: Squares,
    king: Square,
    pinned: Squares,
}

impl Position {
    /// The checks and pins on the side to move.
    pub(crate) fn threats(&self) -> Threats {
        let (king, checkers, enemies) = (self.king(self.turn), self.checkers(self.turn), self.side(!self.turn));
        let remedies = match checkers.first() {
            None => Squares::ALL,
            Some(checker) if checker.alone() == checkers => between(king, checker) | checkers,
            Some(_) => Squares::NONE,
        };
        let queens = self.all(Kind::Queen);
        let snipers = straight(king, enemies) & (self.all(Kind::Rook) | queens)
            | diagonal(king, enemies) & (self.all(Kind::Bishop) | queens);
        let mut pinned = Squares::NONE;
        for sniper in (snipers & enemies).iter() {
            let shield = between(king, sniper) & self.occupied();
            if shield.len() == 1 {
                pinned |= shield;
            }
        }
        Threats { checkers, remedies, king, pinned }
    }

    /// Where the piece on `from` may go; nowhere, unless it is the mover's.
    pub(crate) fn targets(&self, threats: &Threats, from: Square) -> Squares {
        let Some(piece) = self.at(from).filter(|piece| piece.colour == self.turn) else { return Squares::NONE };
        let reach = attacks(piece, from, self.occupied()) - self.side(self.turn);
        let allowed = match threats.pinned.has(from) {
            true => threats.remedies & line(threats.king, from),
            false => threats.remedies,
        };
        match piece.kind {
            Kind::King => self.king_targets(threats, reach),
            Kind::Pawn => {
                let passant = self.passant.filter(|&to| reach.has(to) && self.is_safe_passant(from, to));
                let usual = reach & self.occupied() | pushes(self.turn, from, self.occupied());
                usual & allowed | passant.map_or(Squares::NONE, Square::alone)
            }
            _ => reach & allowed,
        }
    }

    /// Each of the mover's pieces with its targets. The king, which is the slowest to work out, comes last.
    pub(crate) fn steps(&self, threats: &Threats) -> impl Iterator<Item = (Square, Squares)> {
        let others = self.side(self.turn) - threats.king.alone();
        others.iter().chain([threats.king]).map(|from| (from, self.targets(threats, from)))
    }

    /// Where the mover could drop a piece of this kind, if they had one.
    #[inline]
    pub(crate) fn drop_targets(&self, threats: &Threats, kind: Kind) -> Squares {
        let empty = threats.remedies - self.occupied();
        if kind == Kind::Pawn { empty - Squares::BACK_RANKS } else { empty }
    }

    /// Whether a move is legal in ordinary chess.
    pub fn allows(&self, tried: Move) -> bool {
        tried.source().is_some_and(|from| self.targets(&self.threats(), from).has(tried.to))
            && tried.names_its_promotion(self.all(Kind::Pawn))
    }

    /// Every move that is legal in ordinary chess.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        for (from, targets) in self.steps(&self.threats()) {
            Move::each(from, targets, self.all(Kind::Pawn), |legal| moves.push(legal));
        }
        moves
    }

    /// Where the mover's piece on `from` could go if its king's safety didn't matter.
    pub(crate) fn reach(&self, from: Square) -> Squares {
        let Some(piece) = self.at(from).filter(|piece| piece.colour == self.turn) else { return Squares::NONE };
        let (occupied, passant) = (self.occupied(), self.passant.map_or(Squares::NONE, Square::alone));
        let reach = attacks(piece, from, occupied) - self.side(self.turn);
        match piece.kind {
            Kind::Pawn => reach & (occupied | passant) | pushes(self.turn, from, occupied),
            Kind::King => reach | castlings(from, self.castling(self.turn), occupied),
            _ => reach,
        }
    }

    pub(super) fn can_take_passant(&self, to: Square) -> bool {
        let takers = attacks(Piece { colour: !self.turn, kind: Kind::Pawn }, to, Squares::NONE);
        (takers & self.pieces(self.turn, Kind::Pawn)).iter().any(|from| self.is_safe_passant(from, to))
    }

    /// Two pawns leave their squares at once, so a pin doesn't tell the whole story.
    fn is_safe_passant(&self, from: Square, to: Square) -> bool {
        let taken = from.on_file(to.file()).alone();
        let occupied = (self.occupied() - from.alone() - taken) | to.alone();
        (self.attackers(self.king(self.turn), !self.turn, occupied) - taken).is_empty()
    }

    fn king_targets(&self, threats: &Threats, reach: Squares) -> Squares {
        let (king, occupied) = (threats.king, self.occupied() - threats.king.alone());
        let is_safe = |square| self.attackers(square, !self.turn, occupied).is_empty();
        let steps = reach.such_that(is_safe);
        if !threats.checkers.is_empty() {
            return steps;
        }
        let castlings = castlings(king, self.castling(self.turn), occupied);
        steps | castlings.such_that(|to| between(king, to).meets(steps) && is_safe(to))
    }
}
