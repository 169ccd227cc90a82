//! The tower on the screen, with the buttons and keys that can stand in for a finger.

use engine::games::tower::{Action, Tower};
use icondata_lu::{LuArrowLeftRight, LuChevronDown, LuChevronUp, LuGamepad2, LuPointer, LuRotate3d};
use leptos::ev::KeyboardEvent;
use leptos::html::Section;
use leptos::prelude::*;
use tower_messages::{Mode, SceneCommand};
use web_sys::CustomEvent;

use super::controller::{Controller, Fit, PhysicsStatus};
use super::{bridge, parts};
use crate::contract::{Actions, Play};
use crate::ui::avatar::Avatar;
use crate::ui::controls::{Icon, Move, Round};
use crate::ui::screen::keyed;

pub fn screen(play: Play<Tower>) -> AnyView {
    let controller = Controller::new(play);
    keyed(
        move || (controller.physics.get() == PhysicsStatus::Failed, controller.restarted.get()),
        move |(failed, _)| if failed { failure(controller) } else { running(controller) },
    )
}

fn failure(controller: Controller) -> AnyView {
    let play = controller.play;
    // A game that is lost already needs no tower.
    let (label, action) = match controller.mode.get_untracked() {
        Mode::Fall => (t!("tower-finish"), Action::Finish),
        _ => (t!("tower-go-wooden"), Action::GoWooden),
    };
    view! {
        <section class="board tower-still" role="alert">
            {crate::ui::art::picture("tower", "standing")}
            <h2>{t!("tower-failed")}</h2>
            <p>{t!("tower-failed-hint")}</p>
        </section>
        <Actions>
            <button type="button" class="button" data-testid="retry" on:click=move |_| controller.physics.set(PhysicsStatus::Starting)>
                {t!("tower-retry")}
            </button>
            <Move name="go-wooden" main=true enabled=play.live on_tap=move || play.act(action.clone())>{label}</Move>
        </Actions>
    }
    .into_any()
}

fn running(controller: Controller) -> AnyView {
    let (play, section) = (controller.play, NodeRef::<Section>::new());
    let live = Signal::derive(move || play.live.get() && controller.physics.get() == PhysicsStatus::Running);
    Effect::new(move || {
        controller.mode.track();
        // A change of mode removes the button that had the keyboard's focus, so the scene takes it.
        request_animation_frame(move || {
            if document().active_element() == document().body().map(Into::into) {
                section.try_get_untracked().flatten().map(|section| section.focus());
            }
        });
    });
    let on_key = move |event: KeyboardEvent| {
        let on_scene = event.target() == section.get_untracked().map(Into::into);
        if untrack(|| live.get() && handle_key(controller, &event, on_scene)) {
            event.prevent_default();
        }
    };
    let on_report = move |event: CustomEvent| untrack(|| controller.handle(bridge::receive(&event)));
    let stack = untrack(|| controller.stack(|stack| bridge::encode(&bridge::saved_tower(stack))));
    let shows_task = Signal::derive(move || controller.mode.get() == Mode::Hold);
    let hint = Memo::new(move |_| hint(controller));

    view! {
        <section node_ref=section class="tower" role="application" tabindex="0" aria-label=t!("tower-keys") on:keydown=on_key>
            <tower-scene data-stack=stack data-turn=move || bridge::encode(&controller.scene_state()) on:report=on_report />
            <script type="module" src="js/tower/element.js" on:error=move |_| controller.physics.set(PhysicsStatus::Failed) />
            <Round icon=LuRotate3d label=t!("tower-turn") testid="turn" on_tap=|| bridge::send(SceneCommand::Rotate { quarters: 1 }) />
            {arrows(controller, live)}
        </section>
        {parts::status(play)}
        <p class="tower-hint" role="status" class:blank=move || hint.read().is_none() data-fit=move || fit(controller)>{hint}</p>
        {parts::task(play, shows_task)}
        <Actions>{keyed(move || controller.mode.get(), move |mode| buttons(controller, mode, live))}</Actions>
    }
    .into_any()
}

/// Returns whether the key meant anything. Enter and Space belong to a button, if one has the focus.
fn handle_key(controller: Controller, event: &KeyboardEvent, on_scene: bool) -> bool {
    let key = event.key();
    let direction = if ["ArrowRight", "ArrowUp"].contains(&&*key) { 1 } else { -1 };
    match (key.as_str(), controller.mode.get()) {
        ("ArrowLeft" | "ArrowRight", _) if event.shift_key() => {
            bridge::send(SceneCommand::Rotate { quarters: direction })
        }
        ("ArrowLeft" | "ArrowRight", Mode::Choose | Mode::Hold) => controller.select_next(direction),
        ("ArrowUp" | "ArrowDown", Mode::Choose) => controller.select_layer(direction.into()),
        _ if !on_scene || event.repeat() => return false,
        (" ", Mode::Choose) => controller.knock(),
        ("Enter", Mode::Locked) => controller.unlock(),
        ("Enter", Mode::Choose) => controller.toggle_pull(),
        ("Enter", Mode::Hold) => controller.lay(),
        ("Enter", Mode::Fall) => controller.play.act(Action::Finish),
        _ => return false,
    }
    true
}

