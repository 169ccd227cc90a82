//! What lies under a replay's table: the open hands, the faces to look through, and the buttons that step.

use engine::Seat;
use icondata_lu::{LuChevronLeft, LuChevronRight, LuEye, LuPause, LuPlay};
use leptos::prelude::*;

use super::Reel;
use crate::contract::Entry;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::card::Shown;
use crate::ui::controls::{Icon, Round};

/// Every seat's cards, as rows of corners.
pub fn hands(reel: Reel, players: Players) -> AnyView {
    let hands = move || {
        let hands = reel.scene().hands.clone();
        let row = |(cards, seat): (Vec<Shown>, Seat)| {
            view! {
                <div role="group" aria-label=players.name(seat) data-seat=seat.0>
                    <Avatar player=players.get(seat) />
                    <div class="hand corners">{cards.into_iter().map(Shown::view).collect_view()}</div>
                </div>
            }
        };
        let seats = hands.len();
        let rows = hands.into_iter().zip(Seat::all(seats)).map(row).collect_view();
        (seats > 0).then(|| view! { <div class="open-hands" class:many={seats > 4} tabindex="0">{rows}</div> })
    };
    hands.into_any()
}

pub fn viewpoints(reel: Reel, game: &Entry, players: &Players) -> AnyView {
    let choice = |viewpoint: Option<Seat>, label: String, picture: AnyView, name: String| {
        view! {
            <button
                type="button"
                data-viewpoint=viewpoint.map_or("all".into(), |seat| seat.0.to_string())
                aria-label=label
                aria-pressed=move || (reel.viewpoint.get() == viewpoint).to_string()
                on:click=move |_| reel.viewpoint.set(viewpoint)
            >
                {picture}
                <b>{name}</b>
            </button>
        }
    };
    let eye = || view! { <span class="avatar"><Icon icon=LuEye /></span> }.into_any();
    let all = game.meta.secrets.then(|| choice(None, t!("replay-all-open"), eye(), t!("replay-all-open")));
    let seat = |seat: Seat| {
        let face = view! { <Avatar player=players.get(seat) /> }.into_any();
        choice(Some(seat), t!("replay-seen-by", name = players.name(seat)), face, players.short_name(seat))
    };
    let seats = Seat::all(players.0.len()).map(seat).collect_view();
    view! { <div class="viewpoints" role="group" aria-label=t!("replay-viewpoint")>{all} {seats}</div> }.into_any()
}

pub fn transport(reel: Reel, pins: Option<AnyView>) -> AnyView {
    let Reel { stop, last, is_playing, .. } = reel;
    let toggle = move || if is_playing.get() { t!("replay-pause") } else { t!("replay-play") };
    view! {
        <div class="transport" data-rapid>
            <button type="button" class="round play-pause" data-testid="replay-play" aria-label=toggle title=toggle on:click=move |_| reel.toggle()>
                {move || view! { <Icon icon=if is_playing.get() { LuPause } else { LuPlay } /> }}
            </button>
            <div class="scrubber" style=move || format!("--done:{}", stop.get() as f32 / last.max(1) as f32)>
                <input
                    type="range"
                    min="0"
                    max=last
                    aria-label=t!("replay-scrubber")
                    aria-valuetext=move || t!("replay-step", number = stop.get(), count = last)
                    prop:value=move || stop.get().to_string()
                    on:input=move |event| reel.go_to(event_target_value(&event).parse().unwrap_or(0))
                />
                {pins}
                <small aria-hidden="true">{stop} " / " {last}</small>
            </div>
            <Round icon=LuChevronLeft label=t!("replay-back") testid="replay-back" on_tap=move || reel.go_to(stop.get().saturating_sub(1)) />
            <Round icon=LuChevronRight label=t!("replay-on") testid="replay-on" on_tap=move || reel.go_to(stop.get() + 1) />
        </div>
    }
    .into_any()
}
