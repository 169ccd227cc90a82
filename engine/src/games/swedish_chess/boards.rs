//! The two boards as one position: what may be played on each, and what is mate.

use std::cell::OnceCell;
use std::ops::{Index, Not};

use serde::{Deserialize, Serialize};

use super::{Action, Options, Refusal};
use crate::Seat;
use crate::kit::chess::{Colour, Kind, Move, Origin, Piece, Position, Square, Squares, Threats, attacks};

/// One of the two boards; `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// Seats 0 and 1.
    A,
    /// Seats 2 and 3.
    B,
}

impl Side {
    /// A, then B.
    pub const BOTH: [Side; 2] = [Side::A, Side::B];

    /// The board at which a seat plays.
    pub fn of(seat: Seat) -> Side {
        if seat.0 < 2 { Side::A } else { Side::B }
    }

    /// Its position in any per-board list.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Side;
    fn not(self) -> Side {
        if self == Side::A { Side::B } else { Side::A }
    }
}

/// Both positions and the rules that tie them together: all that a search needs to copy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Boards {
    /// The rules in force.
    pub options: Options,
    /// A and B.
    pub positions: [Position; 2],
}

impl Index<Side> for Boards {
    type Output = Position;
    fn index(&self, side: Side) -> &Position {
        &self.positions[side.index()]
    }
}

impl Boards {
    /// Every move of whoever is to move on a board: a promotion once for each piece that it could steal.
    pub fn moves(&self, side: Side) -> Vec<Action> {
        let (position, mut moves) = (&self[side], Vec::with_capacity(128));
        let (threats, pawns) = (position.threats(), position.all(Kind::Pawn));
        position.steps(&threats).for_each(|(from, targets)| {
            if !(targets.meets(Squares::BACK_RANKS) & pawns.has(from)) {
                return moves.extend(targets.counted().map(|to| Action::Move(Move::step(from, to))));
            }
            let thefts = targets & self.thefts(side, from);
            Move::each(from, targets - thefts, pawns, |step| moves.push(Action::Move(step)));
            for to in thefts.iter() {
                moves.extend(self.loot(side).iter().map(|loot| Action::Steal(Move::step(from, to), loot)));
            }
        });
        for (kind, targets) in self.drops(side, &threats) {
            moves.extend(targets.counted().map(|to| Action::Move(Move::drop(kind, to))));
        }
        moves
    }

    /// The pieces of the other board that a pawn promoting on this one could become.
    pub fn loot(&self, side: Side) -> Squares {
        // Taking a piece off mustn't open a new attack on either king.
        self.valuables(side) - self[!side].shields(Colour::White) - self[!side].shields(Colour::Black)
    }

    /// Whether a move on a board is legal for whoever is to move there. A promotion is judged as far
    /// as it can be before its piece is chosen.
    pub fn judge_without_theft(&self, side: Side, tried: Move) -> Result<(), Refusal> {
        let (position, to) = (&self[side], tried.to);
        let threats = position.threats();
        match tried.from {
            Origin::Square(from) if !position.targets(&threats, from).has(to) => {
                Err(if position.reach(from).has(to) { Refusal::KingInCheck } else { Refusal::Impossible })
            }
            Origin::Square(from) if self.thefts(side, from).has(to) && self.loot(side).is_empty() => {
                Err(Refusal::NothingToSteal)
            }
            Origin::Square(_) => Ok(()),
            Origin::Reserve(kind) if position.spare(position.turn(), kind) == 0 => Err(Refusal::Impossible),
            Origin::Reserve(_) if position.occupied().has(to) => Err(Refusal::Occupied),
            Origin::Reserve(Kind::Pawn) if Squares::BACK_RANKS.has(to) => Err(Refusal::PawnOnBackRank),
            Origin::Reserve(_) if !threats.remedies.has(to) => Err(Refusal::KingInCheck),
            Origin::Reserve(kind) if self.drop_ban(side).among(kind, to.alone()).has(to) => Err(Refusal::MatingDrop),
            Origin::Reserve(_) => Ok(()),
        }
    }

    /// Whether a move is legal, with the square that it steals from if it does.
    pub(super) fn judge(&self, side: Side, tried: Move, loot: Option<Square>) -> Result<(), Refusal> {
        self.judge_without_theft(side, tried)?;
        let steals = tried.source().is_some_and(|from| self.thefts(side, from).has(tried.to));
        match loot {
            None if !steals && tried.names_its_promotion(self[side].all(Kind::Pawn)) => Ok(()),
            Some(loot) if steals && tried.promotion.is_none() => match self.valuables(side).has(loot) {
                false => Err(Refusal::NotLoot),
                true if !self.loot(side).has(loot) => Err(Refusal::Uncovers),
                true => Ok(()),
            },
            _ => Err(Refusal::Impossible),
        }
    }

