//! The small sheets: things to pick up and put down, all that has been said, and the menu.

use engine::games::labyrinth::{Action, Event, Item, Labyrinth, Report};
use leptos::prelude::*;

use super::walk::Panel;
use super::{chart, ink, words};
use crate::contract::Play;
use crate::ui::controls::Confirm;
use crate::ui::sheet::Sheet;

/// How far back the log goes.
const LOG_LINES: usize = 300;

/// The sheet for picking up and putting down. It stays open, since a player often takes several things.
pub fn things(play: Play<Labyrinth>, close: Callback<()>) -> AnyView {
    let seat = play.view.read_untracked().board.turn;
    let kit = Memo::new(move |_| play.view.read().kit(seat).unwrap_or_default());
    let button = move |action: Action, label: Signal<String>| {
        view! {
            <button type="button" class="chip" disabled=move || play.view.read().allows(action).is_err() on:click=move |_| play.act_as(seat, action)>
                {label}
            </button>
        }
    };
    let row = move |item: Item| {
        let swaps = move || kit.read().load.is_some() && matches!(item, Item::Treasure | Item::Body);
        let take = Signal::derive(move || if swaps() { t!("labyrinth-swap") } else { t!("labyrinth-take") });
        let counts =
            move || t!("labyrinth-counts", held = kit.read().count(item), lying = kit.read().underfoot.count(item));
        view! {
            <li data-item=ink::item_sprite(item)>
                {chart::sprite(ink::item_sprite(item))}
                <b>{t!("labyrinth-item", item = ink::item_sprite(item))} <small>{counts}</small></b>
                {button(Action::Take(item), take)}
                {button(Action::Drop(item), Signal::stored(t!("labyrinth-drop")))}
            </li>
        }
    };
    let now = kit.get_untracked();
    let items = Item::ALL.into_iter().filter(move |&item| now.count(item) > 0 || now.underfoot.count(item) > 0);
    let hint = if now.is_fit() { t!("labyrinth-things-hint") } else { t!("labyrinth-no-too-weak") };
    view! {
        <Sheet title=t!("labyrinth-things") on_close=close>
            <ul class="lab-things">{items.map(row).collect_view()}</ul>
            <small>{hint}</small>
        </Sheet>
    }
    .into_any()
}

/// The sheet of the host's reports, newest first, as they stood when it was opened.
pub fn log(play: Play<Labyrinth>, history: Memo<Vec<Event>>, close: Callback<()>) -> AnyView {
    let players = play.players.get_untracked();
    let line =
        |&event: &Event| view! { <li>{chart::sprite(words::picture(&[event.1]))} {words::news(event, &players)}</li> };
    let history = history.read_untracked();
    let lines = history.iter().rev().filter(|event| event.1 != Report::Passed).take(LOG_LINES).map(line).collect_view();
    let welcome = lines.is_empty().then(|| view! { <li>{chart::sprite("flag")} {t!("labyrinth-say-welcome")}</li> });
    view! {
        <Sheet title=t!("labyrinth-log") on_close=close>
            <ol class="lab-log">{lines} {welcome}</ol>
        </Sheet>
    }
    .into_any()
}

pub fn menu(play: Play<Labyrinth>, panel: RwSignal<Option<Panel>>, close: Callback<()>) -> AnyView {
    let lull = play.view.with_untracked(|view| view.board.offers_draw().then(|| view.board.idle_rounds()));
    let (label, question) = match play.view.read_untracked().board.status.len() {
        1 => (t!("labyrinth-give-up"), t!("labyrinth-give-up-sure")),
        _ => (t!("labyrinth-draw"), t!("labyrinth-draw-sure")),
    };
    view! {
        <Sheet title=t!("menu") on_close=close>
            <button type="button" class="button" on:click=move |_| panel.set(Some(Panel::Log))>{t!("labyrinth-log")}</button>
            {lull.map(|rounds| view! { <p>{t!("labyrinth-draw-why", count = rounds)}</p> })}
            <Confirm label question on_confirm=move || play.act_together(Action::Draw) />
        </Sheet>
    }
    .into_any()
}
