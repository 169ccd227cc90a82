//! Addresses, and the history that leads to them. They are all in the hash, so that the site works from any
//! folder of any host.
//!
//! History holds only the way down from the catalogue, so the phone's Back and the app's do the same. Each entry
//! stores its *trail*: the addresses of the entries before it.

use std::cell::{Cell, RefCell};

use engine::Seat;
use leptos::prelude::*;
use records::daily::Day;

use crate::contract::{Entry, registry};
use crate::platform::{history, page};

/// It leads to whichever day it is when it is followed.
pub const TODAYS_CHALLENGE: &str = "#/daily";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Catalog,
    New(&'static Entry),
    Play(&'static Entry),
    /// A finished match, by its number among the game's.
    Result(&'static Entry, u64),
    /// A finished match, by its fingerprint in the history.
    Replay(&'static Entry, u64),
    /// The same, with its review begun.
    Review(&'static Entry, u64),
    /// The same, at a person's turning point, by its step in the journal.
    TurningPoint(&'static Entry, u64, Seat, usize),
    /// A turning point that is being tried again.
    Practice(&'static Entry),
    Rules(&'static Entry),
    /// A day's challenge, and the game whose turn that is.
    Daily(&'static Entry, Day),
    History,
    /// The podium of an evening, or of a whole trip, by the time at which one of its games ended.
    Evening(u64),
    Trip(u64),
    Settings,
    About,
    Give,
    Open,
}

thread_local! {
    static CURRENT: ArcRwSignal<Route> = ArcRwSignal::new(Route::parse(&history::hash()));
    static TRAIL: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// Where the app has asked to go back to, while the browser has yet to do it.
    static GOING_BACK: Cell<Option<Route>> = const { Cell::new(None) };
}

impl Route {
    /// The route on show; reactive.
    pub fn current() -> Route {
        CURRENT.with(|current| current.get())
    }

    /// Where the phone's Back leads.
    pub fn previous() -> Route {
        TRAIL.with_borrow(|trail| trail.last().map_or(Route::Catalog, |href| Route::parse(href)))
    }

    /// The game whose code it needs.
    pub fn game(self) -> Option<&'static Entry> {
        match self {
            Route::New(game)
            | Route::Play(game)
            | Route::Result(game, _)
            | Route::Replay(game, _)
            | Route::Review(game, _)
            | Route::TurningPoint(game, ..)
            | Route::Practice(game)
            | Route::Daily(game, _)
            | Route::Rules(game) => Some(game),
            _ => None,
        }
    }

    pub fn href(self) -> String {
        match self {
            Route::Catalog => "#/".into(),
            Route::New(game) => format!("#/new/{}", game.meta.id),
            Route::Play(game) => format!("#/play/{}", game.meta.id),
            Route::Result(game, number) => format!("#/result/{}/{number}", game.meta.id),
            Route::Replay(game, deal) => format!("#/replay/{}/{deal}", game.meta.id),
            Route::Review(game, deal) => format!("#/review/{}/{deal}", game.meta.id),
            Route::TurningPoint(game, deal, seat, at) => format!("#/review/{}/{deal}/{}/{at}", game.meta.id, seat.0),
            Route::Practice(game) => format!("#/practice/{}", game.meta.id),
            Route::Rules(game) => format!("#/rules/{}", game.meta.id),
            Route::Daily(_, day) => format!("{TODAYS_CHALLENGE}/{day}"),
            Route::History => "#/history".into(),
            Route::Evening(at) => format!("#/evening/{at}"),
            Route::Trip(at) => format!("#/trip/{at}"),
            Route::Settings => "#/settings".into(),
            Route::About => "#/about".into(),
            Route::Give => "#/give".into(),
            Route::Open => "#/open".into(),
        }
    }

    /// Goes there as a link does: down by a new entry, sideways in this entry's place, and up by going back to the
    /// entry of its depth and taking that one's place.
    pub fn go(self) {
        let (from, trail) = (untrack(Route::current), TRAIL.with_borrow(Clone::clone));
        if GOING_BACK.get().is_some() || self == from {
            return;
        }
        if let Some(index) = trail.iter().position(|href| Route::parse(href).depth() >= self.depth()) {
            GOING_BACK.set(Some(self));
            history::go_back(trail.len() - index);
        } else if self.depth() > from.depth() {
            self.push(trail, from.href());
        } else {
            self.replace(trail);
        }
    }

    /// Follows links and the address bar. Back closes a sheet if one is open, and `stay` can cancel it too.
    pub fn follow(stay: fn() -> bool) {
        match (history::trail(), untrack(Route::current)) {
            (Some(trail), _) => TRAIL.set(trail),
            // An address from outside gets the catalogue under it, for Back to lead to.
            (None, route) => {
                history::replace(&Route::Catalog.href(), &[]);
                if route != Route::Catalog {
                    route.push(Vec::new(), Route::Catalog.href());
                }
            }
        }
        page::listen("popstate", move |_| {
            let (from, to, asked) = (untrack(Route::current), Route::parse(&history::hash()), GOING_BACK.take());
            let has_closed = || asked.is_none() && (page::close_dialog() || stay());
            match history::trail() {
                // Only Back is undone by a new entry: after Forward, that would put the page on top of a deeper one.
                Some(trail) if has_closed() && to.depth() <= from.depth() => from.push(trail, to.href()),
                Some(trail) => asked.unwrap_or(to).replace(trail),
                // The address came from outside, and nothing says whether it added an entry or replaced one.
                None => to.replace(Vec::new()),
            }
        })
        .forget();
        history::on_link(|href| Route::parse(href).go()).forget();
    }

    /// Adds an entry after the present one, whose trail and address these are.
    fn push(self, mut trail: Vec<String>, href: String) {
        trail.push(href);
        history::push(&self.href(), &trail);
        self.show(trail);
    }

    fn replace(self, trail: Vec<String>) {
        history::replace(&self.href(), &trail);
        self.show(trail);
    }

    fn show(self, trail: Vec<String>) {
        TRAIL.set(trail);
        CURRENT.with(|current| current.set(self));
    }

    /// How many times Back leads from here to the catalogue.
    fn depth(self) -> u8 {
        match self {
            Route::Catalog => 0,
            Route::Daily(..) => 1,
            Route::New(_) | Route::Play(_) | Route::Result(..) | Route::History | Route::Settings => 1,
            Route::Rules(_) | Route::Evening(_) | Route::Trip(_) | Route::About | Route::Give | Route::Open => 2,
            Route::Replay(..) | Route::Review(..) | Route::TurningPoint(..) => 3,
            Route::Practice(_) => 4,
        }
    }

    /// An address that names no route is the catalogue's.
    pub fn parse(hash: &str) -> Route {
        let path = hash.trim_start_matches(['#', '/']).trim_end_matches('/');
        let (page, id) = path.split_once('/').unwrap_or((path, ""));
        let (id, number) = id.split_once('/').unwrap_or((id, ""));
        match (page, registry::all().iter().find(|game| game.meta.id == id)) {
            ("new", Some(game)) => Route::New(game),
            ("play", Some(game)) => Route::Play(game),
            ("result", Some(game)) => number.parse().map_or(Route::Catalog, |number| Route::Result(game, number)),
            ("replay", Some(game)) => number.parse().map_or(Route::Catalog, |deal| Route::Replay(game, deal)),
            ("review", Some(game)) => Route::review(game, number).unwrap_or(Route::Catalog),
            ("practice", Some(game)) => Route::Practice(game),
            ("rules", Some(game)) => Route::Rules(game),
            ("daily", _) => {
                let day = Day::parse(id).map_or(page::local_day(), |day| day.min(page::local_day()));
                registry::challenger(day).map_or(Route::Catalog, |game| Route::Daily(game, day))
            }
            ("history", _) => Route::History,
            ("evening", _) => id.parse().map_or(Route::History, Route::Evening),
            ("trip", _) => id.parse().map_or(Route::History, Route::Trip),
            ("settings", _) => Route::Settings,
            ("about", _) => Route::About,
            ("give", _) => Route::Give,
            ("open", _) => Route::Open,
            _ => Route::Catalog,
        }
    }

    /// `numbers` is a fingerprint, and then perhaps a seat and a step.
    fn review(game: &'static Entry, numbers: &str) -> Option<Route> {
        let mut numbers = numbers.split('/').map_while(|number| number.parse::<u64>().ok());
        Some(match (numbers.next()?, numbers.next(), numbers.next()) {
            (deal, Some(seat), Some(at)) => Route::TurningPoint(game, deal, Seat(seat as u8), at as usize),
            (deal, ..) => Route::Review(game, deal),
        })
    }
}
