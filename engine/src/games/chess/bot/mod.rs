//! The bots. All three use one search, and differ in how far they look and how much they leave to whim.

mod evaluation;
mod memory;
mod ordering;
mod placement;
mod search;

use std::cmp::Reverse;

use rand::RngExt;

use super::{Action, Line, Proposal, Table};
use crate::kit::chess::{Ending, Move, Position};
use crate::{BotContext, Level, Seat};
use search::{MATE, MATE_STEP, Search, WON};

/// How often Easy plays what looks best without a thought for the reply.
const EASY_IMPULSES: f64 = 0.35;
/// For this many plies Strong chooses among moves that are nearly as good, so that games differ.
const OPENING: usize = 8;
/// A bot agrees to a draw if it is this far behind, in hundredths of a pawn; or, after a long game, not this far ahead.
const DRAW_MARGIN: i32 = 40;
const LONG_GAME: usize = 60;
/// What a check seems to be worth at a glance.
const CHECK_APPEAL: i32 = 30;

/// How a bot thinks about one move.
struct Effort {
    /// In plies, before captures are played out.
    depth: i32,
    /// The budget, in positions.
    steps: u32,
    /// Up to this much is added at random to each move's score.
    whim: i32,
}

struct Candidate {
    played: Move,
    whim: i32,
    score: i32,
}

pub(super) fn choose(table: &Table, seat: Seat, context: &mut BotContext) -> Option<Action> {
    let is_mover = seat == table.mover();
    let offered = table.offer.filter(|_| table.answerer() == Some(seat)).map(|offer| offer.proposal);
    match offered {
        _ if table.ending.is_some() => None,
        Some(Proposal::Takeback) => Some(Action::Accept),
        Some(Proposal::Draw) => {
            let score = think(&table.line, context)?.score * if is_mover { 1 } else { -1 };
            let enough = if table.line.moves().len() < LONG_GAME { -DRAW_MARGIN } else { DRAW_MARGIN };
            Some(if score <= enough { Action::Accept } else { Action::Decline })
        }
        None if is_mover => {
            let Candidate { played, score, .. } = think(&table.line, context)?;
            Some(if score <= 0 && table.line.claim().is_some() { Action::Claim } else { Action::Move(played) })
        }
        None => None,
    }
}

fn effort(line: &Line, context: &mut BotContext) -> Effort {
    match context.level {
        Level::Easy => Effort { depth: (!context.rng.random_bool(EASY_IMPULSES)).into(), steps: 600, whim: 70 },
        Level::Plain => Effort { depth: 3, steps: 4000, whim: 20 },
        Level::Strong => Effort { depth: 40, steps: 120_000, whim: if line.moves().len() < OPENING { 15 } else { 0 } },
    }
}

/// The mover's best move, searched a ply deeper at a time until the budget is spent.
fn think(line: &Line, context: &mut BotContext) -> Option<Candidate> {
    let (position, Effort { depth, steps, whim }) = (line.position(), effort(line, context));
    let standing = evaluation::of(position);
    let candidate = |played| Candidate {
        played,
        whim: context.rng.random_range(0..=whim),
        score: standing + glance(position, played),
    };
    let mut candidates: Vec<Candidate> = position.moves().into_iter().map(candidate).collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.score + candidate.whim));

    let mut search = Search::new(line, context.steps(steps));
    for depth in 1..=depth {
        if deepen(&mut search, &mut candidates, depth).is_none()
            || candidates.first()?.score >= MATE - depth * MATE_STEP
        {
            break;
        }
    }
    candidates.into_iter().next()
}

/// Brings the best move at this depth to the front; `None` if the budget ran out. The best so far is searched first,
/// so whatever beats it in an unfinished round is better.
fn deepen(search: &mut Search, candidates: &mut [Candidate], depth: i32) -> Option<()> {
    let mut best = None;
    for index in 0..candidates.len() {
        let Candidate { played, whim, .. } = candidates[index];
        let to_beat = best.map(|best: i32| best - whim);
        let score = search.root_move(played, depth, to_beat)?;
        if to_beat.is_none_or(|to_beat| score > to_beat) {
            (best, candidates[index].score) = (Some(score + whim), score);
            candidates[..=index].rotate_right(1);
        }
    }
    Some(())
}

/// What a move seems to gain, with no thought for the reply.
fn glance(position: &Position, played: Move) -> i32 {
    let mut after = *position;
    after.play(played);
    let gain = ordering::booty(position, played) + placement::gain(position, played);
    if after.checkers(after.turn()).is_empty() {
        gain
    } else if matches!(Ending::of(&after, &after.threats()), Some(Ending::Mate(_))) {
        WON
    } else {
        gain + CHECK_APPEAL
    }
}

/// What each of `moves` is worth to the mover, at each depth that `steps` are enough for.
pub(super) fn scores(line: &Line, moves: [Move; 2], steps: u32) -> Vec<[i32; 2]> {
    let mut search = Search::new(line, steps);
    let at = |depth| Some([search.root_move(moves[0], depth, None)?, search.root_move(moves[1], depth, None)?]);
    (1..20).map_while(at).collect()
}
