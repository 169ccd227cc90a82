//! Mating a bare king that can't be seen, which plain and strong both do.
//!
//! `chase` keeps every square that the king can be on, and `plan` searches for a mate on all of them at once.

mod chase;
mod plan;

use rand::seq::SliceRandom;

use super::{Action, Army, CaptureCall, Direction, Event, View};
use crate::BotContext;
use crate::kit::chess::{Kind, Move, Square};
pub(super) use chase::Chase;

/// The budgets for one try, in tries looked at. A queen, or a pawn to become one, needs little foresight.
const STEPS: u32 = 60_000;
const STEPS_WITH_A_QUEEN: u32 = 3000;
/// Where captures aren't announced, the king is taken to be bare after this move of the game, if for this many
/// moves nothing has said otherwise.
const LATE: u16 = 40;
const CALM: usize = 10;

/// The try that leads soonest to mate; `None` unless the enemy king is bare.
pub(super) fn choose(view: &View, events: &[Event], context: &mut BotContext) -> Option<Move> {
    let Trail { chase, earlier } = Trail::follow(view, events)?;
    let as_try = |action| if let Action::Try(tried) = action { Some(tried) } else { None };
    let mut tries: Vec<Move> = view.actions().into_iter().filter_map(as_try).collect();
    tries.shuffle(&mut context.rng);
    let has_a_queen = !(chase.army.pieces(Kind::Queen) | chase.army.pieces(Kind::Pawn)).is_empty();
    plan::best_try(chase, &tries, &earlier, context.steps(if has_a_queen { STEPS_WITH_A_QUEEN } else { STEPS }))
}

/// What the latest events say of a king that has no other man.
pub(super) struct Trail {
    pub chase: Chase,
    /// Our army after each of our moves.
    earlier: Vec<Army>,
}

/// What a player learns from one try or one enemy move.
enum Sign<'a> {
    Refused(Move),
    WeMoved(Move, &'a [Direction]),
    /// With what we lost to it.
    TheyMoved(Option<Square>),
}

impl Trail {
    /// `None` unless the king is known to be bare, or has long behaved so.
    pub fn follow(view: &View, events: &[Event]) -> Option<Trail> {
        let (board, army) = (&view.board, *view.army()?);
        let is_known = board.losses[(!army.colour()).index()] >= 15;
        if !is_known && (board.options.captures != CaptureCall::Silent || board.number <= LATE) {
            return None;
        }
        let (army, signs) = latest_signs(view, army, events);
        let mut trail = Trail::cold(army);
        for sign in signs.into_iter().rev() {
            trail.chase = match sign {
                Sign::Refused(tried) => trail.chase.refused(tried),
                Sign::WeMoved(played, checks) => {
                    trail.earlier.push(trail.chase.army.after(played));
                    trail.chase.we_moved(played, checks)
                }
                Sign::TheyMoved(lost) => trail.chase.they_moved(lost),
            };
            // No bare king would have brought this about.
            if trail.chase.kings.is_empty() {
                trail = Trail::cold(trail.chase.army);
            }
        }
        // It is our move, so the king isn't in check.
        trail.chase.kings -= trail.chase.army.guards(trail.chase.army.occupied());
        Some(trail).filter(|trail| is_known || trail.earlier.len() >= CALM)
    }

    fn cold(army: Army) -> Trail {
        Trail { chase: Chase::anywhere(army), earlier: Vec::new() }
    }
}

/// The signs since a man other than the enemy king was last heard of, latest first, and our army before them.
fn latest_signs<'a>(view: &View, mut army: Army, events: &'a [Event]) -> (Army, Vec<Sign<'a>>) {
    let (us, mut signs, mut lost) = (view.board.seat(army.colour()), Vec::new(), None);
    for pair in events.windows(2).rev() {
        let sign = match (&pair[0], &pair[1]) {
            (_, &Event::Lost(kind, square)) => {
                lost = Some((kind, square));
                continue;
            }
            (_, Event::Asked(_, true)) => break,
            (&Event::Tried(tried), Event::No(..)) if !army.is_pawn_capture(tried) => Sign::Refused(tried),
            (&Event::Tried(played), Event::Moved(_, report)) => {
                let Some(before) = army.before(played).filter(|_| report.taken.is_none()) else { break };
                army = before;
                Sign::WeMoved(played, &report.checks)
            }
            (_, Event::Moved(seat, report)) if *seat == us || !report.checks.is_empty() || report.pawns.is_some() => {
                break;
            }
            (_, Event::Moved(..)) => {
                army = lost.map_or(army, |(kind, square)| army.with(kind, square));
                Sign::TheyMoved(lost.take().map(|(_, square)| square))
            }
            _ => continue,
        };
        signs.push(sign);
    }
    (army, signs)
}
