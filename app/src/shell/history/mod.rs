//! The history: tonight's standings and games, earlier evenings and trips, and each person's figures.

mod card;
mod games;
mod people;
mod podium;
mod steps;
mod words;

use leptos::prelude::*;
use records::history::{self, History, Played};
use records::roster::Roster;

use super::route::Route;
use crate::platform::{page, storage};
use crate::store::roster;
use crate::ui::art::Sprite;
use crate::ui::screen::{Bar, Screen, keyed};
pub use card::{TonightCard, leader_line};
pub use podium::page as podium;

/// Earlier evenings are listed this many at a time.
const AT_A_TIME: usize = 6;

/// The whole history and the people in it, for as long as a screen is on show.
#[derive(Clone, Copy)]
struct Book {
    history: RwSignal<History>,
    roster: StoredValue<Roster>,
}

impl Book {
    /// Draws a screen from it, and afresh whenever another tab changes the history.
    fn show(screen: impl Fn(Book) -> AnyView + Send + Sync + 'static) -> AnyView {
        let changes = RwSignal::new(0);
        StoredValue::new_local(storage::on_change_elsewhere(move |key| {
            if history::KEYS.contains(&key) {
                changes.try_update(|count| *count += 1);
            }
        }));
        let open = || Book {
            history: RwSignal::new(History::load(storage::shared())),
            roster: StoredValue::new(roster::stored_or(0)),
        };
        keyed(move || changes.get(), move |_| untrack(|| screen(open())))
    }

    fn change(self, change: &mut dyn FnMut(&mut History)) {
        self.history.set(History::change(storage::shared(), page::date(), change));
    }

    /// The games that ended within a span of time; reactive.
    fn games(self, (from, to): (u64, u64)) -> Vec<Played> {
        self.history.read().games().iter().filter(|played| (from..=to).contains(&played.id.at)).cloned().collect()
    }
}

/// When the first and the last of these games ended.
fn span(games: &[Played]) -> (u64, u64) {
    games.first().zip(games.last()).map_or((0, 0), |(first, last)| (first.id.at, last.id.at))
}

pub fn page() -> AnyView {
    Book::show(|book| {
        let games = book.history.read().tonight(page::date()).to_vec();
        let hero = if games.is_empty() { nothing_yet(book) } else { tonight(book, &games) };
        view! {
            <Screen name="history" class="menu history">
                <Bar title=t!("history") back=Route::Catalog.href() />
                {hero}
                {earlier(book, span(&games))}
                {people::section(book)}
            </Screen>
        }
        .into_any()
    })
}

fn nothing_yet(book: Book) -> AnyView {
    let is_over = !book.history.read().just_ended(page::date()).is_empty();
    view! {
        <section class="hero night unplayed">
            <Sprite id="trophy" />
            <h2>{if is_over { t!("history-over") } else { t!("history-nothing") }}</h2>
            <small>{t!("history-rule")}</small>
            <a class="button main" href=Route::Catalog.href()>{t!("history-choose")}</a>
        </section>
    }
    .into_any()
}

fn tonight(book: Book, games: &[Played]) -> AnyView {
    let span = span(games);
    let left = Memo::new(move |_| book.games(span));
    let standings = Memo::new(move |_| history::standings(&book.roster.read_value(), &left.read()));
    let end = move |_| {
        book.change(&mut |history| history.end_evening(page::date()));
        Route::Evening(span.0).go();
    };
    view! {
        <section class="hero night">
            <h2>{move || t!("history-tonight", count = left.read().len())}</h2>
            {move || steps::show(&standings.read())}
            <small>{move || words::rule(&standings.read())}</small>
            <button type="button" class="button main" data-testid="end-evening" disabled=move || left.read().is_empty() on:click=end>
                {t!("history-end")}
            </button>
        </section>
        {games::list(book, games, Some("played"))}
    }
    .into_any()
}

/// Every evening and trip but `tonight`, latest first. A trip that is still going on is among them.
fn earlier(book: Book, tonight: (u64, u64)) -> Option<AnyView> {
    let spans: Vec<_> =
        book.history.read().outings().into_iter().rev().map(span).filter(|&one| one != tonight).collect();
    let (count, shown) = (spans.len(), RwSignal::new(AT_A_TIME));
    let links = move || spans.iter().take(shown.get()).map(|&span| link(book, span)).collect_view();
    let more = move || {
        (shown.get() < count).then(|| {
            view! { <button type="button" class="button" on:click=move |_| shown.update(|shown| *shown *= 3)>{t!("history-more")}</button> }
        })
    };
    (count > 0).then(|| view! { <h2>{t!("history-earlier")}</h2> <div class="outings">{links} {more}</div> }.into_any())
}

/// The way to the podium of the evening or the trip that has this span.
fn link(book: Book, span: (u64, u64)) -> AnyView {
    let (games, evenings) = (book.games(span), book.history.read().evenings_within(span.0, span.1).len());
    let standings = history::standings(&book.roster.read_value(), &games);
    let route = if evenings > 1 { Route::Trip(span.0) } else { Route::Evening(span.0) };
    let note = format!("{} · {}", t!("history-games", count = games.len()), words::winners(&standings));
    card::link(route, words::title(&games, evenings), note, &standings, "outing")
}
