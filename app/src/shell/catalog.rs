//! The first screen: games in progress, filters and the tiles.

use std::cell::Cell;

use engine::kit::talk::fold;
use icondata_lu::{LuSearch, LuSettings};
use leptos::html::Input;
use leptos::prelude::*;

use super::install::{InstallCard, OfflineSign};
use super::notices::{QuarantineNews, UpdateOffer};
use super::route::Route;
use super::saves::{SavedMatch, saves};
use super::{backup, resume};
use crate::contract::{Entry, registry};
use crate::platform::pwa;
use crate::store::settings;
use crate::ui::controls::{Round, RoundLink};
use crate::ui::screen::Screen;

const SHORT_MINUTES: u16 = 15;
const LARGEST_GROUP: usize = 30;

#[derive(Clone, Default)]
struct Filter {
    people: Option<usize>,
    short: bool,
    quiet: bool,
    /// `None` while the search box is closed.
    search: Option<String>,
}

thread_local! {
    /// The catalogue's state outlives its screen, so that going back finds it as it was left.
    static FILTER: ArcRwSignal<Filter> = ArcRwSignal::default();
    static SCROLL: Cell<i32> = const { Cell::new(0) };
}

/// How many people the filter says there are.
pub fn head_count() -> Option<usize> {
    FILTER.with(|filter| filter.read_untracked().people)
}

/// Whether the filter asks for quiet.
pub fn wants_quiet() -> bool {
    FILTER.with(|filter| filter.read_untracked().quiet)
}

/// Corrects the head count, if one is set.
pub fn recount(people: usize) {
    let count = head_count().and(Some(people)).filter(|count| (1..=LARGEST_GROUP).contains(count));
    FILTER.with(|filter| filter.write().people = count);
}

/// Goes to the games that so many people can play.
pub fn show_games_for(people: usize) {
    FILTER.with(|filter| filter.set(Filter { people: Some(people.clamp(1, LARGEST_GROUP)), ..Filter::default() }));
    SCROLL.set(0);
    Route::Catalog.go();
}

/// Stops asking for quiet.
pub fn allow_noise() {
    FILTER.with(|filter| filter.write().quiet = false);
}

impl Filter {
    fn lets_through(&self, game: &Entry) -> bool {
        let names = fold(&format!("{} {}", game.word("name"), game.word("search")));
        let search = fold(self.search.as_deref().unwrap_or_default());
        self.people.is_none_or(|people| game.meta.suits(people))
            && (!self.short || game.meta.minutes <= SHORT_MINUTES)
            && (!self.quiet || game.meta.quiet)
            && search.split(|sign: char| !sign.is_alphanumeric()).all(|word| names.contains(word))
    }
}

#[component]
pub fn Catalog() -> impl IntoView {
    let filter = RwSignal::from(FILTER.with(Clone::clone));
    let matches = saves().in_play(None);
    pwa::set_idle(matches.iter().all(SavedMatch::is_over) && !untrack(backup::can_undo));
    on_cleanup(|| pwa::set_idle(false));
    let unfinished = resume::row(None, matches);

    let tiles = move || {
        let mut shown: Vec<_> = registry::all().iter().filter(|game| filter.read().lets_through(game)).collect();
        // "With children" sorts the games by age but hides none: the switch stays on for days, and a family has
        // grown-ups too.
        let children = settings::get().children;
        if children {
            shown.sort_by_key(|game| game.meta.age);
        }
        if !shown.is_empty() {
            let tiles = shown.into_iter().map(|game| tile(game, filter.read().people, children)).collect_view();
            return view! { <div class="tiles">{tiles}</div> }.into_any();
        }
        view! {
            <section class="panel nothing">
                <p>{t!("filter-nothing")}</p>
                <button type="button" class="button" on:click=move |_| filter.set(Filter::default())>{t!("filter-reset")}</button>
            </section>
        }
        .into_any()
    };

    let toggle_search = move || filter.update(|filter| filter.search = filter.search.is_none().then(String::new));

    view! {
        <Screen name="catalog" class="menu catalog" scroll=&SCROLL>
            <header>
                <div>
                    <h1>{t!("app-name")}</h1>
                    <OfflineSign />
                </div>
                <Round icon=LuSearch label=t!("search") pressed=Signal::derive(move || filter.read().search.is_some()) on_tap=toggle_search />
                <RoundLink icon=LuSettings label=t!("settings") href=Route::Settings.href() />
            </header>
            <QuarantineNews />
            <UpdateOffer />
            {unfinished}
            <Filters filter />
            {tiles}
            <InstallCard />
        </Screen>
    }
}

