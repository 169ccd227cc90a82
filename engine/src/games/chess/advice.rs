//! Why a move is good, and how two moves compare.

use super::{Action, Chess, Event, View, bot};
use crate::kit::chess::{Move, Position, Reason};
use crate::kit::compare;
use crate::{BotContext, Comparison, Reasons, Reviews};

/// The budget for one comparison, in positions.
const STEPS: u32 = 120_000;
/// The lead, in hundredths of a pawn, that is taken to win 73 games in 100.
const SCALE: f32 = 270.0;

impl Reasons for Chess {
    type Reason = Reason;

    fn reason(view: &View, _: &[Event], action: &Action) -> Option<Reason> {
        let before = view.table.line.position();
        let Action::Move(played) = *action else {
            return Some(Reason::material(&[(before, view.table.colour(view.seat?))]));
        };
        let next = after(before, played);
        let (replies, mut passed) = (next.moves(), *before);
        let was_threatened = before.checkers(before.turn()).is_empty() && {
            passed.pass();
            can_mate(&passed)
        };
        if is_mate(&next) {
            Some(Reason::Mates)
        } else if !replies.is_empty() && replies.iter().all(|&reply| can_mate(&after(&next, reply))) {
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
}

fn after(position: &Position, played: Move) -> Position {
    let mut next = *position;
    next.play(played);
    next
}

fn is_mate(position: &Position) -> bool {
    !position.checkers(position.turn()).is_empty() && position.moves().is_empty()
}

fn can_mate(position: &Position) -> bool {
    position.moves().into_iter().any(|played| is_mate(&after(position, played)))
}
