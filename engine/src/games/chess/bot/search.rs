//! Alpha-beta with a principal variation, null moves, late-move reductions, and captures played out at the end.

use super::super::Line;
use super::super::line::CLAIMABLE_LULL;
use super::evaluation;
use super::memory::{Bound, Entry, Memory};
use super::ordering::{self, Ordering};
use crate::kit::chess::{Ending, Kind, Move, Position};

/// The score for mating, less [`MATE_STEP`] for each ply until then.
pub const MATE: i32 = 100_000;
/// More than any whim, so that a quicker mate is always preferred.
pub const MATE_STEP: i32 = 100;
/// Every mate scores more than this, and nothing else does.
pub const WON: i32 = MATE / 2;
/// No line is followed for more plies than this.
pub const DEEPEST: usize = 64;
const INFINITY: i32 = 2 * MATE;
/// The most that quiet play is expected to change the score in one ply.
const MARGIN: i32 = 90;

/// A position on the line that is being searched.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// How far it is from the root.
    ply: usize,
    /// The plies since a capture, a pawn move or a pass.
    lull: usize,
}

impl Node {
    fn after(&self, played: Move) -> Node {
        let lull = if self.position.is_progress(played) { 0 } else { self.lull + 1 };
        let mut next = Node { ply: self.ply + 1, lull, ..*self };
        next.position.play(played);
        next
    }

    fn passed(&self) -> Node {
        let mut next = Node { ply: self.ply + 1, lull: 0, ..*self };
        next.position.pass();
        next
    }

    fn is_in_check(&self) -> bool {
        !self.position.checkers(self.position.turn()).is_empty()
    }

    fn mated(&self) -> i32 {
        MATE_STEP * self.ply as i32 - MATE
    }
}

/// The search for one move. Scores are the mover's, and `None` once the budget is spent.
pub struct Search {
    root: Node,
    steps: u32,
    /// The keys of the game's positions since its last capture or pawn move, and then of the line being searched.
    path: Vec<u64>,
    memory: Memory,
    ordering: Ordering,
}

impl Search {
    pub fn new(line: &Line, steps: u32) -> Search {
        let root = Node { position: *line.position(), ply: 0, lull: line.earlier().len() };
        let path = [line.earlier(), &[root.position.key()]].concat();
        Search { root, steps, path, memory: Memory::new(steps), ordering: Ordering::new() }
    }

    /// What a move at the root is worth. It is exact only if it is more than `to_beat`.
    pub fn root_move(&mut self, played: Move, depth: i32, to_beat: Option<i32>) -> Option<i32> {
        let next = self.root.after(played);
        match to_beat {
            None => Some(-self.best(&next, depth - 1, -INFINITY, INFINITY)?),
            Some(alpha) => self.challenge(&next, depth - 1, 0, alpha, INFINITY),
        }
    }

    /// What the move that led to `next` is worth. It is expected not to beat `alpha`, which is the cheapest to prove.
    fn challenge(&mut self, next: &Node, depth: i32, reduction: i32, alpha: i32, beta: i32) -> Option<i32> {
        let mut score = -self.best(next, depth - reduction, -alpha - 1, -alpha)?;
        if score > alpha && reduction > 0 {
            score = -self.best(next, depth, -alpha - 1, -alpha)?;
        }
        if score > alpha && score < beta {
            score = -self.best(next, depth, -beta, -alpha)?;
        }
        Some(score)
    }

