//! Why a move is good or bad, and how two moves compare.

use super::{Action, Chess, Event, View, bot};
use crate::kit::chess::{Kind, Move, Position, Reason, Square, Squares};
use crate::kit::compare;
use crate::{BotContext, Comparison, Reasons, Reviews};

/// The budget for one comparison, in positions.
const STEPS: u32 = 120_000;
/// The lead, in hundredths of a pawn, that is taken to win 73 games in 100.
const SCALE: f32 = 270.0;
/// The least gain, in pawns, that counts as winning a piece: a knight for a pawn, or a rook for a knight.
const LEAST_GAIN: i32 = 2;

impl Reasons for Chess {
    type Reason = Reason;

    fn reason(view: &View, _: &[Event], action: &Action) -> Option<Reason> {
        let before = view.table.line.position();
        let Action::Move(played) = *action else {
            return Some(Reason::material(&[(before, view.table.colour(view.seat?))]));
        };
        let next = after(before, played);
        let mut passed = *before;
        let was_threatened = before.checkers(before.turn()).is_empty() && {
            passed.pass();
            can_mate(&passed)
        };
        if is_mate(&next) {
            Some(Reason::Mates)
        } else if is_mated_next(&next) {
            Some(Reason::MatesInTwo)
        } else if was_threatened && !can_mate(&next) {
            Some(Reason::StopsMate)
        } else {
            Reason::of(before, played, &next)
        }
    }
}

impl Reviews for Chess {
    fn compare(view: &View, _: &[Event], moves: [Action; 2], context: &mut BotContext) -> Option<Comparison> {
        let [Action::Move(first), Action::Move(second)] = moves else { return None };
        let line = Some(&view.table.line).filter(|line| line.position().allows(first))?;
        compare::by_scores(&bot::scores(line, [first, second], context.steps(STEPS)), SCALE)
    }
}

impl View {
    /// Whether the opponent could answer this move with mate.
    pub fn allows_mate(&self, action: &Action) -> bool {
        let before = self.table.line.position();
        matches!(*action, Action::Move(played) if before.allows(played) && can_mate(&after(before, played)))
    }

    /// The dearest piece, pawns aside, that the opponent can win by a capture after `played`, and its square. There is
    /// none if `better` loses a piece too, or mates in one or two, which matters more.
    pub fn leaves_to_be_taken(&self, played: &Action, better: &Action) -> Option<(Kind, Square)> {
        let before = self.table.line.position();
        let (&Action::Move(played), &Action::Move(better)) = (played, better) else { return None };
        let [played, better] = [played, better].map(|tried| before.allows(tried).then(|| after(before, tried)));
        let (played, better) = (played?, better?);
        let matters = !is_mate(&better) && !is_mated_next(&better) && lost_piece(before, &better).is_none();
        lost_piece(before, &played).filter(|_| matters)
    }
}

/// The dearest piece whose capture in `next` leaves its owner worse off than `before` their move, whether they
/// take back on that square or strike elsewhere.
fn lost_piece(before: &Position, next: &Position) -> Option<(Kind, Square)> {
    let enough = balance(before) - LEAST_GAIN + 1;
    let won = |reply: Move| {
        let kind = next.at(reply.to)?.kind;
        let recovers = |within| can_reach(&after(next, reply), enough, within);
        (kind != Kind::Pawn && !recovers(reply.to.alone()) && !recovers(Squares::ALL)).then_some((kind, reply.to))
    };
    next.moves().into_iter().filter_map(won).max_by_key(|(kind, _)| kind.index())
}

/// Whether the mover can mate, or end an exchange `within` these squares at least `goal` pawns ahead. Either side
/// stops once it has what it needs, so only captures and promotions lead any deeper.
fn can_reach(position: &Position, goal: i32, within: Squares) -> bool {
    balance(position) >= goal
        || position.moves().into_iter().filter(|played| within.has(played.to)).any(|played| {
            let next = after(position, played);
            is_mate(&next) || !can_reach(&next, 1 - goal, within)
        })
}

/// The mover's lead in pieces, in pawns.
fn balance(position: &Position) -> i32 {
    position.lead(position.turn()) as i32 - position.lead(!position.turn()) as i32
}

fn after(position: &Position, played: Move) -> Position {
    let mut next = *position;
    next.play(played);
    next
}

fn is_mate(position: &Position) -> bool {
    !position.checkers(position.turn()).is_empty() && position.moves().is_empty()
}

/// Whether every move of the mover's can be answered with mate.
fn is_mated_next(position: &Position) -> bool {
    let moves = position.moves();
    !moves.is_empty() && moves.iter().all(|&played| can_mate(&after(position, played)))
}

fn can_mate(position: &Position) -> bool {
    position.moves().into_iter().any(|played| is_mate(&after(position, played)))
}
