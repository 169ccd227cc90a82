//! One row of set-up's list of players.

use engine::{Level, Seat};
use icondata_lu::{LuArrowDown, LuArrowUp, LuBot, LuUser, LuX};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use records::limits::LONGEST_NAME;
use records::roster::is_named;
use records::table::is_filler;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::seating::Seating;
use crate::store::roster::seed;
use crate::ui::avatar::{self, Avatar, Players};
use crate::ui::controls::{Round, Segments};

#[component]
pub fn Row(seating: Seating, names: Memo<Players>, index: usize, reordering: RwSignal<bool>) -> impl IntoView {
    let (seat, levels) = (Seat(index as u8), seating.game.meta.bots);
    let player = Memo::new(move |_| names.read().get(seat));
    let is_bot = Memo::new(move |_| player.read().bot.is_some());
    let about = move |key: &'static str| Signal::derive(move || t!(key, name = names.read().name(seat)));
    let set_bot = move |bot: Option<Level>| seating.edit(|table, roster| table.set_bot(roster, index, bot));

    let choose_level = move |level: usize| {
        seating.keep_level(&player.get(), levels[level]);
        set_bot(Some(levels[level]));
    };
    let rename =
        move |event| seating.edit(|table, roster| table.rename(roster, index, &event_target_value(&event), seed()));
    let before = StoredValue::new(String::new());
    let settle = move |_| {
        seating.edit(|table, roster| table.settle_name(roster, index, &before.get_value(), seed()));
        before.set_value(player.get_untracked().name);
    };
    let placeholder = move || match player.get() {
        guest if is_filler(&guest) => t!("setup-guest", name = avatar::animal(&guest)),
        member => avatar::animal(&member),
    };
    let who = move || {
        if is_bot.get() {
            return view! {
                <b>{move || if is_named(&player.read()) { about("setup-bot-for").get() } else { t!("setup-level") }}</b>
                <Segments
                    label=t!("setup-level")
                    choices={levels.iter().map(|level| t!(format!("level-{}", level.id()))).collect()}
                    chosen=Signal::derive(move || levels.iter().position(|&level| Some(level) == player.read().bot))
                    on_choose=choose_level
                />
            }
            .into_any();
        }
        view! {
            <input
                class="field"
                autocomplete="off"
                autocapitalize="words"
                enterkeyhint="next"
                spellcheck="false"
                maxlength=LONGEST_NAME
                aria-label=t!("setup-name", number = index + 1)
                placeholder=placeholder
                prop:value=move || player.get().name
                on:focus=move |_| before.set_value(player.get_untracked().name)
                on:input=rename
                on:change=settle
                on:keydown=to_next_name
            />
        }
        .into_any()
    };

    let shift = move |up: bool| seating.edit(|table, roster| table.shift(roster, index, up));
    let remove = move || seating.edit(|table, roster| table.remove(roster, index));
    let buttons = move || {
        if reordering.get() {
            return view! {
                <Round icon=LuArrowUp label=about("setup-up") on_tap=move || shift(true) />
                <Round icon=LuArrowDown label=about("setup-down") on_tap=move || shift(false) />
            }
            .into_any();
        }
        let (icon, label, bot) = match is_bot.get() {
            true => (LuUser, about("setup-to-person"), None),
            false => (LuBot, about("setup-to-bot"), Some(seating.table.read_untracked().new_bot)),
        };
        view! {
            {(!levels.is_empty()).then(|| view! { <Round icon label on_tap=move || set_bot(bot) /> })}
            <Round icon=LuX label=about("setup-remove") on_tap=remove />
        }
        .into_any()
    };

    let change_avatar = move |_| seating.edit(|table, roster| table.change_avatar(roster, index));
    view! {
        <li class:guest=move || is_filler(&player.read()) class:lent=move || is_bot.get() && is_named(&player.read())>
            <button type="button" aria-label=about("setup-avatar") data-rapid on:click=change_avatar>
                {move || view! { <Avatar player=player.get() /> }}
            </button>
            {who}
            {buttons}
        </li>
    }
}

/// Enter goes on to the next name in the list, and after the last puts the keyboard away.
pub fn to_next_name(event: KeyboardEvent) {
    if event.key() != "Enter" || event.is_composing() {
        return;
    }
    let field = event_target::<HtmlElement>(&event);
    let rows = std::iter::successors(field.parent_element(), |row| row.next_element_sibling());
    let _ = match rows.skip(1).find_map(|row| row.query_selector("input").ok()?) {
        Some(next) => next.unchecked_into::<HtmlElement>().focus(),
        None => field.blur(),
    };
}