    fn best(&mut self, node: &Node, depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        let (position, key) = (&node.position, node.position.key());
        self.path.truncate(self.root.lull + node.ply);
        if self.is_drawn(node, key) {
            return self.spend().map(|()| 0);
        }
        let threats = position.threats();
        let (in_check, is_narrow) = (!threats.checkers.is_empty(), beta - alpha == 1);
        // Answering a check uses up no depth, so that a run of checks is seen to its end.
        let depth = depth + i32::from(in_check);
        if depth <= 0 || node.ply >= DEEPEST {
            return self.settled(node, alpha, beta);
        }
        self.spend()?;
        self.path.push(key);

        let known = self.memory.recall(key, node.ply);
        if let Some(entry) = known.filter(|entry| is_narrow && entry.settles(depth, beta)) {
            return Some(entry.score);
        }
        let may_prune = is_narrow && !in_check && beta.abs() < WON;
        let standing = if may_prune { evaluation::of(position) } else { 0 };
        if may_prune && standing >= beta && self.is_plainly_enough(node, depth, standing, beta)? {
            return Some(beta);
        }

        let mut moves = self.ordering.all(position, &threats, known.map(|entry| entry.played), node.ply);
        let (mut best, mut bound) = (None::<(i32, Move)>, Bound::AtMost);
        while let Some((rank, played)) = moves.pick() {
            let next = node.after(played);
            let is_quiet = ordering::booty(position, played) == 0;
            let is_dull = is_quiet && !in_check && rank > 0 && !next.is_in_check();
            let is_futile = depth <= 3 && (standing + MARGIN * (depth + 1) <= alpha || rank > 4 + 3 * depth * depth);
            if is_dull && may_prune && is_futile && best.is_some_and(|(score, _)| score > -WON) {
                continue;
            }
            let is_late = is_dull && depth >= 3 && rank >= 3;
            let reduction = if is_late { (i32::from(is_narrow) + (depth + rank) / 10).min(depth - 2) } else { 0 };
            let score = match rank {
                0 => -self.best(&next, depth - 1, -beta, -alpha)?,
                _ => self.challenge(&next, depth - 1, reduction, alpha, beta)?,
            };
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, played));
            }
            if score >= beta {
                if is_quiet {
                    self.ordering.reward(position, &moves, depth, node.ply);
                }
                bound = Bound::AtLeast;
                break;
            }
            if score > alpha {
                (alpha, bound) = (score, Bound::Exact);
            }
        }
        let Some((score, played)) = best else { return Some(if in_check { node.mated() } else { 0 }) };
        self.memory.keep(Entry { key, played, score, depth, bound }, node.ply);
        Some(score)
    }

    /// Whether the mover stands so well that they would keep `beta` through quiet play, or even if they passed.
    fn is_plainly_enough(&mut self, node: &Node, depth: i32, standing: i32, beta: i32) -> Option<bool> {
        let position = &node.position;
        // With only pawns, having to move is often what loses.
        if (position.side(position.turn()) - position.all(Kind::Pawn)).len() == 1 {
            return Some(false);
        }
        if depth <= 4 && standing - MARGIN * depth >= beta {
            return Some(true);
        }
        Some(depth >= 3 && -self.best(&node.passed(), depth - 3 - depth / 4, -beta, 1 - beta)? >= beta)
    }

    /// What a position is worth once its captures, promotions and answers to check are played out.
    fn settled(&mut self, node: &Node, mut alpha: i32, beta: i32) -> Option<i32> {
        self.spend()?;
        let (position, in_check) = (&node.position, node.is_in_check());
        if node.ply >= DEEPEST {
            return Some(evaluation::of(position));
        }
        let standing = if in_check { node.mated() } else { evaluation::of(position) };
        if standing >= beta {
            return Some(standing);
        }
        let threats = position.threats();
        let mut moves = match in_check {
            true => self.ordering.all(position, &threats, None, node.ply),
            false => ordering::gainful(position, &threats),
        };
        let mut best = standing;
        while let Some((_, played)) = moves.pick().filter(|_| best < beta) {
            alpha = alpha.max(best);
            let utmost = standing + ordering::booty(position, played) + 2 * MARGIN;
            let is_too_little = !in_check && utmost <= alpha;
            best = best.max(if is_too_little { utmost } else { -self.settled(&node.after(played), -beta, -alpha)? });
        }
        Some(best)
    }

    /// One repetition counts as a draw, since whoever gains by it can repeat it again.
    fn is_drawn(&self, node: &Node, key: u64) -> bool {
        let is_mate = || matches!(Ending::of(&node.position, &node.position.threats()), Some(Ending::Mate(_)));
        self.path[self.path.len().saturating_sub(node.lull)..].contains(&key)
            || node.position.is_dead()
            || node.lull >= CLAIMABLE_LULL && !is_mate()
    }

    fn spend(&mut self) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        Some(())
    }
}
