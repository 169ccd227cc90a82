//! For the referee's checks: what always holds, and what a viewer can't know.

use rand::seq::SliceRandom;

use super::{Ballot, Phase, Role, State, view};
use crate::kit::night::Hosting;
use crate::kit::seat_set::SeatSet;
use crate::{Broken, Rng, Viewer};

pub(super) fn check(state: &State, seats: usize) -> Result<(), Broken> {
    let (board, everybody) = (&state.board, SeatSet::all(seats));
    let mut dealt = state.roles.clone();
    dealt.sort();
    Broken::unless(dealt.len() == seats && dealt == board.cast, "the cast was dealt, a role to each seat")?;
    let named = state.deeds.iter().all(|deed| everybody.covers(deed.at) && everybody.contains(deed.by));
    Broken::unless(named && everybody.covers(board.present), "only those at the table act and are picked")?;
    Broken::unless(state.ticked.iter().flatten().all(|&seat| everybody.contains(seat)), "only they are ticked")?;
    let are_up = |some: SeatSet, of: SeatSet| {
        Broken::unless(!some.is_empty() && of.covers(some), "nominees who are present are up")
    };
    match board.phase {
        Phase::Deal(lap) | Phase::Night(lap) => {
            Broken::unless(board.present.covers(lap.left), "the lap is of those present")
        }
        Phase::Calls(_) => Broken::unless(board.hosting != Hosting::Pass, "somebody calls the night"),
        Phase::LastWords(left) => are_up(left, board.nominees()),
        Phase::Vote(Ballot { nominees, left, .. }) => are_up(left, nominees).and(are_up(nominees, board.nominees())),
        Phase::Verdict(seat) => Broken::unless(board.present.contains(seat), "the vote fell on somebody present"),
        _ => Ok(()),
    }
}

/// Deals again every role that `viewer` doesn't know, and forgets every deed that isn't theirs to know.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    let view = view::view(state, viewer);
    let called = view.board.called().filter(|_| viewer == Viewer::Host);
    let own = view.card.into_iter().flat_map(|card| [Some(card.role), card.inherited]).flatten();
    let duties: Vec<Role> = own.chain(called).collect();
    state.deeds.retain(|deed| view.deeds.contains(deed) || duties.contains(&deed.duty));
    state.ticked.clone_from(&view.ticked);
    state.inherited = state.inherited.filter(|duty| duties.contains(duty));

    if view.roles.is_empty() {
        let known = match (viewer.seat(), view.card, called) {
            (Some(seat), Some(card), _) => card.allies | seat.into(),
            (.., Some(duty)) => state.holders(duty),
            _ => SeatSet::NONE,
        };
        let unknown = view.board.present - known;
        let mut roles: Vec<Role> = unknown.iter().map(|seat| state.role(seat)).collect();
        roles.shuffle(rng);
        unknown.iter().zip(roles).for_each(|(seat, role)| state.roles[seat.index()] = role);
    }
}