    /// Makes a legal move. Returns it with what a pawn became, and what went to the partner.
    pub(super) fn play(&mut self, side: Side, mut played: Move, loot: Option<Square>) -> (Move, Option<Kind>) {
        let [a, b] = &mut self.positions;
        let (here, there) = if side == Side::A { (a, b) } else { (b, a) };
        if let Some(stolen) = loot.and_then(|square| there.lift(square)) {
            there.give(Piece { kind: Kind::Pawn, ..stolen });
            played = played.promoting(stolen.kind);
        }
        let took = here.play(played).map(|capture| capture.kind);
        if let Some(kind) = took {
            there.give(Piece { colour: here.turn(), kind });
        }
        if played.promotion.is_some() && self.options.back_to_pawns {
            here.mark_promoted(played.to);
        }
        (played, took)
    }

    /// Whether the mover on a board is in a check that no move escapes and no drop could block,
    /// whatever their reserve holds now.
    pub(crate) fn is_mate(&self, side: Side) -> bool {
        self.is_cornered(side, |from| self.barred(side, from))
    }

    /// Whether the mover on a board has anything to play.
    pub(super) fn can_move(&self, side: Side) -> bool {
        let threats = self[side].threats();
        self[side].can_push(&threats)
            || self[side].steps(&threats).any(|(from, targets)| !(targets - self.barred(side, from)).is_empty())
            || self.drops(side, &threats).any(|(_, targets)| !targets.is_empty())
    }

    fn is_cornered(&self, side: Side, barred: impl Fn(Square) -> Squares) -> bool {
        let position = &self[side];
        if position.checkers(position.turn()).is_empty() {
            return false;
        }
        let threats = position.threats();
        (threats.remedies - position.occupied()).is_empty()
            && position.steps(&threats).all(|(from, targets)| targets.is_empty() || (targets - barred(from)).is_empty())
    }

    /// Each kind that the mover has in reserve, with where it may be dropped.
    fn drops(&self, side: Side, threats: &Threats) -> impl Iterator<Item = (Kind, Squares)> {
        let (position, ban) = (&self[side], self.drop_ban(side));
        Kind::SPARE.into_iter().filter(move |&kind| position.spare(position.turn(), kind) > 0).map(move |kind| {
            let targets = position.drop_targets(threats, kind);
            (kind, targets - ban.among(kind, targets))
        })
    }

    fn drop_ban(&self, side: Side) -> DropBan<'_> {
        DropBan { boards: self, side, hangs_on_a_theft: OnceCell::new(), flights: OnceCell::new() }
    }

    /// Where the piece on `from` has to steal to land.
    fn thefts(&self, side: Side, from: Square) -> Squares {
        let position = &self[side];
        let promotes = position.all(Kind::Pawn).has(from) && position.turn().advance(from) == 6;
        if promotes && !self.options.plain_promotion { Squares::BACK_RANKS } else { Squares::NONE }
    }

    /// Where it can't land, for want of anything to steal.
    fn barred(&self, side: Side, from: Square) -> Squares {
        Some(self.thefts(side, from))
            .filter(|thefts| !thefts.is_empty() && self.loot(side).is_empty())
            .unwrap_or_default()
    }

    fn valuables(&self, side: Side) -> Squares {
        let there = &self[!side];
        there.side(self[side].turn()) - there.all(Kind::Pawn) - there.all(Kind::King)
    }
}

/// The rule that a drop may not mate, for the mover on one board. What it works out serves for every kind.
struct DropBan<'a> {
    boards: &'a Boards,
    side: Side,
    /// Whether the mover on the other board can escape a check only by promoting. They are then mated by a drop
    /// that pins the last piece that they could steal.
    hangs_on_a_theft: OnceCell<bool>,
    /// Where the enemy king could step before the drop.
    flights: OnceCell<Squares>,
}

impl DropBan<'_> {
    /// Those of `targets` on which a drop would mate, where that is forbidden.
    fn among(&self, kind: Kind, targets: Squares) -> Squares {
        let DropBan { boards, side, .. } = *self;
        if boards.options.drop_mates {
            return Squares::NONE;
        }
        let hangs_on_a_theft =
            *self.hangs_on_a_theft.get_or_init(|| boards.is_cornered(!side, |from| boards.thefts(!side, from)));
        (if hangs_on_a_theft { targets } else { self.cornering(kind, targets) }).such_that(|to| {
            let mut after = *boards;
            after.play(side, Move::drop(kind, to), None);
            after.is_mate(side) || hangs_on_a_theft && after.is_mate(!side)
        })
    }

    /// Those of `targets` from which a drop gives a check that can't be blocked, and covers each of the king's flights.
    fn cornering(&self, kind: Kind, targets: Squares) -> Squares {
        let position = &self.boards[self.side];
        let (colour, king) = (position.turn(), position.king(!position.turn()));
        let close_checks = attacks(Piece { colour: !colour, kind }, king, Squares::ALL);
        (targets & close_checks).such_that(|to| {
            let flights = *self.flights.get_or_init(|| position.flights(!colour));
            (flights - attacks(Piece { colour, kind }, to, position.occupied() - king.alone())).is_empty()
        })
    }
}
