//! A player's side. Until a card is held, these screens are the same for every role.

use engine::Seat;
use engine::kit::seat_set::SeatSet;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::platform::page;
use crate::ui::art;
use crate::ui::avatar::{Avatar, Players};
use crate::ui::controls::Move;
use crate::ui::screen::landing;

/// Everybody takes at least this long over their role, a choice, and an answer.
pub const READING_MS: u32 = 4_000;
pub const CHOOSING_MS: u32 = 3_000;
pub const ANSWER_MS: u32 = 2_000;

/// The board of one step of a player's turn.
#[component]
pub fn Board(class: &'static str, children: Children) -> impl IntoView {
    view! { <section node_ref=landing() class=format!("board night-board {class}") tabindex="-1">{children()}</section> }
}

/// The face of a card.
#[component]
pub fn RoleFace(
    /// A file in the site's `art/roles`.
    picture: &'static str,
    title: String,
    lines: Vec<String>,
    /// What its holder is about to be asked, in order.
    #[prop(optional)]
    questions: Vec<String>,
) -> impl IntoView {
    let questions = (!questions.is_empty()).then(|| {
        view! { <ol class="role-questions">{questions.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol> }
    });
    view! {
        <div class="role-face">
            {art::picture("roles", picture)}
            <div>
                <h2>{title}</h2>
                {questions}
                {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            </div>
        </div>
    }
}

/// Players to pick from, in a fresh order each time, and never greyed by role.
#[component]
pub fn Names(
    players: Players,
    candidates: SeatSet,
    /// The words of a last tile that names nobody.
    nobody: Option<String>,
    /// The sign on a tile that has been picked.
    mark: Callback<Option<Seat>, Option<String>>,
    /// The tile that was tapped and can't be picked.
    #[prop(optional, into)]
    refused: Signal<Option<Option<Seat>>>,
    #[prop(into)] enabled: Signal<bool>,
    /// Whether a tap is still needed.
    #[prop(into)]
    awaited: Signal<bool>,
    on_tap: Callback<Option<Seat>>,
) -> impl IntoView {
    let named = candidates.shuffled(page::seed()).into_iter().map(|seat| (Some(seat), players.short_name(seat)));
    let tiles: Vec<_> = named.chain(nobody.map(|nobody| (None, nobody))).collect();
    let tile = move |(pick, name): (Option<Seat>, String)| {
        let mark = Memo::new(move |_| mark.run(pick));
        view! {
            <button
                type="button"
                class:nobody=pick.is_none()
                class:barred=move || refused.get() == Some(pick)
                aria-pressed=move || mark.read().is_some().to_string()
                disabled=move || !enabled.get()
                data-pick=pick.map_or("nobody".into(), |seat| seat.0.to_string())
                data-move=move || (enabled.get() && awaited.get()).then_some("name")
                on:click=move |_| on_tap.run(pick)
            >
                {pick.map(|seat| view! { <Avatar player=players.get(seat) /> })}
                <b>{name}</b>
                {move || mark.get().map(|mark| view! { <i>{mark}</i> })}
            </button>
        }
    };
    let columns = match candidates.len() {
        ..=7 => 2,
        8..=14 => 3,
        _ => 4,
    };
    view! {
        <div class="names" data-columns=columns data-secret>
            {tiles.into_iter().map(tile).collect_view()}
        </div>
    }
}

/// The main button, enabled only after `millis`, so that a player's speed doesn't give their role away.
#[component]
pub fn DelayedButton(
    name: &'static str,
    millis: u32,
    #[prop(into)] enabled: Signal<bool>,
    #[prop(into)] on_tap: Callback<()>,
    children: Children,
) -> impl IntoView {
    let awake = RwSignal::new(false);
    StoredValue::new_local(Timeout::new(millis, move || _ = awake.try_set(true)));
    view! {
        <Move name main=true enabled=Signal::derive(move || enabled.get() && awake.get()) on_tap>
            <span class="fuse" style=format!("animation-duration:{millis}ms") />
            {children()}
        </Move>
    }
}
