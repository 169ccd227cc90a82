//! A game's moves, worked out from the host's reports and the trail.

use super::{Action, Event, Labyrinth, Report, State, Trace};
use crate::{Recall, Seat, Setup};

impl Recall for Labyrinth {
    fn recall(state: &State, told: &[&Event], setup: &mut Setup) -> Vec<(Seat, Action)> {
        setup.brought = serde_json::json!(state.replay.map);
        let mut named = state
            .replay
            .trail
            .iter()
            .filter_map(|(_, trace)| if let Trace::Named(cell) = trace { Some(*cell) } else { None });
        let mut moves: Vec<(Seat, Action)> = Vec::new();
        for &&Event(seat, report) in told {
            let go = |way| Some(Action::Go { way, linger: true });
            let action = match report {
                Report::Placed(_) => named.next().map(Action::Name),
                Report::Remained => Some(Action::Remain),
                Report::Moved(dir, _) | Report::Blocked(dir, _) | Report::Left(dir) | Report::Returned(dir, _) => {
                    go(Some(dir))
                }
                Report::Stayed(_) => go(None),
                Report::Shot(dir, _) => Some(Action::Shoot(dir)),
                Report::Threw(dir, _) => Some(Action::Throw(dir)),
                Report::Built(dir, _) => Some(Action::Build(dir)),
                Report::Took(item) => Some(Action::Take(item)),
                Report::Dropped(item) => Some(Action::Drop(item)),
                _ => None,
            };
            let Some(action) = action else { continue };
            // No report says whether a step ended the turn, so each turn is ended once the next has begun.
            let ended = moves.last().map(|&(last, _)| last).filter(|&last| last != seat);
            moves.extend(ended.map(|last| (last, Action::End)));
            moves.push((seat, action));
        }
        moves.extend(
            moves.last().map(|&(last, _)| (last, Action::End)).filter(|_| state.board.end != Some(super::End::Draw)),
        );
        moves
    }

    /// Where a forest sent somebody was chance, which may now fall otherwise.
    fn is_recalled(recalled: &State, real: &State) -> bool {
        recalled.replay.trail == real.replay.trail
    }
}
