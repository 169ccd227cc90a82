//! Our men against a bare king that may be on any of several squares.

use super::super::{Army, Direction};
use crate::kit::chess::{Kind, Move, Square, Squares, attacks};

/// The costs of each square that the king can be on, and each that it can wander to.
const DOUBT: i32 = 25;
const ROOM: i32 = 3;
/// The costs of each file and rank that it can be from our king, and from a corner.
const GAP: i32 = 10;
const CENTRE: i32 = 50;
/// The costs of having no queen, and of each step that the leading pawn has to go while there aren't two.
const NO_QUEEN: i32 = 300;
const MARCH: i32 = 60;
/// The costs of a sure draw, and of the sure loss of a man that can be spared.
const DRAW: i32 = 20_000;
const LOSS: i32 = 600;

/// Our men, and every square that the king can be on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Chase {
    pub army: Army,
    pub kings: Squares,
}

impl Chase {
    /// A king of which nothing is known.
    pub fn anywhere(army: Army) -> Chase {
        Chase { army, kings: !army.occupied() }
    }

    pub fn refused(self, tried: Move) -> Chase {
        let by_king = tried.source().is_some_and(|from| self.army.pieces(Kind::King).has(from));
        let blockers = match by_king {
            true if self.army.is_castling(tried) => Squares::ALL,
            true => tried.to.alone().widened(),
            false => self.army.path(tried),
        };
        Chase { kings: self.kings & blockers, ..self }
    }

    pub fn we_moved(self, played: Move, checks: &[Direction]) -> Chase {
        let army = self.army.after(played);
        let fits = |king: Square| {
            let checkers = army.men().filter(|&(from, piece)| attacks(piece, from, army.occupied()).has(king));
            let mut count = 0;
            checkers.inspect(|_| count += 1).all(|(from, _)| checks.contains(&Direction::of(from, king)))
                && count == checks.len()
        };
        Chase { army, kings: (self.kings - self.refused(played).kings - guarded(&self.army)).such_that(fits) }
    }

    pub fn they_moved(self, lost: Option<Square>) -> Chase {
        let army = lost.map_or(self.army, |square| self.army.without(square));
        let goals = lost.map_or(!army.occupied(), Square::alone);
        Chase { army, kings: (self.kings.neighbours() & goals) - guarded(&army) }
    }

    /// What a try can lead to by our next one, after a check, silence or a "no"; and the cost of its risks, which are
    /// stalemate and losing a man. A mate leaves the king no square. `None` for a try that is of no use.
    pub fn outcomes(self, tried: Move) -> Option<([Chase; 3], i32)> {
        let refused = self.refused(tried);
        let is_minor = matches!(tried.promotion, Some(Kind::Bishop | Kind::Knight));
        if is_minor || refused == self || self.army.is_pawn_capture(tried) {
            return None;
        }
        let (army, kings) = (self.army.after(tried), self.kings - refused.kings);
        let guarded = guarded(&army);
        let mut risk = self.share(kings - guarded - (!guarded).neighbours(), DRAW);
        for prey in ((army.occupied() - guarded) & kings.neighbours()).iter() {
            let cost = if army.without(prey).has_mating_man() { LOSS } else { DRAW };
            risk += self.share(kings & prey.alone().neighbours(), cost);
        }
        let fled = |kings: Squares| Chase { army, kings: kings.neighbours() - guarded - army.occupied() };
        Some(([fled(kings & guarded), fled(kings - guarded), refused], risk))
    }

    /// How far off the mate looks.
    pub fn estimate(&self) -> i32 {
        let (army, guarded) = (&self.army, guarded(&self.army));
        let Some(ours) = army.pieces(Kind::King).first() else { return 0 };
        let (mut room, mut grown) = (Squares::NONE, self.kings);
        while room != grown {
            (room, grown) = (grown, grown.widened() - guarded);
        }
        let (mut gap, mut centre) = (0, 0);
        for (file, rank) in self.kings.iter().map(|king| (king.file(), king.rank())) {
            gap = gap.max((file - ours.file()).abs() + (rank - ours.rank()).abs());
            centre = centre.max(file.min(7 - file) + rank.min(7 - rank));
        }
        let march = army.pieces(Kind::Pawn).iter().map(|pawn| 7 - army.colour().advance(pawn)).min().unwrap_or(6);
        let arming = match army.pieces(Kind::Queen).len() {
            0 => NO_QUEEN + MARCH * i32::from(march),
            1 => MARCH * i32::from(march),
            _ => 0,
        };
        let spread = DOUBT * self.kings.len() as i32 + ROOM * room.len() as i32;
        spread + GAP * i32::from(gap) + CENTRE * i32::from(centre) + arming
    }

    /// The part of `cost` that falls to some of the king's squares. It is never small, since a person may pick them.
    fn share(&self, kings: Squares, cost: i32) -> i32 {
        if kings.is_empty() { 0 } else { cost / 4 + cost * kings.len() as i32 / self.kings.len() as i32 }
    }
}

/// The squares that a bare king can't step to.
fn guarded(army: &Army) -> Squares {
    army.guards(army.occupied())
}
