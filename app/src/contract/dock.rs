//! The buttons that pass the phone: "Anna, your turn", a window's faces, and putting it down.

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
use crate::ui::table::{Seating, Window};

/// The foot of a game's screen: its own buttons, and then the shell's. A replay has none.
#[component]
pub fn Actions(children: Children) -> impl IntoView {
    let stage = expect_context::<Stage>();
    if stage.status.read_untracked().is_replay {
        return None;
    }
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
    Some(view! {
        <footer class="actions" class:paused=paused>
            {children()}
            {own}
            {move || can_skip.get().then(skip)}
        </footer>
    })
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
    reveal(stage, viewer, enabled, call, hint)
}

/// The card table's seats on this screen. Who is invited into a window, and when their faces wake, depend on nobody's
/// hand. The closer isn't invited, since they get their chance on taking the phone.
pub(super) fn seating(stage: Stage, on_tap: Option<Callback<Seat>>) -> Seating {
    let window = Memo::new(move |_| {
        let (hand_off, closer) = stage.status.with(|status| (status.hand_off.clone(), status.closer));
        let (HandOff::Window(mut seats), Viewer::Table) = (hand_off, stage.viewer) else { return None };
        let invitation = stage.presenter().window_words(*seats.first()?).invitation;
        seats.retain(|&seat| Some(seat) != closer);
        Some(Window { seats, invitation })
    });
    Seating {
        players: stage.players,
        viewer: stage.viewer.seat(),
        ends: stage.status.read_untracked().ends.map(|ends| ends.map(|end| end.seat)),
        on_tap,
        window,
        live: stage.live.into(),
        on_step_in: Callback::new(move |seat| stage.control(Control::PickUp(Viewer::Seat(seat)))),
    }
}

/// The button that closes a window. Those who may step in have their faces on the table.
fn window(stage: Stage, seats: Vec<Seat>, closer: Option<Seat>) -> AnyView {
    let first = seats[0];
    let words = Memo::new(move |_| stage.presenter().window_words(first));
    let let_pass = move || {
        stage.moved();
        stage.control(Control::CloseWindow);
    };
    match closer {
        Some(seat) => {
            let hint = if seats == [seat] { t!("turn-hint") } else { t!("turn-hint-window") };
            let call = t!("turn", name = stage.players.read_untracked().name(seat));
            reveal(stage, Viewer::Seat(seat), stage.live.into(), call, hint)
        }
        None => view! {
            <Move name="close" main=true enabled=stage.live on_tap=let_pass>
                {move || words.get().close}
                <small>{move || words.get().close_hint}</small>
            </Move>
        }
        .into_any(),
    }
}

fn reveal(stage: Stage, viewer: Viewer, enabled: Signal<bool>, label: String, hint: String) -> AnyView {
    let player = viewer.seat().map(|seat| stage.players.get_untracked().get(seat));
    let take = move || {
        let is_closer = stage.status.read_untracked().closer.map(Viewer::Seat) == Some(viewer);
        stage.control(if is_closer { Control::CloseAndPickUp } else { Control::PickUp(viewer) });
    };
    view! {
        <Reveal class="button main whole" testid="reveal" seat=viewer.seat() enabled explained=true on_open=take>
            <i class="tucked" inner_html=Card::BACK.repeat(3) />
            <span>{player.map(|player| view! { <Avatar player /> })} <span>{label}</span></span>
            <small><Icon icon=LuArrowUp /> " " {hint}</small>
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
