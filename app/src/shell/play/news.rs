//! What just happened. On a private screen it is the recap since that player last looked.

use engine::{Happening, Viewer};
use icondata_lu::LuList;
use leptos::prelude::*;

use super::stage::Stage;
use crate::games::Screens;
use crate::ui::avatar::Players;
use crate::ui::card_words::Sentence;
use crate::ui::controls::Icon;
use crate::ui::sheet::Sheet;

pub const ON_SHOW: usize = 2;

/// For how many of the game's events it stays news that somebody came, watched, or gave a seat to a bot.
const SEAT_NEWS: usize = 4;

/// Drops what the game has moved on from. Its own events are left to [`Screens::tell`].
pub fn drop_stale<E>(told: &mut Vec<&Happening<E>>) {
    let mut later = told.iter().filter_map(|happening| happening.event()).count();
    told.retain(|happening| match happening {
        Happening::Game(_) => {
            later -= 1;
            true
        }
        Happening::Looked(_) => later == 0,
        _ => later < SEAT_NEWS,
    });
}

/// A line for each of `told` that needs one.
pub fn worded<G: Screens>(told: Vec<&Happening<G::Event>>, players: &Players) -> Vec<String> {
    let events: Vec<G::Event> = told.iter().filter_map(|happening| happening.event()).cloned().collect();
    let mut later = events.as_slice();
    let word = |happening: &Happening<G::Event>| match happening {
        Happening::Game(event) => {
            later = &later[1..];
            G::tell(event, later, players)
        }
        Happening::Looked(seat) => Some(G::looked(&players.name(*seat))),
        Happening::Replaced(seat) => Some(t!("news-replaced", name = players.name(*seat))),
        Happening::Joined(seat) => Some(t!("news-joined", name = players.name(*seat))),
        Happening::CameBack(seat) => Some(t!("news-came-back", name = players.name(*seat))),
        Happening::HostLooked => Some(t!("night-host-looked")),
        Happening::Watched => Some(t!("news-watched")),
        _ => None,
    };
    told.into_iter().filter_map(word).collect()
}

#[component]
pub fn News(stage: Stage) -> impl IntoView {
    let private = stage.viewer != Viewer::Table;
    let lines = Memo::new(move |_| stage.handle.watch(|session| session.news(stage.viewer)));
    let earlier = Memo::new(move |_| lines.read().len().saturating_sub(ON_SHOW));
    let open = RwSignal::new(false);
    stage.stop_clock_while(open.into());

    let headline = Memo::new(move |_| stage.handle.watch(|session| session.headline(stage.viewer)));
    let latest = move || {
        let mut shown: Vec<String> = lines.get().into_iter().skip(earlier.get()).collect();
        if let Some(headline) = headline.get().filter(|headline| !shown.contains(headline)) {
            shown.drain(..(shown.len() + 1).saturating_sub(ON_SHOW));
            shown.insert(0, headline);
        }
        shown.into_iter().map(|line| view! { <p><Sentence text=line /></p> }).collect_view()
    };
    view! {
        <section class="news" data-secret=private>
            <div role="status">{latest}</div>
            <Show when=move || { private && earlier.get() > 0 }>
                <button type="button" aria-label=move || format!("{} +{}", t!("recap"), earlier.get()) on:click=move |_| open.set(true)>
                    <Icon icon=LuList />
                    "+" {earlier}
                </button>
            </Show>
            <Show when=move || open.get()>
                <Sheet title=t!("recap") on_close=move || _ = open.try_set(false)>
                    <ol class="recap">{move || lines.get().into_iter().map(|line| view! { <li><Sentence text=line /></li> }).collect_view()}</ol>
                </Sheet>
            </Show>
        </section>
    }
}
