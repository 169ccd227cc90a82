//! Naming a cell in secret, to start on or to flee to.

use engine::games::labyrinth::{Action, Cell, Labyrinth, Status, View};
use icondata_lu::LuMap;
use leptos::prelude::*;

use super::chart::{self, Look};
use super::{host, ink, pad, words};
use crate::contract::{Actions, Play};
use crate::platform::page;
use crate::ui::avatar::Avatar;
use crate::ui::controls::{Icon, Move};

pub fn screen(play: Play<Labyrinth>) -> AnyView {
    let View { board, named, .. } = play.view.get_untracked();
    let (size, fleeing) = (board.options.size, board.status(board.turn) == Status::Fleeing);
    let picked = RwSignal::new(None::<Cell>);
    let look = Callback::new(move |cell| Look {
        label: words::cell(cell),
        marked: picked.get() == Some(cell),
        is_move: play.live.get() && picked.read().is_none(),
    });
    let player = play.players.read_untracked().get(board.turn);
    let pawn = move || {
        picked.get().map(
            |cell| view! { <span class="lab-pawn" style=chart::at(cell.xy())><Avatar player=player.clone() /></span> },
        )
    };
    let over = view! {
        {named.map(|cell| view! { <span class="lab-pawn" style=chart::at(cell.xy())>{chart::sprite("flag")}</span> })}
        {chart::buttons(size, look, Callback::new(move |(cell, _)| picked.set(Some(cell))))}
        {pawn}
    };
    let name = move || {
        let anywhere = Cell::all(size).nth((page::seed() % u64::from(size * size)) as usize);
        play.act(Action::Name(picked.get().or(anywhere).unwrap_or_default()));
    };
    let button = move || match picked.get() {
        Some(cell) => t!("labyrinth-name-cell", cell = words::cell(cell)),
        None => t!("labyrinth-name-anywhere"),
    };
    let remain = move || view! { <Move name="remain" enabled=play.live on_tap=move || play.act(Action::Remain)>{t!("labyrinth-remain")}</Move> };
    // A fleeing player can open the pad, to work out where to go.
    let (history, pad_open) = (host::history(play), RwSignal::new(false));
    let pad_key = (fleeing && !board.options.paper).then(|| {
        view! {
            <button type="button" class="lab-key" on:click=move |_| pad_open.set(true)>
                <span><Icon icon=LuMap /></span>
                <small>{t!("labyrinth-pad")}</small>
            </button>
        }
    });
    let (owner, close) = (board.turn, Callback::new(move |()| _ = pad_open.try_set(false)));
    view! {
        <section class="board lab-naming" data-secret=true>
            <h2>{if fleeing { t!("labyrinth-name-flee") } else { t!("labyrinth-name-start") }}</h2>
            <small>{if fleeing { t!("labyrinth-name-flee-hint") } else { t!("labyrinth-name-start-hint") }}</small>
            {chart::whole_map(Signal::stored(size), Signal::stored(ink::parchment(size)), over.into_any())}
        </section>
        <Actions>
            {pad_key}
            {fleeing.then(remain)}
            <Move name="name" main=true enabled=play.live on_tap=name>{button}</Move>
        </Actions>
        {move || pad_open.get().then(|| pad::sheet(play, history, owner, close))}
    }
    .into_any()
}
