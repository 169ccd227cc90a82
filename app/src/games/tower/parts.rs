//! What the tower on the screen and the wooden one share: whose turn it is, and the task.

use engine::Seat;
use engine::games::tower::{Action, Event, Phase, Tasks, Tower};
use icondata_lu::{LuRefreshCw, LuScrollText, LuVolume2};
use leptos::prelude::*;

use crate::contract::Play;
use crate::kit::talk::language;
use crate::platform::sound;
use crate::ui::avatar::Avatar;
use crate::ui::controls::{Icon, Round};
use crate::ui::narrator::can_speak_in;
use crate::ui::sheet::Sheet;

/// The corners of the scene: the player, the button that shows the earlier tasks, and the height.
pub fn status(play: Play<Tower>) -> AnyView {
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
    let laid = Memo::new(move |_| laid_tasks(play));
    let sheet = move || {
        let one = move |(seat, task): (Seat, String)| view! { <li>{person(seat)} <p lang=language(&task)>{task.clone()}</p></li> };
        let tasks = move || laid.get().into_iter().rev().map(one).collect_view();
        open.get().then(|| {
            view! { <Sheet title=t!("tower-laid") on_close=move || _ = open.try_set(false)><ul class="tower-laid">{tasks}</ul></Sheet> }
        })
    };
    let reread = move || {
        (!laid.read().is_empty())
            .then(|| view! { <Round icon=LuScrollText label=t!("tower-laid") on_tap=move || open.set(true) /> })
    };
    let height = move || {
        let (height, record, beaten) = heights.get();
        let record = record.map(|record| if beaten { t!("new-record") } else { t!("tower-record", count = record) });
        view! { <b>{height}</b> <small>{t!("tower-layers", count = height)}</small> <small>{record}</small> }
    };
    view! {
        <div class="tower-corner">
            <button type="button" class="tower-player" on:click=move |_| opener.map_or((), |open| open.run(turn.get()))>
                {move || person(turn.get())}
            </button>
            {reread}
        </div>
        <p class="tower-height">{height}</p>
        {sheet}
    }
    .into_any()
}

/// What each laid block said, and who laid it; the earliest first.
fn laid_tasks(play: Play<Tower>) -> Vec<(Seat, String)> {
    let (mut laid, mut held) = (Vec::new(), None);
    for happening in play.history() {
        match happening.event() {
            Some(Event::Task(task)) => held = Some(task.clone()),
            Some(Event::Placed(seat, _)) => laid.extend(held.take().map(|task| (*seat, task))),
            _ => {}
        }
    }
    let board = &play.view.read().board;
    let on_its_way = board.task.clone().filter(|_| board.phase != Phase::Holding);
    laid.extend(on_its_way.map(|task| (board.abandoned.unwrap_or(board.turn), task)));
    laid
}

/// The held block's task, shown as words burnt into wood.
pub fn task(play: Play<Tower>, shown: Signal<bool>) -> AnyView {
    let task = Memo::new(move |_| play.view.read().board.task.clone().filter(|_| shown.get()));
    let block = move |task: String| {
        let player = play.players.read_untracked().get(play.view.read_untracked().board.turn);
        view! { {player.cant_read.then(|| aloud(task.clone()))} <p lang=language(&task) tabindex="0">{task.clone()}</p> }
    };
    view! { <div class="tower-task" role="status">{move || task.get().map(block)}</div> }.into_any()
}

/// Says a task to a player who can't read it, and again at a tap. With no voice, it asks somebody else to.
fn aloud(task: String) -> AnyView {
    let language = language(&task);
    let say = Callback::new(move |()| sound::say_in(language, &task));
    say.run(());
    let offer = move || match can_speak_in(language) {
        true => view! {
            <button type="button" class="chip tower-aloud" data-testid="say-again" on:click=move |_| say.run(())>
                <Icon icon=LuVolume2 /> {t!("tower-say-again")}
            </button>
        }
        .into_any(),
        false => view! { <small class="tower-aloud">{t!("tower-read-aloud")}</small> }.into_any(),
    };
    offer.into_any()
}

pub fn swap_button(play: Play<Tower>, live: Signal<bool>) -> Option<AnyView> {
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
