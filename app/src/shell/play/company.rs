//! Keeping the company in step with those who leave a match and come back to it.

use engine::Seat;
use leptos::prelude::*;
use records::leavers;
use records::roster::Roster;

use super::Handle;
use crate::shell::catalog;
use crate::store::roster;

/// Follows the open match's seats, for as long as it is on show. Opening a match changes nothing.
pub fn follow(handle: Handle) {
    let status = move || handle.get_value().frames.status();
    let empty = Memo::new(move |_| {
        let status = status();
        leavers::empty_seats(&status.setup.players, &status.seats.left)
    });
    let changed = move |before: Option<&Vec<Seat>>| {
        let Some(before) = before else { return };
        let status = untrack(status);
        change(&|roster| leavers::follow(roster, &status.setup.players, &status.seats.left, before));
    };
    Effect::watch(move || empty.get(), move |_, before, _| changed(before), false);
}

/// Stores a change of who is here. The catalogue's head count follows, or set-up would seat a guest for a leaver.
pub fn change(change: &dyn Fn(&mut Roster)) {
    let Some(mut roster) = roster::stored() else { return };
    let before = roster.seated.clone();
    change(&mut roster);
    if roster.seated != before {
        roster::store(&roster);
        if let Some(people) = catalog::head_count() {
            catalog::recount((people + roster.seated.len()).saturating_sub(before.len()));
        }
    }
}
