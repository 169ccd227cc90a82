//! The board in a replay: one player's pad as it was, or the true map with all in the open.

use engine::Seat;
use engine::games::labyrinth::{Event, Labyrinth, Replay};
use leptos::prelude::*;

use super::{host, truth, walk};
use crate::contract::Play;
use crate::ui::seats::Seats;

pub fn screen(play: Play<Labyrinth>) -> AnyView {
    let (history, players) = (host::history(play), play.players.get_untracked());
    let (followed, known) = play.view.with_untracked(|view| (view.seat, view.replay.clone()));
    let desk = match (followed, known) {
        (Some(seat), _) => walk::window(play, history, seat),
        (None, Some(first)) => {
            let now = move || -> Replay { *play.view.read().replay.clone().unwrap_or_else(|| first.clone()) };
            truth::map(Signal::derive(now), &players, Signal::stored(None))
        }
        (None, None) => ().into_any(),
    };
    // The news leaves out what a lone person is told.
    let is_alone = Seat::all(players.0.len()).filter(|&seat| players.is_person(seat)).count() == 1;
    let last_mover = move || history.read().iter().rfind(|event| event.1.is_lead()).map(|&Event(seat, _)| seat);
    let owner = Memo::new(move |_| followed.or_else(last_mover).unwrap_or_default());
    let look = Callback::new(move |seat| walk::seat_look(&play.view.read(), seat));
    view! {
        <Seats players=play.players look on_tap=None />
        <section class="board lab-board">
            <div class="lab-desk"><div class="lab-window">{desk}</div></div>
            {(is_alone || followed.is_some()).then(|| host::caption(play, history, owner))}
        </section>
    }
    .into_any()
}