fn arrows(controller: Controller, live: Signal<bool>) -> AnyView {
    let arrow = move |name: &'static str, icon, label: String, direction: Option<isize>| {
        let shown = Memo::new(move |_| match controller.mode.get() {
            _ if !controller.assisted.get() => false,
            Mode::Choose => true,
            Mode::Hold => direction.is_none() && controller.stack(|stack| stack.free_slots().len() > 1),
            _ => false,
        });
        let enabled = move || shown.get() && live.get() && !controller.pulling.get();
        view! {
            <button
                type="button"
                class="round"
                class:gone=move || !shown.get()
                aria-label=label.clone()
                title=label
                disabled=move || !enabled()
                data-move=move || enabled().then_some(name)
                on:click=move |_| direction.map_or_else(|| controller.select_next(1), |direction| controller.select_layer(direction))
            >
                <Icon icon />
            </button>
        }
        .into_any()
    };
    view! {
        <div class="tower-arrows">
            {arrow("up", LuChevronUp, t!("tower-up"), Some(1))}
            {arrow("across", LuArrowLeftRight, t!("tower-across"), None)}
            {arrow("down", LuChevronDown, t!("tower-down"), Some(-1))}
        </div>
    }
    .into_any()
}

/// What a knock has told of the chosen block.
fn fit(controller: Controller) -> &'static str {
    match controller
        .fit
        .get()
        .filter(|_| controller.mode.get() == Mode::Choose && controller.chosen_position().is_some())
    {
        Some(Fit::Loose) => "loose",
        Some(Fit::Snug) => "snug",
        Some(Fit::Tight) => "tight",
        None => "untested",
    }
}

/// What to do next. The hint covers the line of news, so it is `None` when the news matters more.
fn hint(controller: Controller) -> Option<String> {
    let middle = |slot: usize| if slot == 1 { "middle" } else { "side" };
    Some(match (controller.mode.get(), controller.chosen_position()) {
        _ if controller.physics.get() == PhysicsStatus::Starting => t!("tower-starting"),
        (Mode::Locked | Mode::Fall, _) => return None,
        (Mode::Choose, None) => t!("tower-hint-choose"),
        (Mode::Choose, Some((level, slot))) => {
            t!("tower-hint-chosen", layer = level + 1, slot = middle(slot), fit = fit(controller))
        }
        (Mode::Hold, _) => t!("tower-hint-hold", slot = middle(controller.slot().into())),
        (Mode::Lay, _) => t!("tower-hint-lay"),
    })
}

fn buttons(controller: Controller, mode: Mode, live: Signal<bool>) -> AnyView {
    let play = controller.play;
    let main = move |name, label: String, tap: fn(Controller)| {
        view! { <Move name main=true enabled=live on_tap=move || tap(controller)>{label}</Move> }.into_any()
    };
    match mode {
        Mode::Locked => {
            let label = move || {
                let (players, seat) = (play.players.read(), play.view.read().board.turn);
                view! { <Avatar player=players.get(seat) /> <span>{t!("turn", name = players.name(seat))}</span> }
            };
            view! {
                <Move name="begin" main=true enabled=live on_tap=move || controller.unlock()>
                    <span class="tower-call">{label}</span>
                </Move>
            }
            .into_any()
        }
        Mode::Choose => choosing(controller, live),
        Mode::Hold => (parts::swap_button(play, live), main("lay", t!("tower-lay"), Controller::lay)).into_any(),
        Mode::Lay => view! { <p class="pause">"· · ·"</p> }.into_any(),
        Mode::Fall => main("finish", t!("tower-finish"), |controller| controller.play.act(Action::Finish)),
    }
}

/// A block is pulled by hand, unless somebody has asked for the buttons.
fn choosing(controller: Controller, live: Signal<bool>) -> AnyView {
    let assisted = controller.assisted;
    let chosen = Signal::derive(move || live.get() && controller.chosen.read().is_some());
    let idle = Signal::derive(move || chosen.get() && !controller.pulling.get());
    let by_hand = || view! { <p class="tower-cue"><Icon icon=LuPointer /> {t!("tower-cue")}</p> };
    view! {
        <Show when=move || assisted.get() fallback=by_hand>
            <Move name="knock" enabled=idle on_tap=move || controller.knock()>{t!("tower-knock")}</Move>
            <button
                type="button"
                class="button"
                data-testid="draw"
                disabled=move || !chosen.get()
                data-move=move || idle.get().then_some("pull")
                on:click=move |_| controller.toggle_pull()
            >
                {move || if controller.pulling.get() { t!("tower-stop") } else { t!("tower-pull") }}
            </button>
        </Show>
        <button
            type="button"
            class="tower-assist"
            data-testid="assist"
            disabled=move || !live.get() || controller.pulling.get()
            aria-pressed=move || assisted.get().to_string()
            data-move=move || (live.get() && !assisted.get()).then_some("assist")
            on:click=move |_| assisted.set(!assisted.get())
        >
            <Icon icon=LuGamepad2 />
            <small>{t!("tower-assist")}</small>
        </button>
    }
    .into_any()
}
