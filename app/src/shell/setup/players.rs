//! Who plays, in seat order.

use engine::{Level, Player};
use icondata_lu::{LuArrowDown, LuArrowDownUp, LuArrowUp, LuBot, LuPlus, LuUser, LuX};
use leptos::prelude::*;

use crate::games::Entry;
use crate::store::roster::Roster;
use crate::ui::avatar::{self, Avatar};
use crate::ui::controls::{Icon, Round, Segments};

const LONGEST_NAME: usize = 40;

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

    view! {
        <section class="panel players">
            <header>
                <h2>{t!("setup-players")} <small>{t!("setup-players-hint")}</small></h2>
                <Round
                    icon=LuArrowDownUp
                    label=t!("setup-reorder")
                    attr:aria-pressed=move || reordering.get().to_string()
                    on:click=move |_| *reordering.write() ^= true
                />
            </header>
            <ol>
                <For each=move || 0..count.get() key=|index| *index let(index)>
                    <Row game roster index reordering />
                </For>
            </ol>
            <Show when=move || count.get().lt(game.meta.seats.end())>
                <div class="chips">
                    {add(Player::default(), t!("setup-add-person"))}
                    {(!game.meta.bots.is_empty()).then(|| add(Player::bot(Level::Plain), t!("bot")))}
                    {benched}
                </div>
            </Show>
        </section>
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
                <Round icon=LuArrowUp label=about("setup-up") on:click=move |_| shift(true) />
                <Round icon=LuArrowDown label=about("setup-down") on:click=move |_| shift(false) />
            }
            .into_any();
        }
        let (icon, label, bot) = match is_bot.get() {
            true => (LuUser, about("setup-to-person"), None),
            false => (LuBot, about("setup-to-bot"), Some(Level::Plain)),
        };
        view! {
            {(!levels.is_empty()).then(|| view! { <Round icon label on:click=move |_| roster.write().set_bot(index, bot) /> })}
            <Round icon=LuX label=about("setup-remove") on:click=move |_| roster.write().remove(index) />
        }
        .into_any()
    };

    view! {
        <li>
            <button type="button" aria-label=about("setup-avatar") on:click=move |_| roster.write().change_avatar(index)>
                {move || view! { <Avatar player=player.get() /> }}
            </button>
            {who}
            {buttons}
        </li>
    }
}
