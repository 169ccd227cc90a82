//! The first screen: games in progress, filters and the tiles.

use std::cell::Cell;

use engine::kit::talk::fold;
use icondata_lu::{LuSearch, LuSettings};
use leptos::html::Input;
use leptos::prelude::*;
use records::choosing::{self, Offer, People, SHORT_MINUTES, Wishes};

use super::catalog_scroll::{SCROLL, rewind};
use super::install::{InstallCard, OfflineSign};
use super::notices::{QuarantineNews, UpdateOffer};
use super::route::Route;
use super::{backup, offers, pick, resume, tile};
use crate::platform::pwa;
use crate::store::settings;
use crate::ui::controls::{Round, RoundLink};
use crate::ui::screen::{Screen, after_paint, is_painted};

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
    static OLDER_OPEN: Cell<bool> = const { Cell::new(false) };
}

/// How many people the filter says there are.
pub fn head_count() -> Option<usize> {
    FILTER.with(|filter| filter.read_untracked().people)
}

/// Who is here, and what the filters ask for.
pub fn wishes() -> Wishes {
    untrack(|| FILTER.with(|filter| filter.read().wishes()))
}

/// Corrects the head count, if one is set.
pub fn recount(people: usize) {
    let count = head_count().and(Some(people)).filter(|count| (1..=LARGEST_GROUP).contains(count));
    FILTER.with(|filter| filter.write().people = count);
}

/// Goes to the games that so many people can play.
pub fn show_games_for(people: usize) {
    FILTER.with(|filter| filter.set(Filter { people: Some(people.clamp(1, LARGEST_GROUP)), ..Filter::default() }));
    rewind();
    Route::Catalog.go();
}

/// Stops asking for quiet.
pub fn allow_noise() {
    FILTER.with(|filter| filter.write().quiet = false);
}

/// Stops asking for a short game.
pub fn allow_time() {
    FILTER.with(|filter| filter.write().short = false);
}

impl Filter {
    /// Reactive, in the "with children" switch.
    fn wishes(&self) -> Wishes {
        let people = match (self.people, offers::company().len()) {
            (Some(count), _) => People::Counted(count),
            (None, 0) => People::Unknown,
            (None, count) => People::Company(count),
        };
        Wishes { people, short: self.short, quiet: self.quiet, children: settings::get().children }
    }

    fn finds(&self, offer: &Offer) -> bool {
        let (Some(search), Some(game)) = (&self.search, offers::game(offer)) else { return true };
        let names = fold(&format!("{} {}", game.word("name"), game.word("search")));
        fold(search).split(|sign: char| !sign.is_alphanumeric()).all(|word| names.contains(word))
    }
}

#[component]
pub fn Catalog() -> impl IntoView {
    let filter = RwSignal::from(FILTER.with(Clone::clone));
    on_cleanup(|| pwa::set_idle(false));
    super::medals::provide_for_tiles();
    let unfinished = resume::row(None, |has_unfinished| pwa::set_idle(!has_unfinished && !untrack(backup::can_undo)));

    let wishes = Memo::new(move |_| filter.read().wishes());
    let shown = Signal::derive(move || {
        let (wishes, mut shown) = (wishes.get(), offers::all(wishes.get()));
        shown.retain(|offer| offer.meets(wishes) && filter.read().finds(offer));
        choosing::sort(&mut shown, wishes);
        shown
    });
    let (is_at_top, is_painted) = (SCROLL.get() == 0, is_painted());
    // Going back to a place further down takes every tile's true height.
    let top_only = Signal::derive(move || is_at_top && !is_painted.get());
    let tiles = move || {
        let shown = shown.get();
        if !shown.is_empty() {
            let (wishes, is_searching) = (wishes.get(), filter.read().search.is_some());
            let (young, older) = shown.split_at(shown.partition_point(|offer| !offer.is_too_old(wishes)));
            return (grid(young, wishes, top_only), tucked_away(older, wishes, is_searching || young.is_empty()))
                .into_any();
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
        <Screen name="catalog" class=if is_at_top { "menu catalog unscrolled" } else { "menu catalog" } scroll=&SCROLL>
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
            <super::history::TonightCard />
            {unfinished}
            {super::daily_card::card()}
            <Filters filter />
            <Show when=move || filter.read().search.is_none()>{pick::heading(wishes, shown)}</Show>
            {tiles}
            <InstallCard />
            {super::pass_on::links()}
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
                    {after_paint(move || (1..=LARGEST_GROUP).map(group).collect_view().into_any())}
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

/// The games that take the company, and under a heading those that don't quite.
fn grid(shown: &[Offer], wishes: Wishes, top_only: Signal<bool>) -> AnyView {
    let (fitting, rest) = shown.split_at(shown.partition_point(|offer| offer.fit.is_playable()));
    let tiles =
        |offers: &[Offer]| offers.iter().filter_map(|offer| tile::tile(offer, wishes, false)).collect::<Vec<_>>();
    let mut parts = tiles(fitting);
    parts.extend((!rest.is_empty()).then(|| view! { <h2>{t!("tiles-other-sizes")}</h2> }.into_any()));
    parts.extend(tiles(rest));
    view! { <div class="tiles" class:top-only=top_only>{parts}</div> }.into_any()
}

/// The games that are too old for children, under a lid: the switch stays on for days, and a family has grown-ups too.
fn tucked_away(older: &[Offer], wishes: Wishes, is_open: bool) -> Option<AnyView> {
    let tiles: Vec<_> = older.iter().filter_map(|offer| tile::tile(offer, wishes, false)).collect();
    (!tiles.is_empty()).then(|| {
        view! {
            <details
                class="older"
                data-testid="older"
                open=is_open || OLDER_OPEN.get()
                on:toggle=move |event| OLDER_OPEN.set(!is_open && event_target::<web_sys::Element>(&event).has_attribute("open"))
            >
                <summary>{t!("tiles-older")}</summary>
                <div class="tiles">{tiles}</div>
            </details>
        }
        .into_any()
    })
}
