//! Which moves are legal. Checks and pins are found once, and then mask each piece's reach.

use super::attacks::{ahead, attacks, between, castlings, line, open_lines, pawn_attacks, pawn_reach, pushes};
use super::{Colour, Kind, Move, Position, Square, Squares};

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
        let (king, (sliders, pinned)) = (self.king(self.turn), self.aims_at(self.turn));
        let checkers = sliders | self.leapers(king, !self.turn);
        let remedies = match checkers.first() {
            None => Squares::ALL,
            Some(_) if checkers.has_several() => Squares::NONE,
            Some(checker) => between(king, checker) | checkers,
        };
        Threats { checkers, remedies, king, pinned }
    }

    /// The pieces of either side that stand alone between `colour`'s king and a piece that would attack it.
    pub(crate) fn shields(&self, colour: Colour) -> Squares {
        self.aims_at(colour).1
    }

    /// The sliders that attack `colour`'s king, and its shields from the others.
    #[inline]
    fn aims_at(&self, colour: Colour) -> (Squares, Squares) {
        let (king, queens) = (self.king(colour), self.all(Kind::Queen));
        let (straight, diagonal) = open_lines(king);
        let snipers = straight & (self.all(Kind::Rook) | queens) | diagonal & (self.all(Kind::Bishop) | queens);
        let (mut checkers, mut shields) = (Squares::NONE, Squares::NONE);
        for sniper in (snipers & self.side(!colour)).iter() {
            let shield = between(king, sniper) & self.occupied();
            checkers |= sniper.alone().only_if(shield.is_empty());
            shields |= shield.only_if(!shield.has_several());
        }
        (checkers, shields)
    }

    /// Whether a pawn can step forward without promoting: a quick proof, in most positions, that there is a move.
    #[inline]
    pub(crate) fn can_push(&self, threats: &Threats) -> bool {
        let free = self.pieces(self.turn, Kind::Pawn) - threats.pinned;
        ahead(self.turn, free).meets(self.drop_targets(threats, Kind::Pawn))
    }

    /// Where the piece on `from` may go; nowhere, unless it is the mover's.
    #[inline]
    pub(crate) fn targets(&self, threats: &Threats, from: Square) -> Squares {
        match self.side(self.turn).has(from) {
            true if from == threats.king => self.king_targets(threats),
            true => self.man_targets(threats, from),
            false => Squares::NONE,
        }
    }

    /// The same for one of the mover's pieces other than the king.
    #[inline]
    fn man_targets(&self, threats: &Threats, from: Square) -> Squares {
        let allowed = match threats.pinned.has(from) {
            true => threats.remedies & line(threats.king, from),
            false => threats.remedies,
        };
        if !self.all(Kind::Pawn).has(from) {
            return (self.officer_attacks(from) - self.side(self.turn)) & allowed;
        }
        let reach = pawn_reach(self.turn, from);
        let passant = self.passant.filter(|&to| reach.has(to) && self.is_safe_passant(from, to));
        let usual = reach & self.side(!self.turn) | pushes(self.turn, from, self.occupied());
        usual & allowed | passant.map_or(Squares::NONE, Square::alone)
    }

    /// Each of the mover's pieces with its targets, but for blocked pawns. The king, which is the slowest to work
    /// out, comes last.
    #[inline]
    pub(crate) fn steps(&self, threats: &Threats) -> impl Iterator<Item = (Square, Squares)> {
        let enemy = !self.turn;
        let blocked = ahead(enemy, self.occupied()) - pawn_attacks(enemy, self.side(enemy) | self.passant());
        let others = self.side(self.turn) - threats.king.alone() - (blocked & self.all(Kind::Pawn));
        let king = std::iter::once_with(move || (threats.king, self.king_targets(threats)));
        others.iter().map(move |from| (from, self.man_targets(threats, from))).chain(king)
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
        let (occupied, passant) = (self.occupied(), self.passant());
        let reach = attacks(piece, from, occupied) - self.side(self.turn);
        match piece.kind {
            Kind::Pawn => reach & (occupied | passant) | pushes(self.turn, from, occupied),
            Kind::King => reach | castlings(from, self.castling(self.turn), occupied),
            _ => reach,
        }
    }

    pub(super) fn can_take_passant(&self, to: Square) -> bool {
        let takers = pawn_reach(!self.turn, to);
        (takers & self.pieces(self.turn, Kind::Pawn)).iter().any(|from| self.is_safe_passant(from, to))
    }

    /// Two pawns leave their squares at once, so a pin doesn't tell the whole story.
    fn is_safe_passant(&self, from: Square, to: Square) -> bool {
        let taken = from.on_file(to.file()).alone();
        let occupied = (self.occupied() - from.alone() - taken) | to.alone();
        (self.attackers(self.king(self.turn), !self.turn, occupied) - taken).is_empty()
    }

    fn king_targets(&self, threats: &Threats) -> Squares {
        let steps = self.flights(self.turn);
        if self.castling(self.turn).is_empty() || !threats.checkers.is_empty() {
            return steps;
        }
        let (king, occupied) = (threats.king, self.occupied() - threats.king.alone());
        let is_safe = |square| self.attackers(square, !self.turn, occupied).is_empty();
        let castlings = castlings(king, self.castling(self.turn), occupied);
        steps | castlings.such_that(|to| between(king, to).meets(steps) && is_safe(to))
    }
}
