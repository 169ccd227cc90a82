//! Addresses. They are all in the hash, so that the site works from any folder of any host.

use leptos::prelude::*;

use crate::games::{self, Entry};
use crate::platform::page;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Catalog,
    New(&'static Entry),
    Play(&'static Entry),
    Rules(&'static Entry),
    Settings,
    About,
}

thread_local! {
    static CURRENT: ArcRwSignal<Route> = ArcRwSignal::new(Route::parse(&page::hash()));
}

impl Route {
    /// The route on show; reactive.
    pub fn current() -> Route {
        CURRENT.with(|current| current.get())
    }

    pub fn href(self) -> String {
        match self {
            Route::Catalog => "#/".into(),
            Route::New(game) => format!("#/new/{}", game.meta.id),
            Route::Play(game) => format!("#/play/{}", game.meta.id),
            Route::Rules(game) => format!("#/rules/{}", game.meta.id),
            Route::Settings => "#/settings".into(),
            Route::About => "#/about".into(),
        }
    }

    /// Goes there in place of this page, so that Back doesn't return to it.
    pub fn replace(self) {
        page::replace_hash(&self.href());
    }

    /// Follows the address bar. `stay` can cancel Back or Forward, by returning true.
    pub fn follow(stay: fn() -> bool) {
        page::mark_visited();
        // This comes before `hashchange`, and also between two entries with the same address.
        page::listen("popstate", move |_| {
            if page::mark_visited() && stay() {
                page::push_hash(&untrack(Route::current).href());
            }
        })
        .forget();
        page::listen("hashchange", |_| CURRENT.with(|current| current.set(Route::parse(&page::hash())))).forget();
    }

    fn parse(hash: &str) -> Route {
        let path = hash.trim_start_matches(['#', '/']).trim_end_matches('/');
        let (page, id) = path.split_once('/').unwrap_or((path, ""));
        match (page, games::all().iter().find(|game| game.meta.id == id)) {
            ("new", Some(game)) => Route::New(game),
            ("play", Some(game)) => Route::Play(game),
            ("rules", Some(game)) => Route::Rules(game),
            ("settings", _) => Route::Settings,
            ("about", _) => Route::About,
            _ => Route::Catalog,
        }
    }
}
