//! The public facts on the screen: the players, the stock, the pile and the colour.

use engine::Seat;
use engine::games::uno::{Action, Card, PAUSE_MS, Pause, Phase, Uno, View};
use icondata_lu::{LuArrowLeft, LuArrowRight, LuRotateCcw, LuRotateCw};
use leptos::prelude::*;

use super::deck::Swatch;
use super::scores::{Scores, ScoresButton};
use crate::contract::Play;
use crate::ui::avatar::Avatar;
use crate::ui::card::{Drawn, Face};
use crate::ui::controls::Icon;
use crate::ui::motion::Spot;
use crate::ui::seats::{SeatLook, Seats};

/// The players and the middle of the table; between rounds, the score sheet. While `question` has
/// something to put to the viewer, it stands in for the piles.
pub fn felt(play: Play<Uno>, question: impl Fn() -> Option<AnyView> + Copy + Send + Sync + 'static) -> AnyView {
    let scored = Memo::new(move |_| play.view.read().board.is_between_rounds());
    let look = Callback::new(move |seat| seat_look(&play.view.read(), seat));
    let middle = move || match scored.get() {
        true => view! { <Scores view=play.view.get_untracked() players=play.players.get_untracked() /> }.into_any(),
        false => question().unwrap_or_else(|| piles(play)),
    };
    view! {
        <Seats players=play.players look on_tap=play.seat_opener() />
        <section class="board uno" class:scored=scored>{middle}</section>
    }
    .into_any()
}

fn seat_look(view: &View, seat: Seat) -> SeatLook {
    let active = seat == view.board.turn;
    SeatLook {
        caption: t!("cards", count = view.counts[seat.index()]),
        role: active.then(|| order(view.board.clockwise)),
        team: None,
        active,
        out: false,
    }
}

/// The seats are drawn from left to right, so that is how the order of play is shown.
fn order(clockwise: bool) -> (icondata_core::Icon, String) {
    if clockwise { (LuArrowRight, t!("uno-clockwise")) } else { (LuArrowLeft, t!("uno-anticlockwise")) }
}

fn piles(play: Play<Uno>) -> AnyView {
    let view = play.view;
    let pile = move || view.with(|view| (view.buried..).zip(view.pile.iter().copied()).collect::<Vec<_>>());
    // A card keeps its slant as others land on it.
    let laid = |(depth, card): (u8, Card)| {
        view! { <span style=format!("rotate:{}deg", [-9, 7, -2, 12, 2][usize::from(depth) % 5])><Face card /></span> }
    };
    let colour = Memo::new(move |_| view.read().board.colour);
    let clockwise = Memo::new(move |_| view.read().board.clockwise);
    let at_stake = move || match view.read().board.phase {
        Phase::Facing { cards, .. } => Some(view! { <b class="at-stake">"+" {cards}</b> }),
        _ => None,
    };
    // A shortcut for the Draw button, which is the `data-move`.
    let can_draw = move || play.live.get() && view.read().allows(Action::Draw);
    // A straight arrow here would seem to point at the button beside it.
    let direction = move || {
        let (_, words) = order(clockwise.get());
        let icon = if clockwise.get() { LuRotateCw } else { LuRotateCcw };
        view! { <span class="uno-order" role="img" aria-label=words><Icon icon /></span> }
    };
    view! {
        <div class="uno-piles">
            <button
                type="button"
                class="uno-stock"
                class:empty=move || view.read().stock == 0
                aria-label=move || t!("uno-stock", count = view.read().stock)
                disabled=move || !can_draw()
                on:click=move |_| play.act(Action::Draw)
            >
                <span class="card" data-spot=Spot::Stock.name() inner_html=Card::BACK />
            </button>
            <div class="uno-pile" role="group" aria-label=t!("uno-pile") data-spot=Spot::Discard.name()>
                <For each=pile key=|laid| *laid children=laid />
                {at_stake}
            </div>
            <div class="uno-side">
                <div role="status">{move || colour.get().map(|colour| view! { <Swatch colour /> })}</div>
                <div>{direction} <ScoresButton view players=play.players /></div>
            </div>
        </div>
        {move || view.read().board.pause.map(|pause| last_card(play, pause))}
    }
    .into_any()
}

/// The notice that a player is down to one card. It lasts as long with a call as without; only the call itself
/// is missing.
fn last_card(play: Play<Uno>, Pause { seat, until }: Pause) -> AnyView {
    let (called, clock) = (play.view.read().board.silence.is_none(), play.clock.reading.get());
    let left = until.saturating_sub(clock.time).min(PAUSE_MS);
    let players = play.players.read();
    view! {
        <p class="last-card" class:called=called class:still=clock.since.is_none() style=format!("--left:{left};--whole:{PAUSE_MS}")>
            <Avatar player=players.get(seat) />
            {if called { t!("uno-call") } else { t!("uno-one-left", name = players.name(seat)) }}
        </p>
    }
    .into_any()
}
