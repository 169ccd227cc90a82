//! Which moves the search tries first: the one that was best before, good captures, and quiet moves that have
//! refuted others.

use arrayvec::ArrayVec;

use super::evaluation::worth;
use super::search::DEEPEST;
use crate::kit::chess::{Kind, Move, Position, Square, Squares, Threats};

/// The priorities of kinds of move. Any other quiet move's lies within ± [`MOST_MERIT`].
const REMEMBERED: i32 = 1 << 30;
const GAINFUL: i32 = 1 << 20;
const KILLER: i32 = 1 << 19;
const MOST_MERIT: i32 = 1 << 14;

/// Moves with their priorities. They are sorted only as far as they are picked, since most lists are cut short.
#[derive(Default)]
pub struct Moves {
    list: ArrayVec<(i32, Move), 256>,
    picked: usize,
}

impl Moves {
    /// The next best, and how many came before it.
    pub fn pick(&mut self) -> Option<(i32, Move)> {
        let rank = self.picked;
        // Two plain passes are quicker than one that branches on each new best.
        let most = self.list[rank..].iter().map(|&(priority, _)| priority).max()?;
        let best = self.list.iter().rposition(|&(priority, _)| priority == most)?;
        self.list.swap(rank, best);
        self.picked += 1;
        Some((rank as i32, self.list[rank].1))
    }

    /// No position from a real game has more moves than there is room for.
    fn add(&mut self, priority: i32, played: Move) {
        _ = self.list.try_push((priority, played));
    }
}

/// What the search has learnt about quiet moves.
pub struct Ordering {
    /// For each ply, the latest two that were too good to allow.
    killers: [[Option<Move>; 2]; DEEPEST],
    /// How well each piece has done by going to each square.
    merits: [i32; 2 * 6 * 64],
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering { killers: [[None; 2]; DEEPEST], merits: [0; 2 * 6 * 64] }
    }

    /// Every legal move.
    pub fn all(&self, position: &Position, threats: &Threats, remembered: Option<Move>, ply: usize) -> Moves {
        let mut moves = Moves::default();
        for (from, targets) in position.steps(threats) {
            let merits = &self.merits[first_merit(position, from)..];
            Move::each(from, targets, position.all(Kind::Pawn), |played| {
                let priority = match booty(position, played) {
                    _ if remembered == Some(played) => REMEMBERED,
                    0 if self.killers[ply].contains(&Some(played)) => KILLER,
                    0 => merits[played.to.index()],
                    booty => gainful_priority(position, from, played.to, booty).unwrap_or(0),
                };
                moves.add(priority, played);
            });
        }
        moves
    }

    /// Notes that the move that was picked last is a refutation, and that the quiet ones before it weren't.
    pub fn reward(&mut self, position: &Position, moves: &Moves, depth: i32, ply: usize) {
        for (rank, &(_, played)) in moves.list[..moves.picked].iter().enumerate() {
            let Some(from) = played.source().filter(|_| booty(position, played) == 0) else { continue };
            let (is_refutation, size) = (rank + 1 == moves.picked, (16 * depth * depth).min(MOST_MERIT / 8));
            let merit = &mut self.merits[first_merit(position, from) + played.to.index()];
            *merit += if is_refutation { size } else { -size } - *merit * size / MOST_MERIT;
            if is_refutation && self.killers[ply][0] != Some(played) {
                self.killers[ply] = [Some(played), self.killers[ply][0]];
            }
        }
    }
}

/// The captures that don't plainly lose the capturer, and promotions to a queen.
pub fn gainful(position: &Position, threats: &Threats) -> Moves {
    let (mut moves, prey, pawns) = (Moves::default(), position.side(!position.turn()), position.all(Kind::Pawn));
    // The king's moves are slow to work out, and it seldom has anything to take.
    let king = position.pieces(position.turn(), Kind::King);
    for from in (position.side(position.turn()) - king.only_if(!king.widened().meets(prey))).iter() {
        let targets = position.targets(threats, from);
        let goals = if pawns.has(from) { prey | Squares::BACK_RANKS } else { prey };
        for to in (targets & goals).iter() {
            let step = Move::step(from, to);
            let played = if step.promotes(pawns) { step.promoting(Kind::Queen) } else { step };
            if let Some(priority) = gainful_priority(position, from, to, booty(position, played)) {
                moves.add(priority, played);
            }
        }
    }
    moves
}

/// The material that a move wins outright. En passant counts as quiet.
#[inline]
pub fn booty(position: &Position, played: Move) -> i32 {
    let captured = if position.occupied().has(played.to) { worth_on(position, played.to) } else { 0 };
    captured + played.promotion.map_or(0, |kind| worth(kind) - worth(Kind::Pawn))
}

/// The richest prey first, by the cheapest piece; `None` if a dearer piece takes one that is defended.
fn gainful_priority(position: &Position, from: Square, to: Square, booty: i32) -> Option<i32> {
    let stake = worth_on(position, from);
    let is_free = || position.attackers(to, !position.turn(), position.occupied() - from.alone()).is_empty();
    (stake <= booty + worth(Kind::Pawn) / 2 || is_free()).then_some(GAINFUL + 16 * booty - stake)
}

fn worth_on(position: &Position, square: Square) -> i32 {
    position.at(square).map_or(0, |piece| worth(piece.kind))
}

/// Where the merits of the piece on `from` begin.
fn first_merit(position: &Position, from: Square) -> usize {
    position.at(from).map_or(0, |piece| 64 * (6 * piece.colour.index() + piece.kind.index()))
}
