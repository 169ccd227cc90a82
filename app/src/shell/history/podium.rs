//! The podium that an evening or a trip ends on, with its titles.

use engine::Seat;
use leptos::prelude::*;
use records::history::{self, Award, Played, Standing};

use super::{Book, games, span, steps, words};
use crate::platform::page;
use crate::shell::route::Route;
use crate::ui::screen::{Bar, Screen};
use crate::ui::share::{self, Face, Picture, Row, Scene, ShareButton};

/// What the screen and its picture both show.
#[derive(PartialEq)]
struct Podium {
    /// "5 games · 2 h 10 min".
    extent: String,
    standings: Vec<Standing>,
    awards: Vec<Award>,
}

/// Of the evening, or else the whole trip, that was going on `at` that time.
pub fn page(at: u64, whole_trip: bool) -> AnyView {
    Book::show(move |book| {
        let games = {
            let history = book.history.read();
            let all = if whole_trip { history.outings() } else { history.evenings() };
            all.into_iter().find(|games| at <= span(games).1).map(<[Played]>::to_vec)
        };
        let Some(games) = games else {
            Route::History.go();
            return ().into_any();
        };
        screen(book, games)
    })
}

fn screen(book: Book, games: Vec<Played>) -> AnyView {
    let whole = span(&games);
    let evenings: Vec<_> = book.history.read().evenings_within(whole.0, whole.1).into_iter().map(span).collect();
    let (title, count) = (words::title(&games, evenings.len()), evenings.len());
    let podium = Memo::new(move |_| {
        let (games, roster) = (book.games(whole), book.roster.read_value());
        let kinds = |id: &str| words::game(id).map_or(&[][..], |game| game.highlight_kinds);
        Podium {
            extent: words::extent(&games, count),
            standings: history::standings(&roster, &games),
            awards: history::awards(&roster, &games, &kinds),
        }
    });
    let heading = title.clone();
    let picture = Callback::new(move |()| podium.read().picture(heading.clone()));
    let parts = match count {
        1 => games::list(book, &games, None),
        _ => {
            let links = evenings.into_iter().rev().map(|evening| super::link(book, evening)).collect_view();
            view! { <div class="outings">{links}</div> }.into_any()
        }
    };
    view! {
        <Screen name="podium" class="night podium-page">
            <Bar title back=Route::History.href() />
            {move || steps::show(&podium.read().standings)}
            <div class="honours">
                {move || podium.read().titles()}
                <details>
                    <summary>{move || podium.read().extent.clone()}</summary>
                    {parts}
                </details>
                <small>{move || words::rule(&podium.read().standings)}</small>
                {trip_buttons(book, whole, count > 1)}
            </div>
            <footer class="buttons">
                {way_on(book, whole)}
                <ShareButton main=true picture />
            </footer>
        </Screen>
    }
    .into_any()
}

/// Back to the catalogue. From an evening that has only just been ended, that takes the ending back.
fn way_on(book: Book, shown: (u64, u64)) -> AnyView {
    let resumes = span(book.history.read().just_ended(page::date())) == shown;
    let go = move |_| {
        if resumes {
            book.change(&mut |history| history.resume_evening(page::date()));
        }
        Route::Catalog.go();
    };
    let label = if resumes { t!("history-resume") } else { t!("history-choose") };
    view! { <button type="button" class="button" on:click=go>{label}</button> }.into_any()
}

/// An evening leads to its trip. A whole outing can be joined to the one before it, and a trip split up again.
fn trip_buttons(book: Book, shown: (u64, u64), is_trip: bool) -> AnyView {
    let outings: Vec<_> = book.history.read().outings().into_iter().map(span).collect();
    let Some(index) = outings.iter().position(|&outing| outing == shown) else {
        return view! { <a class="chip" href=Route::Trip(shown.0).href()>{t!("history-whole-trip")}</a> }.into_any();
    };
    let join = outings[..index].last().map(|&(from, _)| {
        let join = move |_| {
            book.change(&mut |history| history.join(from, shown.1, page::date()));
            Route::Trip(from).go();
        };
        view! { <button type="button" class="chip" data-testid="join-trip" on:click=join>{t!("history-join")}</button> }
    });
    let split = move |_| {
        book.change(&mut |history| history.split(shown.0, shown.1, page::date()));
        Route::Evening(shown.1).go();
    };
    let split =
        is_trip.then(|| view! { <button type="button" class="chip" on:click=split>{t!("history-split")}</button> });
    view! { <div class="chips">{join} {split}</div> }.into_any()
}

impl Podium {
    fn titles(&self) -> AnyView {
        let players = words::players(&self.standings);
        let card = |award: &Award| {
            let (title, note) = words::award(award, &players);
            view! { <li data-testid="award">{games::thumbnail(&award.game)} <span><b>{title}</b> " " <small>{note}</small></span></li> }
        };
        view! { <ul class="awards">{self.awards.iter().map(card).collect_view()}</ul> }.into_any()
    }

    fn picture(&self, title: String) -> Picture {
        let players = words::players(&self.standings);
        let row = |(seat, standing): (Seat, &Standing)| Row {
            face: Face::new(&standing.player, players.name(seat)),
            place: standing.place,
            note: words::wins_or_games(&standing.figures),
            score: standing.points.to_string(),
        };
        let card = |award: &Award| {
            let (title, note) = words::award(award, &players);
            share::Award { face: award.holders.first().map(|holder| Face::new(holder, String::new())), title, note }
        };
        Picture {
            title,
            headline: words::winners(&self.standings),
            caption: self.extent.clone(),
            scene: Scene::Podium { crowned: !words::leaders(&self.standings).is_empty() },
            rows: Seat::all(self.standings.len()).zip(&self.standings).map(row).collect(),
            awards: self.awards.iter().map(card).collect(),
        }
    }
}
