//! What follows for certain from a player's own moves and the umpire's words.

use super::super::{Army, CaptureCall, Direction, Report, Taken};
use crate::kit::chess::{Kind, Move, Position, Square, Squares, attacks, between};

/// What is certain about the enemy. None of it is a guess.
pub struct Facts {
    pub army: Army,
    /// Every square on which the enemy king can be.
    pub kings: Squares,
    /// How many other men the enemy has. Where captures aren't announced, it may have fewer.
    pub men: usize,
    /// The most of them that can be pawns.
    pub pawns: usize,
    /// Whether every capture is announced.
    pub counted: bool,
    /// Where the enemy's last move ended, if it took something there.
    pub intruder: Option<Square>,
    /// Our army after each of our moves since the last capture or pawn move that we know of.
    pub lull: Vec<Army>,
    /// Our pawn that has just stepped twice, and so may be taken en passant.
    hasty: Option<Square>,
    /// Where the enemy king could land by castling.
    castles: Squares,
}

impl Facts {
    pub fn new(start: &Position, army: Army, captures: CaptureCall) -> Facts {
        let enemy = !army.colour();
        let castle = |rook: Square| rook.on_file(if rook.file() == 0 { 2 } else { 6 });
        Facts {
            army,
            kings: start.pieces(enemy, Kind::King),
            men: start.side(enemy).len() - 1,
            pawns: start.pieces(enemy, Kind::Pawn).len(),
            counted: captures != CaptureCall::Silent,
            intruder: None,
            lull: Vec::new(),
            hasty: None,
            castles: start.castling(enemy).iter().map(castle).collect(),
        }
    }

    /// Where the king would be in check whatever stood in the way.
    pub fn covered(&self) -> Squares {
        self.army.guards(if self.men == 0 { self.army.occupied() } else { Squares::ALL })
    }

    /// Learns from a "no". It says where the enemy king is only when he has no other man to be the reason.
    pub fn refused(&mut self, tried: Move) {
        let Some(from) = tried.source().filter(|_| self.men == 0 && !self.army.is_pawn_capture(tried)) else { return };
        if !self.army.pieces(Kind::King).has(from) {
            self.kings = self.kings & self.army.path(tried);
        } else if from.distance(tried.to) == 1 {
            self.kings = self.kings & tried.to.alone().widened();
        }
    }

    pub fn we_moved(&mut self, played: Move, report: &Report) {
        let (before, from) = (self.army, played.source().unwrap_or(played.to));
        let (by_pawn, pawn_took) = (before.pieces(Kind::Pawn).has(from), before.is_pawn_capture(played));
        self.army = before.after(played);
        self.hasty = Some(played.to).filter(|&to| by_pawn && from.distance(to) == 2);
        self.men = self.men.saturating_sub(usize::from(report.taken.is_some() || pawn_took));
        self.pawns = self.pawns.saturating_sub(usize::from(matches!(report.taken, Some(Taken::Pawn(_)))));
        if by_pawn || report.taken.is_some() {
            self.lull.clear();
        }
        self.lull.push(self.army);

        self.kings -= before.path(played) | self.army.occupied();
        if report.checks.is_empty() {
            self.kings -= self.covered();
        }
        // A check comes from a piece that has just arrived, or through a square that has just been left.
        let left = from.alone() | if pawn_took { from.on_file(played.to.file()).alone() } else { Squares::NONE };
        for &direction in &report.checks {
            let mut checked = Squares::NONE;
            for (square, piece) in self.army.men().filter(|(_, piece)| piece.kind != Kind::King) {
                let is_new = |king| !before.occupied().has(square) || between(square, king).meets(left);
                checked |= (attacks(piece, square, self.army.occupied()) & self.kings)
                    .such_that(|king| Direction::of(square, king) == direction && is_new(king));
            }
            self.kings = checked;
        }
    }

    pub fn they_moved(&mut self, lost: Option<Square>) {
        let stayed = if self.men == 0 { Squares::NONE } else { self.kings };
        let stepped = self.kings.iter().fold(Squares::NONE, |all, king| all | (king.alone().widened() - king.alone()));
        if self.men == 0 || !self.castles.first().is_some_and(|castle| self.kings.has(castle.on_file(4))) {
            self.castles = Squares::NONE;
        }
        self.kings = stayed | lost.map_or(stepped | self.castles, |square| stepped & square.alone());
        self.intruder = lost.filter(|_| lost != self.hasty);
        if let Some(square) = lost {
            self.army = self.army.without(square);
            self.lull.clear();
        }
        self.kings -= self.army.occupied() | self.covered();
    }
}
