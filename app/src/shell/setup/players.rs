//! Who plays, in seat order.

use engine::files::LONGEST_NAME;
use engine::{Level, Player};
use icondata_lu::{LuArrowDown, LuArrowDownUp, LuArrowUp, LuBot, LuPlus, LuUser, LuUsers, LuX};
use leptos::prelude::*;

use super::paste::PasteNames;
use crate::games::Entry;
use crate::store::roster::Roster;
use crate::ui::avatar::{self, Avatar};
use crate::ui::controls::{Icon, Round, Segments};

/// A game that takes more than this many offers quicker ways to seat them.
const SMALL_TABLE: usize = 8;

#[component]
pub fn Players(game: &'static Entry, roster: RwSignal<Roster>) -> impl IntoView {
    let count = Memo::new(move |_| roster.read().seated.len());
    let reordering = RwSignal::new(false);
    let add = move |player: Player, label: String| {
        view! {
            <button type="button" class="chip" on:click=move |_| roster.write().add(player.clone())>
                <Icon icon=LuPlus />
                {label}
            </button>
        }
    };
    let bench = Memo::new(move |_| roster.read().bench.clone());
    let benched = move || bench.get().into_iter().map(|player| add(player.clone(), player.name)).collect_view();
    let most = *game.meta.seats.end();
    let add_all = move |_| {
        let benched = bench.get().into_iter().take(most.saturating_sub(count.get()));
        roster.update(|roster| benched.for_each(|player| roster.add(player)));
    };

    view! {
        <section class="panel players">
            <header>
                <h2>{t!("setup-players")} <small>{t!("setup-players-hint")}</small></h2>
                <Round
                    icon=LuArrowDownUp
                    label=t!("setup-reorder")
                    pressed=reordering
                    on_tap=move || *reordering.write() ^= true
                />
            </header>
            {(most > SMALL_TABLE).then(|| view! { <div class="chips"><HeadCount game roster /> <PasteNames most roster /></div> })}
            <ol data-meaning=count>
                <For each=move || 0..count.get() key=|index| *index let(index)>
                    <Row game roster index reordering />
                </For>
            </ol>
            <Show when=move || count.get().lt(game.meta.seats.end())>
                <div class="chips">
                    {add(Player::default(), t!("setup-add-person"))}
                    {(!game.meta.bots.is_empty()).then(|| add(Player::bot(Level::Plain), t!("bot")))}
                    <Show when=move || { most > SMALL_TABLE && bench.read().len() > 2 }>
                        <button type="button" class="chip" on:click=add_all><Icon icon=LuUsers /> {t!("setup-add-all")}</button>
                    </Show>
                    {benched}
                </div>
            </Show>
        </section>
    }
}

#[component]
fn HeadCount(game: &'static Entry, roster: RwSignal<Roster>) -> impl IntoView {
    let count = Memo::new(move |_| roster.read().seated.len());
    let choice =
        move |seats: usize| view! { <option value=seats prop:selected=move || count.get() == seats>{seats}</option> };
    let reseat = move |event| {
        if let Ok(seats) = event_target_value(&event).parse() {
            roster.write().resize(seats);
        }
    };
    view! {
        <label class="chip select">
            <span aria-hidden="true"><Icon icon=LuUsers /> " " {move || t!("filter-people", count = count.get())}</span>
            <select aria-label=t!("setup-count") on:change=reseat>{game.meta.seats.clone().map(choice).collect_view()}</select>
        </label>
    }
}

#[component]
fn Row(game: &'static Entry, roster: RwSignal<Roster>, index: usize, reordering: RwSignal<bool>) -> impl IntoView {
    let player = Memo::new(move |_| roster.read().seated.get(index).cloned().unwrap_or_default());
    let is_bot = Memo::new(move |_| player.read().bot.is_some());
    let levels = game.meta.bots;
    let about = move |key: &'static str| Signal::derive(move || t!(key, name = avatar::name(&player.read())));

    let rename = move |event| {
        if let Some(player) = roster.write().seated.get_mut(index) {
            player.name = event_target_value(&event).chars().take(LONGEST_NAME).collect();
        }
    };
    let who = move || {
        if is_bot.get() {
            return view! {
                <Segments
                    label=t!("setup-level")
                    choices={levels.iter().map(|level| t!(format!("level-{}", level.id()))).collect()}
                    chosen=Signal::derive(move || levels.iter().position(|&level| Some(level) == player.read().bot))
                    on_choose=move |level: usize| roster.write().set_bot(index, Some(levels[level]))
                />
            }
            .into_any();
        }
        view! {
            <input
                class="field"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                maxlength=LONGEST_NAME
                aria-label=t!("setup-name", number = index + 1)
                placeholder=move || avatar::animal(&player.read())
                prop:value=move || player.get().name
                on:input=rename
            />
        }
        .into_any()
    };

    // The table is a ring, so the first seat moves up to be the last.
    let shift = move |up: bool| {
        let seated = &mut roster.write().seated;
        let count = seated.len();
        seated.swap(index, (index + if up { count - 1 } else { 1 }) % count);
    };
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
            false => (LuBot, about("setup-to-bot"), Some(Level::Plain)),
        };
        view! {
            {(!levels.is_empty()).then(|| view! { <Round icon label on_tap=move || roster.write().set_bot(index, bot) /> })}
            <Round icon=LuX label=about("setup-remove") on_tap=move || roster.write().remove(index) />
        }
        .into_any()
    };

    view! {
        <li>
            <button type="button" aria-label=about("setup-avatar") data-rapid on:click=move |_| roster.write().change_avatar(index)>
                {move || view! { <Avatar player=player.get() /> }}
            </button>
            {who}
            {buttons}
        </li>
    }
}
