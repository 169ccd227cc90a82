//! For the referee's checks: what always holds, and what a viewer can't know.

use rand::seq::{IteratorRandom, SliceRandom};

use super::{Event, Phase, Shot, State, view};
use crate::kit::seat_set::SeatSet;
use crate::{Broken, Rng, Viewer};

pub(super) fn check(state: &State, seats: usize) -> Result<(), Broken> {
    let (board, everybody) = (&state.board, SeatSet::all(seats));
    Broken::unless(usize::from(board.seats) == seats, "every player has a seat")?;
    let seated = everybody.covers(state.mafia | board.living | state.caught | state.dusk);
    Broken::unless(seated, "only those at the table have roles and lives")?;
    let mut ordered = state.orders.iter().flat_map(|(by, names)| names.iter().chain([by]));
    Broken::unless(ordered.all(|&seat| everybody.contains(seat)), "orders are of those at the table")?;
    let awaited = match board.phase {
        Phase::Deal(lap) | Phase::Night(lap) => lap.left,
        Phase::Eclipse(lap, eclipse) => lap.left | eclipse.candidates,
        _ => SeatSet::NONE,
    };
    Broken::unless(board.living.covers(awaited), "nobody waits for the dead")?;
    match board.phase {
        Phase::Talk => Broken::unless(!board.living.is_empty(), "somebody is alive to talk"),
        Phase::Vote(seat) => Broken::unless(board.living.contains(seat), "the accused is alive"),
        Phase::Round(lap) => Broken::unless(!lap.left.is_empty() && board.living.covers(lap.left), "the round goes on"),
        _ => Ok(()),
    }
}

/// Deals again every role that `viewer` doesn't know, and aims elsewhere every shot they didn't see.
pub(super) fn scramble(state: &mut State, viewer: Viewer, rng: &mut Rng) {
    let view = view::view(state, viewer);
    let unmasked = |event: &Event| match *event {
        Event::Unmasked { seat, .. } => Some(seat),
        _ => None,
    };
    let knows_all = view.mafia.is_some() || view.card.is_some_and(|card| card.mafia && view.board.mafia_have_met());
    if !knows_all {
        let unknown =
            view.board.everybody() - view.board.record.iter().filter_map(unmasked).chain(viewer.seat()).collect();
        let dealt = unknown.iter().sample(rng, (state.mafia & unknown).len());
        state.mafia = (state.mafia - unknown) | dealt.into_iter().collect();
    }
    (state.shots, state.past) = (state.all_shots(), Vec::new());
    for shot in state.shots.iter_mut().filter(|shot| !view.shots.contains(shot)) {
        *shot = Shot { at: view.board.everybody().iter().sample(rng, 1).into_iter().collect(), ..*shot };
    }
    for (by, names) in &mut state.orders {
        if !view.orders.contains(&(*by, *names)) && view.plan != Some(*names) {
            names.shuffle(rng);
        }
    }
    state.caught = view.caught;
}
