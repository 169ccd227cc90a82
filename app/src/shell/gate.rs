//! Waiting for code that is fetched on demand. Whatever has been fetched before is drawn or done at once.

use std::cell::Cell;
use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::route::Route;
use crate::contract::{Entry, registry};
use crate::platform::code::OnDemand;
use crate::ui::screen::{Bar, Screen, keyed};
use crate::ui::sheet::Sheet;

/// A wait that is shorter than this shows nothing.
const PATIENCE_MS: u32 = 300;

/// Draws some of the routes' screens.
pub type Pages = fn(Route) -> AnyView;

/// The code that something needs.
#[derive(Clone)]
pub struct Needs {
    pub pages: Option<&'static OnDemand<Pages>>,
    pub games: Vec<&'static Entry>,
}

impl Needs {
    fn are_met(&self) -> bool {
        self.games.iter().all(|game| game.is_fetched()) && self.pages.is_none_or(|pages| pages.get().is_some())
    }

    /// Returns whether all of it came.
    pub async fn fetch(&self) -> bool {
        let mut came = true;
        for game in &self.games {
            came &= registry::fetch(game).await;
        }
        match self.pages {
            Some(pages) => came && pages.fetch().await.is_some(),
            None => came,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Wait {
    Brief,
    Long,
    Failed,
    Over,
}

#[derive(Clone)]
struct Gate {
    needs: Needs,
    wait: ArcRwSignal<Wait>,
}

impl Gate {
    fn new(needs: Needs) -> Gate {
        let are_met = needs.are_met();
        let gate = Gate { needs, wait: ArcRwSignal::new(if are_met { Wait::Over } else { Wait::Brief }) };
        if !are_met {
            gate.clone().fetch();
        }
        gate
    }

    fn fetch(self) {
        let wait = self.wait.clone();
        let patience = Timeout::new(PATIENCE_MS, move || wait.set(Wait::Long));
        spawn_local(async move {
            let came = self.needs.fetch().await;
            drop(patience);
            self.wait.set(if came { Wait::Over } else { Wait::Failed });
        });
    }

    /// Reactive.
    fn notice(&self) -> AnyView {
        let gate = self.clone();
        let retry = move |_| {
            gate.wait.set(Wait::Long);
            gate.clone().fetch();
        };
        match self.wait.get() {
            Wait::Brief | Wait::Over => ().into_any(),
            Wait::Long => {
                view! { <div class="fetching" role="status"><progress aria-hidden="true" /> {t!("fetching")}</div> }
                    .into_any()
            }
            Wait::Failed => view! {
                <div class="fetching">
                    <p role="alert">{t!("fetch-failed")}</p>
                    <button type="button" class="button main" data-testid="fetch-again" on:click=retry>{t!("fetch-again")}</button>
                </div>
            }
            .into_any(),
        }
    }
}

thread_local! {
    /// Counts the screens that have been drawn, so that what one of them asked for isn't done on another.
    static SCREENS: Cell<u32> = const { Cell::new(0) };
    static HAS_FAILED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

/// The current route's screen, once it has what it `needs`. Through a brief wait the last screen stays.
pub fn routes(needs: fn(Route) -> Needs, page: Pages) -> AnyView {
    let route = Memo::new(|_| Route::current());
    let gate = Memo::new_with_compare(move |_| Gate::new(needs(route.get())), |_, _| true);
    // A route that is left and returned to within one wait is drawn afresh, as after any other visit.
    let visit = Memo::new(move |before: Option<&u32>| route.with(|_| before.map_or(0, |count| count + 1)));
    let shown = Memo::new(move |before: Option<&(Route, bool, u32)>| {
        let (route, wait, visit) = (route.get(), gate.get().wait.get(), visit.get());
        let stays =
            |&(last, was_ready, _): &(Route, bool, u32)| wait == Wait::Brief && was_ready && may_stay(last, route);
        before.copied().filter(stays).unwrap_or((route, wait == Wait::Over, visit))
    });
    let screen = move |(route, is_ready, _): (Route, bool, u32)| {
        SCREENS.set(SCREENS.get() + 1);
        if is_ready { page(route) } else { waiting_screen(route, gate.get_untracked()) }
    };
    (keyed(move || shown.get(), screen), failure_sheet).into_any()
}

/// A match may have a secret on show, and one game's buttons mustn't be taken for another's.
fn may_stay(last: Route, next: Route) -> bool {
    !matches!(last, Route::Play(_) | Route::Practice(_)) && (last.game().is_none() || next.game().is_none())
}

fn waiting_screen(route: Route, gate: Gate) -> AnyView {
    let title = route.game().map_or_else(|| t!("app-name"), |game| game.word("name"));
    let wait = gate.wait.clone();
    let screen = move |is_due: bool| {
        let (gate, title) = (gate.clone(), title.clone());
        is_due.then(|| {
            view! {
                <Screen name="loading" class="menu">
                    <Bar title back=Route::previous().href() />
                    {move || gate.notice()}
                </Screen>
            }
        })
    };
    keyed(move || wait.get() != Wait::Brief, move |is_due| screen(is_due).into_any())
}

/// A part of a screen that needs these games' code.
pub fn games(games: Vec<&'static Entry>, view: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let gate = Gate::new(Needs { pages: None, games });
    let wait = gate.wait.clone();
    let show = move |is_ready| {
        let gate = gate.clone();
        if is_ready { view() } else { (move || gate.notice()).into_any() }
    };
    keyed(move || wait.get() == Wait::Over, show)
}

/// Does something that needs these games' code, unless the screen has gone by then. A failure is told in a sheet.
pub fn then(games: Vec<&'static Entry>, action: impl FnOnce() + 'static) {
    run(Needs { pages: None, games }, Box::new(action));
}

fn run(needs: Needs, action: Box<dyn FnOnce()>) {
    if needs.are_met() {
        return action();
    }
    let screen = SCREENS.get();
    spawn_local(async move {
        match (needs.fetch().await, SCREENS.get() == screen) {
            (true, true) => untrack(action),
            (false, true) => HAS_FAILED.with(|failed| failed.set(true)),
            (_, false) => {}
        }
    });
}

fn failure_sheet() -> Option<AnyView> {
    HAS_FAILED.with(|failed| failed.get()).then(|| {
        view! {
            <Sheet title=t!("fetch-failed-title") on_close=|| HAS_FAILED.with(|failed| failed.set(false))>
                <p role="alert">{t!("fetch-failed")}</p>
            </Sheet>
        }
        .into_any()
    })
}
