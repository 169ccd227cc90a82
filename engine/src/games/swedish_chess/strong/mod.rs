//! The strong bot: alpha-beta on its own board, with drops and thefts, one move deeper at a time until
//! the budget is spent. What a capture or a theft does to the other board counts as material.

mod worth;

use std::cmp::Reverse;

use rand::RngExt;

use super::bot::{WORTH, parts};
use super::{Action, Boards, Side};
use crate::BotContext;
use crate::kit::chess::{Kind, Move, Origin, Piece, Position, attacks};

/// The budget for one move, in positions. A debug build is that much slower.
const STEPS: u32 = if cfg!(debug_assertions) { 6000 } else { 72_000 };
const MATE: i32 = 100_000;
/// The penalty for being in a check that only a piece from the partner can answer.
const STUCK: i32 = 1500;
/// The most that a quiet move is expected to gain.
const MARGIN: i32 = 120;
/// Moves this close to the best may be chosen instead, so that games differ.
const TOLERANCE: i32 = 8;
const DEEPEST: usize = 16;
/// How many moves are searched in full before quiet ones are searched a move less deep.
const FAVOURITES: usize = 4;

/// The strong bot's move; `None` if the budget doesn't stretch to one look at every move.
pub(super) fn choose(boards: &Boards, side: Side, context: &mut BotContext) -> Option<Action> {
    let mut search = Search { side, steps: context.steps(STEPS), refutations: [None; DEEPEST] };
    let moves = search.ordered(&boards[side], boards.moves(side), 0);
    let mut moves: Vec<(Action, i32)> =
        moves.into_iter().map(|action| (action, context.rng.random_range(0..TOLERANCE))).collect();
    let mut best = None;
    for depth in 1..DEEPEST as i32 {
        let mut alpha = -2 * MATE;
        for index in 0..moves.len() {
            let (action, whim) = moves[index];
            // The best so far is searched first, so whatever beats it in an unfinished round is better.
            let Some(score) = search.after(boards, action, depth, 0, (alpha - whim, 2 * MATE)) else {
                return best.map(|_| moves[0].0);
            };
            if score + whim > alpha {
                alpha = score + whim;
                moves[..=index].rotate_right(1);
            }
        }
        best = Some(moves.first()?.0);
        if alpha.abs() > MATE / 2 || moves.len() == 1 {
            break;
        }
    }
    best
}

/// What each of `moves` is worth to the mover, at each depth that `steps` are enough for.
pub(super) fn scores(boards: &Boards, side: Side, moves: [Action; 2], steps: u32) -> Vec<[i32; 2]> {
    let mut search = Search { side, steps, refutations: [None; DEEPEST] };
    let mut score = |action, depth| search.after(boards, action, depth, 0, (-2 * MATE, 2 * MATE));
    (1..DEEPEST as i32).map_while(|depth| Some([score(moves[0], depth)?, score(moves[1], depth)?])).collect()
}

/// One alpha-beta search. Its methods return `None` once the budget is spent.
struct Search {
    side: Side,
    steps: u32,
    /// For each ply, the latest move that was too good to allow.
    refutations: [Option<Action>; DEEPEST],
}

impl Search {
    /// What a move is worth to whoever makes it.
    fn after(&mut self, boards: &Boards, action: Action, depth: i32, ply: usize, window: (i32, i32)) -> Option<i32> {
        self.steps = self.steps.checked_sub(1)?;
        let (mut boards, (played, loot)) = (*boards, parts(action)?);
        boards.play(self.side, played, loot);
        if boards.is_mate(self.side) || loot.is_some() && boards.is_mate(!self.side) {
            return Some(MATE - TOLERANCE * ply as i32);
        }
        Some(-self.best(&boards, depth - 1, ply + 1, (-window.1, -window.0))?)
    }

    /// What a position is worth to the mover. Past `depth`, only captures and answers to check are played.
    fn best(&mut self, boards: &Boards, depth: i32, ply: usize, (mut alpha, beta): (i32, i32)) -> Option<i32> {
        let (position, standing) = (&boards[self.side], worth::of(boards, self.side));
        let in_check = !position.checkers(position.turn()).is_empty();
        let is_calm = depth <= 0 && !in_check;
        if ply == DEEPEST || is_calm && standing >= beta {
            return Some(standing);
        }
        let moves = if is_calm { captures(position, alpha - standing - MARGIN) } else { boards.moves(self.side) };
        if moves.is_empty() {
            return Some(standing - if in_check { STUCK } else { 0 });
        }
        let mut best = if is_calm { standing } else { -2 * MATE };
        for (rank, action) in self.ordered(position, moves, ply).into_iter().enumerate() {
            alpha = alpha.max(best);
            let is_quiet = !in_check && !is_calm && force(position, action) == 0;
            if is_quiet && depth == 1 && standing + MARGIN <= alpha {
                best = best.max(standing + MARGIN);
                continue;
            }
            let is_doubtful = is_quiet && depth >= 2 && rank >= FAVOURITES;
            if is_doubtful && self.after(boards, action, depth - 1, ply, (alpha, alpha + 1))? <= alpha {
                best = best.max(alpha);
                continue;
            }
            // Answering a check uses up no depth, so that a run of checks is seen to its end.
            let depth = depth + i32::from(in_check && depth > 0);
            best = best.max(self.after(boards, action, depth, ply, (alpha, beta))?);
            if best >= beta {
                self.refutations[ply] = Some(action);
                break;
            }
        }
        Some(best)
    }

    fn ordered(&self, position: &Position, mut moves: Vec<Action>, ply: usize) -> Vec<Action> {
        let refutes = |action| if self.refutations[ply] == Some(action) { 500 } else { 0 };
        moves.sort_by_cached_key(|&action| Reverse(force(position, action) + refutes(action)));
        moves
    }
}

/// How forcing a move looks: much for a rich capture by a cheap piece, a little for a check, else nothing.
fn force(position: &Position, action: Action) -> i32 {
    let Some((played, loot)) = parts(action) else { return 0 };
    let kind = match played.from {
        Origin::Square(from) => position.at(from).map_or(Kind::Pawn, |piece| piece.kind),
        Origin::Reserve(kind) => kind,
    };
    let enemy = !position.turn();
    let piece = Piece { colour: enemy, kind };
    match position.at(played.to) {
        Some(prey) => 4 * WORTH[prey.kind.index()] - WORTH[kind.index()] / 4,
        None if loot.is_some() || played.promotion.is_some() => 800,
        None => 100 * i32::from(attacks(piece, position.king(enemy), position.occupied()).has(played.to)),
    }
}

/// The captures that could gain more than `needed` and don't plainly lose the capturer. None promotes.
fn captures(position: &Position, needed: i32) -> Vec<Action> {
    let (enemy, mut captures) = (!position.turn(), Vec::new());
    let worth = |square| position.at(square).map_or(0, |piece| WORTH[piece.kind.index()]);
    // A captured piece counts twice: it leaves this board, and reaches the partner.
    let prey = (position.side(enemy) - position.all(Kind::King)).such_that(|square| 2 * worth(square) > needed);
    if prey.is_empty() {
        return captures;
    }
    for (from, targets) in position.steps(&position.threats()) {
        for to in (targets & prey).iter() {
            let is_safe = || position.attackers(to, enemy, position.occupied() - from.alone()).is_empty();
            let capture = Move::step(from, to);
            if !capture.promotes(position.all(Kind::Pawn)) && (worth(from) <= worth(to) + 20 || is_safe()) {
                captures.push(Action::Move(capture));
            }
        }
    }
    captures
}