#[component]
fn Filters(filter: RwSignal<Filter>) -> impl IntoView {
    let toggle = move |label: String, field: fn(&mut Filter) -> &mut bool| {
        view! {
            <button
                type="button"
                class="chip"
                aria-pressed=move || field(&mut filter.get()).to_string()
                on:click=move |_| filter.update(|filter| *field(filter) ^= true)
            >
                {label}
            </button>
        }
    };
    let people = Memo::new(move |_| filter.read().people);
    let group = move |count: usize| {
        view! { <option value=count prop:selected=move || people.get() == Some(count)>{t!("filter-people", count = count)}</option> }
    };
    let count_heads = move |event| filter.write().people = event_target_value(&event).parse().ok();
    let searching = Memo::new(move |_| filter.read().search.is_some());
    let search = NodeRef::<Input>::new();
    Effect::new(move || _ = search.get().map(|search| search.focus()));

    view! {
        <div class="filters">
            // The select lies unseen over the chip, so that the chip is as wide as its words.
            <label class="chip select" class:on=move || people.get().is_some()>
                <span aria-hidden="true">{move || people.get().map_or(t!("filter-how-many"), |count| t!("filter-people", count = count))}</span>
                <select aria-label=t!("filter-how-many") on:change=count_heads>
                    <option value="" prop:selected=move || people.get().is_none()>{t!("filter-any")}</option>
                    {(1..=LARGEST_GROUP).map(group).collect_view()}
                </select>
            </label>
            {toggle(t!("filter-short", minutes = SHORT_MINUTES), |filter| &mut filter.short)}
            {toggle(t!("filter-quiet"), |filter| &mut filter.quiet)}
            <button
                type="button"
                class="chip"
                aria-pressed=move || settings::get().children.to_string()
                on:click=move |_| settings::change(|settings| settings.children ^= true)
            >
                {t!("filter-children")}
            </button>
        </div>
        <Show when=move || searching.get()>
            <input
                node_ref=search
                class="field"
                type="search"
                aria-label=t!("search")
                placeholder=t!("search-hint")
                prop:value=move || filter.get().search.unwrap_or_default()
                on:input=move |event| filter.write().search = Some(event_target_value(&event))
            />
        </Show>
    }
}

fn tile(game: &'static Entry, people: Option<usize>, children: bool) -> impl IntoView {
    let meta = &game.meta;
    let (fewest, most) = meta.seats.clone().into_inner();
    let seats = if fewest == most { most.to_string() } else { format!("{fewest}–{most}") };
    let facts = match people {
        Some(people) if people < fewest => t!("tile-facts-bots", count = fewest - people, minutes = meta.minutes),
        _ => t!("tile-facts", seats = seats, minutes = meta.minutes),
    };
    view! {
        <a class="tile" href=Route::New(game).href() data-game=meta.id data-styles=meta.id>
            <span class="art" aria-hidden="true">{(game.tile)()}</span>
            <b>{game.word("name")}</b>
            <span class="blurb">{game.word("blurb")}</span>
            <small>{facts}</small>
            {children.then(|| view! { <span class="age">{meta.age} "+"</span> })}
        </a>
    }
}
