//! The buttons that pass the phone: "Anna, it's you", a window's names, and putting it down.

use conductor::Control;
use engine::kit::cards::Card;
use engine::{HandOff, Seat, Viewer};
use icondata_lu::LuArrowUp;
use leptos::prelude::*;

use super::Stage;
use crate::ui::avatar::Avatar;
use crate::ui::card::Drawn;
use crate::ui::controls::{Icon, Move};
use crate::ui::reveal::Reveal;

/// The foot of a game's screen: its own buttons, and then the shell's.
#[component]
pub fn Actions(children: Children) -> impl IntoView {
    let stage = expect_context::<Stage>();
    let paused = Memo::new(move |_| stage.clock.is_paused());
    let own = move || match (paused.get(), stage.viewer) {
        (true, _) => view! {
            <Move name="resume" main=true enabled=stage.settled on_tap=move || stage.clock.pause.run(false)>
                {t!("resume")}
            </Move>
        }
        .into_any(),
        (false, Viewer::Table) => on_table(stage),
        (false, _) => in_private(stage),
    };
    let can_skip = Memo::new(move |_| stage.status.read().can_skip);
    let skip = move || {
        view! {
            <button type="button" class="button" data-testid="skip" on:click=move |_| stage.control(Control::Skip)>
                {t!("skip-to-result")}
            </button>
        }
    };
    view! {
        <footer class="actions" class:paused=paused>
            {children()}
            {own}
            {move || can_skip.get().then(skip)}
        </footer>
    }
}

fn on_table(stage: Stage) -> AnyView {
    let hand_off = Memo::new(move |_| stage.status.with(|status| (status.hand_off.clone(), status.closer)));
    let dock = move || match hand_off.get() {
        (HandOff::Turn(viewers), _) if viewers.is_empty() => {
            (move || (!stage.asked.get()).then(|| pause(stage))).into_any()
        }
        (HandOff::Turn(viewers), _) => viewers.into_iter().map(|viewer| turn(stage, viewer)).collect_view().into_any(),
        (HandOff::Window(seats), closer) => window(stage, seats, closer),
    };
    dock.into_any()
}

fn turn(stage: Stage, viewer: Viewer) -> impl IntoView {
    let players = stage.players.get_untracked();
    let alone = stage.status.read_untracked().lone_human.is_some();
    let to_look = stage.status.read_untracked().calls_to_look;
    let (call, hint) = match viewer.seat() {
        Some(_) if alone => (t!("resume"), t!("lift-hint")),
        Some(seat) if to_look => (t!("first-look-call", name = players.name(seat)), t!("turn-hint")),
        Some(seat) => (t!("turn", name = players.name(seat)), t!("turn-hint")),
        None => (stage.audience(viewer), t!("turn-hint")),
    };
    let enabled = Signal::derive(move || alone || stage.settled.get());
    reveal(stage, viewer, "button main whole", enabled, call, Some(hint))
}

/// Who is listed, and when the buttons wake, depend on nobody's hand. A `closer` needs no place among
/// the names, since they get their chance on taking the phone.
fn window(stage: Stage, mut seats: Vec<Seat>, closer: Option<Seat>) -> AnyView {
    let first = seats[0];
    let words = Memo::new(move |_| stage.presenter().window_words(first));
    let players = stage.players.get_untracked();
    seats.retain(|&seat| Some(seat) != closer);

    let let_pass = move || {
        stage.moved();
        stage.control(Control::CloseWindow);
    };
    let close = match closer {
        Some(seat) => {
            let hint = if seats.is_empty() { t!("turn-hint") } else { words.get_untracked().close_hint };
            let call = t!("turn", name = players.name(seat));
            reveal(stage, Viewer::Seat(seat), "button main whole", stage.live.into(), call, Some(hint))
        }
        None => view! {
            <Move name="close" main=true enabled=stage.live on_tap=let_pass>
                {move || words.get().close}
                <small>{move || words.get().close_hint}</small>
            </Move>
        }
        .into_any(),
    };
    // A lone name doesn't look like a choice, so it says what it does.
    let is_lone = seats.len() == 1;
    let label = |seat| if is_lone { t!("window-look", name = players.name(seat)) } else { players.short_name(seat) };
    let name = |seat: Seat| reveal(stage, Viewer::Seat(seat), "button", stage.live.into(), label(seat), None);
    let names = (!seats.is_empty()).then(|| {
        let names = seats.into_iter().map(name).collect_view();
        view! {
            <div class="window">
                <p>{move || words.get().invitation}</p>
                <div>{names}</div>
            </div>
        }
    });
    (names, close).into_any()
}

fn reveal(
    stage: Stage,
    viewer: Viewer,
    class: &'static str,
    enabled: Signal<bool>,
    label: String,
    hint: Option<String>,
) -> AnyView {
    let player = viewer.seat().map(|seat| stage.players.get_untracked().get(seat));
    let take = move || {
        let is_closer = stage.status.read_untracked().closer.map(Viewer::Seat) == Some(viewer);
        stage.control(if is_closer { Control::CloseAndPickUp } else { Control::PickUp(viewer) });
    };
    let is_call = hint.is_some();
    let cards = is_call.then(|| view! { <i class="tucked" inner_html=Card::BACK.repeat(3) /> });
    view! {
        <Reveal class testid="reveal" seat=viewer.seat() enabled explained=is_call on_open=take>
            {cards}
            <span>{player.map(|player| view! { <Avatar player /> })} <span>{label}</span></span>
            {hint.map(|hint| view! { <small><Icon icon=LuArrowUp /> " " {hint}</small> })}
        </Reveal>
    }
    .into_any()
}

fn in_private(stage: Stage) -> AnyView {
    let is_reading = Memo::new(move |_| stage.status.read().is_reading);
    let dock = move || match (stage.asked.get(), is_reading.get()) {
        (true, _) => ().into_any(),
        (false, true) => view! {
            <Move name="put-down" main=true enabled=stage.settled on_tap=move || stage.control(Control::PutDown)>
                {t!("put-down")}
            </Move>
        }
        .into_any(),
        (false, false) => pause(stage).into_any(),
    };
    dock.into_any()
}

/// Holds the buttons' place while the game moves by itself.
fn pause(stage: Stage) -> impl IntoView {
    let words = move || {
        let status = stage.status.get();
        match status.thinking {
            _ if status.is_bot_stuck => t!("bot-stuck"),
            Some(seat) => t!("bot-thinks", name = stage.players.read().name(seat)),
            // The holder's cards are still showing, and may be wanted again.
            None if stage.viewer != Viewer::Table && status.lone_human.is_none() => t!("keep-holding"),
            None => "· · ·".into(),
        }
    };
    view! { <p class="pause" class:stuck=move || stage.status.read().is_bot_stuck>{words}</p> }
}
