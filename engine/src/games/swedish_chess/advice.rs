//! Why a move is good, and how two moves compare.

use super::{Action, Event, Side, SwedishChess, View, bot, strong};
use crate::kit::chess::Reason;
use crate::kit::compare;
use crate::{BotContext, Comparison, Reasons, Reviews};

/// The budget for one comparison, in positions.
const STEPS: u32 = 48_000;
/// The lead that is taken to win 73 matches in 100. It is wider than in chess, since a capture counts twice.
const SCALE: f32 = 600.0;

impl Reasons for SwedishChess {
    type Reason = Reason;

    fn reason(view: &View, _: &[Event], action: &Action) -> Option<Reason> {
        let (boards, side, colour) = (&view.table.boards, Side::of(view.seat?), view.table.colour(view.seat?));
        let Some((tried, loot)) = bot::parts(*action) else {
            return Some(Reason::material(&[(&boards[side], colour), (&boards[!side], !colour)]));
        };
        let mut after = *boards;
        let (played, _) = after.play(side, tried, loot);
        if after.is_mate(side) { Some(Reason::Mates) } else { Reason::of(&boards[side], played, &after[side]) }
    }
}

impl Reviews for SwedishChess {
    fn compare(view: &View, _: &[Event], moves: [Action; 2], context: &mut BotContext) -> Option<Comparison> {
        let (boards, side) = (&view.table.boards, Side::of(view.seat?));
        let allowed = boards.moves(side);
        let moves = Some(moves).filter(|moves| moves.iter().all(|action| allowed.contains(action)))?;
        compare::by_scores(&strong::scores(boards, side, moves, context.steps(STEPS)), SCALE)
    }
}
