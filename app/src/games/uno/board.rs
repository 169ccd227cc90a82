//! The public facts on the screen: the players, the stock, the pile and the colour.

use engine::Seat;
use engine::games::uno::{Action, Card, PAUSE_MS, Pause, Phase, Uno, View};
use icondata_lu::{LuRotateCcw, LuRotateCw};
use leptos::prelude::*;

use super::deck::Swatch;
use super::scores::{RoundEnd, ScoresButton};
use crate::contract::Play;
use crate::ui::avatar::Avatar;
use crate::ui::card::{Drawn, Face};
use crate::ui::controls::Icon;
use crate::ui::motion::Spot;
use crate::ui::seats::SeatLook;
use crate::ui::table::{CardTable, Sitter};

/// The whole table; between rounds, the winner and the score. While `question` has something to put to the viewer,
/// it stands in for the piles.
pub fn felt(play: Play<Uno>, question: impl Fn() -> Option<AnyView> + Copy + Send + Sync + 'static) -> AnyView {
    let scored = Memo::new(move |_| play.view.read().board.is_between_rounds());
    let sitter = Callback::new(move |seat| sitter(&play.view.read(), seat));
    let content = move || match scored.get() {
        true => view! { <RoundEnd view=play.view.get_untracked() players=play.players.get_untracked() /> }.into_any(),
        false => view! {
            <CardTable seating=play.seating() sitter>{move || question().unwrap_or_else(|| piles(play))}</CardTable>
        }
        .into_any(),
    };
    view! { <section class="board card-table uno" class:scored=scored>{content}</section> }.into_any()
}

fn sitter(view: &View, seat: Seat) -> Sitter {
    let active = seat == view.board.turn;
    let look = SeatLook { role: active.then(|| order(view.board.clockwise)), active, ..SeatLook::default() };
    Sitter { look, cards: view.counts[seat.index()].into(), laid_out: false }
}

fn order(clockwise: bool) -> (icondata_core::Icon, String) {
    if clockwise { (LuRotateCw, t!("uno-clockwise")) } else { (LuRotateCcw, t!("uno-anticlockwise")) }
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
    let direction = move || {
        let (icon, words) = order(clockwise.get());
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
