//! The last round, in which each player names their favourite partner. The choices are sealed until all are in.

use engine::Seat;
use engine::games::merchant::{Action, Merchant};
use icondata_lu::LuHeartHandshake;
use leptos::prelude::*;

use crate::contract::{Actions, Play};
use crate::platform::page;
use crate::ui::avatar::Avatar;
use crate::ui::controls::{Icon, Move};

/// Whom the viewer may name. They are shuffled, so that a neighbour learns nothing from where the finger goes.
pub fn others(play: Play<Merchant>) -> Vec<Seat> {
    let seat = play.view.read_untracked().seat;
    let mut others: Vec<Seat> =
        Seat::all(play.players.read_untracked().0.len()).filter(|&other| Some(other) != seat).collect();
    others.sort_by_cached_key(|_| page::seed());
    others
}

pub fn screen(play: Play<Merchant>) -> AnyView {
    let seat = play.view.read_untracked().seat;
    let naming = move || seat.is_some() && play.asked.get();
    let named = RwSignal::new(None::<Seat>);

    let others = others(play);
    let button = move |other: Seat| {
        let players = play.players.get_untracked();
        view! {
            <button
                type="button"
                aria-pressed=move || (named.get() == Some(other)).to_string()
                data-move=move || (play.live.get() && named.get().is_none()).then_some("name")
                on:click=move |_| named.set(Some(other))
            >
                <Avatar player=players.get(other) />
                <b>{players.short_name(other)}</b>
            </button>
        }
    };
    let content = move || match naming() {
        true => view! {
            <h2>{t!("merchant-goodwill-ask")}</h2>
            <div data-secret=!play.is_replay>{others.iter().copied().map(button).collect_view()}</div>
        }
        .into_any(),
        false => view! {
            <Icon icon=LuHeartHandshake />
            <h2>{t!("merchant-goodwill")}</h2>
            <p>{t!("merchant-goodwill-about")}</p>
        }
        .into_any(),
    };
    let thank = move || named.get().map_or((), |other| play.act(Action::Thank(other)));
    view! {
        <section class="board goodwill">
            {content}
            <small>{t!("merchant-goodwill-sealed")}</small>
        </section>
        <Actions>
            <Show when=naming>
                <Move name="thank" main=true enabled=Signal::derive(move || play.live.get() && named.get().is_some()) on_tap=thank>
                    {t!("merchant-goodwill-thank")}
                </Move>
            </Show>
        </Actions>
    }
    .into_any()
}
