//! Which screen each route has, and which code it needs. Only the catalogue's is in the wasm that starts the app.

use engine::Seat;
use leptos::prelude::*;

use super::gate::{Needs, Pages};
use super::route::Route;
use super::{about, catalog, content, daily, history, pass_on, play, replay, rules, settings, setup};
use crate::platform::code::OnDemand;

mod on_demand {
    pub fn game_pages() -> super::Pages {
        super::game_page
    }

    pub fn setup_with_lists() -> super::Pages {
        super::setup_with_lists
    }

    pub fn menus() -> super::Pages {
        super::menu
    }
}

static GAME_PAGES: OnDemand<Pages> = OnDemand::new(on_demand::game_pages);
static SETUP_WITH_LISTS: OnDemand<Pages> = OnDemand::new(on_demand::setup_with_lists);
static MENUS: OnDemand<Pages> = OnDemand::new(on_demand::menus);

pub fn needs(route: Route) -> Needs {
    let pages = match route {
        Route::Catalog => None,
        Route::New(game) if !game.meta.packs.is_empty() => Some(&SETUP_WITH_LISTS),
        Route::Replay(..) | Route::Review(..) | Route::TurningPoint(..) => Some(&MENUS),
        _ => Some(if route.game().is_some() { &GAME_PAGES } else { &MENUS }),
    };
    Needs { pages, games: route.game().into_iter().collect() }
}

/// The screen of a route that has what it [`needs`].
pub fn page(route: Route) -> AnyView {
    match needs(route).pages.and_then(OnDemand::get) {
        Some(page) => page(route),
        None => catalog::Catalog().into_any(),
    }
}

/// The screens around every game.
fn game_page(route: Route) -> AnyView {
    match route {
        Route::New(game) => setup::page(game, |_, _, _| None),
        Route::Play(game) => play::page(game, false),
        Route::Practice(game) => play::page(game, true),
        Route::Result(game, number) => play::past_result(game, number),
        Route::Rules(game) => rules::page(game),
        Route::Daily(game, day) => daily::page(game, day),
        _ => ().into_any(),
    }
}

/// Apart, because the list editor is large, and most games deal from no list.
fn setup_with_lists(route: Route) -> AnyView {
    route.game().map(|game| setup::page(game, content::panels)).into_any()
}

/// The screens that are on the way to no table.
fn menu(route: Route) -> AnyView {
    match route {
        Route::Replay(game, deal) => replay::page(game, deal, None),
        Route::Review(game, deal) => replay::page(game, deal, Some((Seat(0), 0))),
        Route::TurningPoint(game, deal, seat, at) => replay::page(game, deal, Some((seat, at))),
        Route::History => history::page(),
        Route::Evening(at) => history::podium(at, false),
        Route::Trip(at) => history::podium(at, true),
        Route::Settings => settings::SettingsPage().into_any(),
        Route::About => about::About().into_any(),
        Route::Give => pass_on::give::page(),
        Route::Open => pass_on::open::page(),
        _ => ().into_any(),
    }
}
