//! The ending: the true map unrolls, and everybody's path replays over it.

use engine::Seat;
use engine::games::labyrinth::Replay;
use gloo_timers::callback::Timeout;
use icondata_lu::{LuPause, LuPlay};
use leptos::prelude::*;

use super::{chart, ink};
use crate::platform::page;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::Icon;

/// A long game is played faster, so that it takes about this long.
const WHOLE_MS: usize = 30_000;
/// The least and the most that one move takes.
const MOVE_MS: (usize, usize) = (50, 420);
/// The map is left bare for this long first.
const UNROLL_MS: u32 = 1200;

pub fn player(replay: Replay, players: &Players) -> AnyView {
    let (seats, size, last) = (players.0.len(), replay.map.size(), replay.trail.len());
    let beat = (WHOLE_MS / last.max(1)).clamp(MOVE_MS.0, MOVE_MS.1) as u32;
    let still = page::prefers_reduced_motion();
    let (moment, playing) = (RwSignal::new(if still { last } else { 0 }), RwSignal::new(!still));
    let only = RwSignal::new(None::<usize>);

    let frame = Memo::new(move |_| replay.frame(seats, moment.get()));
    let map = Memo::new(move |_| frame.with(|frame| ink::true_map(&frame.map, &frame.treasures, &frame.rubble)));
    let timer = StoredValue::new_local(None);
    Effect::new(move || {
        let now = moment.get();
        if now >= last && playing.get_untracked() {
            playing.set(false);
        }
        let next = move || _ = moment.try_set(now + 1);
        timer.set_value(playing.get().then(|| Timeout::new(if now == 0 { UNROLL_MS } else { beat }, next)));
    });
    let toggle = move |_| {
        if moment.get() >= last {
            moment.set(0);
        }
        playing.update(|playing| *playing = !*playing);
    };
    let scrub = move |event| {
        playing.set(false);
        moment.set(event_target_value(&event).parse().unwrap_or(0));
    };

    let pawn = |seat: Seat| {
        let index = seat.index();
        let walker = Memo::new(move |_| {
            let walker = &frame.read().walkers[index];
            let badge = walker.treasure.map(ink::prize_sprite).or(walker.dead.then_some("body"));
            (walker.path.last().map(|leg| leg.to), badge.or(walker.wounded.then_some("wound")), walker.dead)
        });
        let (lane_x, lane_y) = ink::lane(index);
        let style = move || {
            format!(
                "{};--lane-x:{lane_x};--lane-y:{lane_y};--beat:{beat}ms",
                chart::at(walker.read().0.unwrap_or_default())
            )
        };
        let shown = move || walker.read().0.is_some() && only.get().is_none_or(|only| only == index);
        view! {
            <span class="lab-pawn walker" class:dead=move || walker.read().2 data-ink=index style=style hidden=move || !shown()>
                <Avatar player=players.get(seat) />
                {move || walker.read().1.map(chart::sprite)}
            </span>
        }
    };
    let filter = |seat: Seat| {
        let (index, label) = (seat.index(), t!("labyrinth-replay-only", name = players.name(seat)));
        let is_on = move || only.get() == Some(index);
        view! {
            <button type="button" data-ink=index aria-label=label aria-pressed=move || is_on().to_string() on:click=move |_| only.set((!is_on()).then_some(index))>
                <Avatar player=players.get(seat) />
            </button>
        }
    };
    let over = view! {
        {chart::layer(Signal::derive(move || ink::paths(&frame.read(), only.get())))}
        {Seat::all(seats).map(pawn).collect_view()}
    };
    view! {
        <div class="lab-replay">
            <div class="lab-square" role="img" aria-label=t!("labyrinth-replay-map")>
                {chart::whole_map(Signal::stored(size), map.into(), over.into_any())}
            </div>
            <div class="lab-reel">
                <button type="button" class="round" aria-label=move || if playing.get() { t!("labyrinth-replay-pause") } else { t!("labyrinth-replay-play") } on:click=toggle>
                    {move || view! { <Icon icon=if playing.get() { LuPause } else { LuPlay } /> }}
                </button>
                <input
                    type="range"
                    min="0"
                    max=last
                    aria-label=t!("labyrinth-replay-moment")
                    aria-valuetext=move || t!("labyrinth-replay-move", number = moment.get(), count = last)
                    prop:value=move || moment.get()
                    on:input=scrub
                />
            </div>
            <div class="lab-walkers">{Seat::all(seats).map(filter).collect_view()}</div>
        </div>
    }
    .into_any()
}
