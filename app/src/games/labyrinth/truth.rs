//! The true map with everybody's path on it: the result's picture, and a replay's board with all in the open.

use engine::Seat;
use engine::games::labyrinth::Replay;
use leptos::prelude::*;

use super::{chart, ink};
use crate::ui::avatar::{Avatar, Players};

/// The map as `replay` leaves it. With `only`, it has that seat's path alone.
pub fn map(replay: Signal<Replay>, players: &Players, only: Signal<Option<usize>>) -> AnyView {
    let seats = players.0.len();
    let frame = Memo::new(move |_| replay.with(|replay| replay.frame(seats, replay.trail.len())));
    let ground = Memo::new(move |_| frame.with(|frame| ink::true_map(&frame.map, &frame.treasures, &frame.rubble)));
    let pawn = |seat: Seat| {
        let index = seat.index();
        let walker = Memo::new(move |_| {
            let walker = &frame.read().walkers[index];
            let badge = walker.treasure.map(ink::prize_sprite).or(walker.dead.then_some("body"));
            (walker.path.last().map(|leg| leg.to), badge.or(walker.wounded.then_some("wound")), walker.dead)
        });
        let (lane_x, lane_y) = ink::lane(index);
        let style =
            move || format!("{};--lane-x:{lane_x};--lane-y:{lane_y}", chart::at(walker.read().0.unwrap_or_default()));
        let shown = move || walker.read().0.is_some() && only.get().is_none_or(|only| only == index);
        view! {
            <span class="lab-pawn walker" class:dead=move || walker.read().2 data-ink=index style=style hidden=move || !shown()>
                <Avatar player=players.get(seat) />
                {move || walker.read().1.map(chart::sprite)}
            </span>
        }
    };
    let over = view! {
        {chart::layer(Signal::derive(move || ink::paths(&frame.read(), only.get())))}
        {Seat::all(seats).map(pawn).collect_view()}
    };
    view! {
        <div class="lab-truth" role="img" aria-label=t!("labyrinth-true-map")>
            {chart::whole_map(Signal::stored(replay.read_untracked().map.size()), ground.into(), over.into_any())}
        </div>
    }
    .into_any()
}

/// The map as the game left it, over a face for each player, which picks their path out of the tangle.
pub fn unveiled(replay: Replay, players: &Players) -> AnyView {
    let only = RwSignal::new(None::<usize>);
    let filter = |seat: Seat| {
        let (index, label) = (seat.index(), t!("labyrinth-only-path", name = players.name(seat)));
        let is_on = move || only.get() == Some(index);
        view! {
            <button type="button" data-ink=index aria-label=label aria-pressed=move || is_on().to_string() on:click=move |_| only.set((!is_on()).then_some(index))>
                <Avatar player=players.get(seat) />
            </button>
        }
    };
    view! {
        <div class="lab-unveiled">
            {map(Signal::stored(replay), players, only.into())}
            <div class="lab-walkers">{Seat::all(players.0.len()).map(filter).collect_view()}</div>
        </div>
    }
    .into_any()
}
