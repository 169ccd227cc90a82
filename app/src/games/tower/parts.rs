//! What the tower on the screen and the wooden one share: whose turn it is, and the task.

use engine::games::tower::{Action, Tasks, Tower};
use icondata_lu::LuRefreshCw;
use leptos::prelude::*;

use crate::shell::Play;
use crate::ui::avatar::Avatar;
use crate::ui::controls::Icon;
use crate::ui::seats;
use crate::ui::talk::language;

/// The corners of the scene: the player, who opens the list of them all, and the height.
pub fn standing(play: Play<Tower>) -> AnyView {
    let open = RwSignal::new(false);
    let turn = Memo::new(move |_| play.view.read().board.turn);
    let heights = Memo::new(move |_| {
        let board = &play.view.read().board;
        (board.height(), board.record.filter(|_| board.is_solo() && board.stack.is_some()), board.is_record())
    });
    let person = move |seat| {
        let players = play.players.get();
        view! { <Avatar player=players.get(seat) /> <span>{players.short_name(seat)}</span> }.into_any()
    };
    let opener = play.seat_opener();
    let sheet = move || {
        open.get().then(|| seats::sheet(&play.players.read(), &play.view.read_untracked().board.present, open, opener))
    };
    let height = move || {
        let (height, record, beaten) = heights.get();
        let record = record.map(|record| if beaten { t!("new-record") } else { t!("tower-record", count = record) });
        view! { <b>{height}</b> <small>{t!("tower-layers", count = height)}</small> <small>{record}</small> }
    };
    view! {
        <button type="button" class="tower-player" data-testid="players" title=t!("talk-players") on:click=move |_| open.set(true)>
            {move || person(turn.get())}
        </button>
        <p class="tower-height">{height}</p>
        {sheet}
    }
    .into_any()
}

/// The block in the hand, with its words burnt in.
pub fn task(play: Play<Tower>, shown: Signal<bool>) -> AnyView {
    let task = Memo::new(move |_| play.view.read().board.task.clone().filter(|_| shown.get()));
    let block = |task: String| view! { <p lang=language(&task) tabindex="0">{task.clone()}</p> };
    view! { <div class="tower-task" role="status">{move || task.get().map(block)}</div> }.into_any()
}

pub fn swap(play: Play<Tower>, live: Signal<bool>) -> Option<AnyView> {
    let enabled = move || live.get() && play.view.read().board.judge(&Action::Swap).is_ok();
    (play.view.read_untracked().board.options.tasks != Tasks::None).then(|| {
        view! {
            <button
                type="button"
                class="button tower-swap"
                data-testid="swap"
                aria-label=t!("tower-swap")
                title=t!("tower-swap")
                disabled=move || !enabled()
                on:click=move |_| play.act(Action::Swap)
            >
                <Icon icon=LuRefreshCw />
            </button>
        }
        .into_any()
    })
}
