//! The tower on the screen, with the buttons and keys that do what a finger does.

use engine::games::tower::{Action, Tower};
use engine::json;
use icondata_lu::{LuArrowLeftRight, LuChevronDown, LuChevronUp, LuRotate3d};
use leptos::ev::KeyboardEvent;
use leptos::html::Section;
use leptos::prelude::*;
use web_sys::CustomEvent;

use super::hand::{Fit, Hand, Physics};
use super::link::{Mode, Order};
use super::parts;
use crate::contract::{Actions, Play};
use crate::ui::avatar::Avatar;
use crate::ui::controls::{Icon, Move, Round};
use crate::ui::screen::keyed;

pub fn screen(play: Play<Tower>) -> AnyView {
    let hand = Hand::new(play);
    keyed(
        move || (hand.physics.get() == Physics::Failed, hand.restarted.get()),
        move |(failed, _)| if failed { failure(hand) } else { running(hand) },
    )
}

fn failure(hand: Hand) -> AnyView {
    let play = hand.play;
    // A game that is lost already needs no tower.
    let (label, action) = match hand.mode.get_untracked() {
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
            <button type="button" class="button" data-testid="retry" on:click=move |_| hand.physics.set(Physics::Starting)>
                {t!("tower-retry")}
            </button>
            <Move name="go-wooden" main=true enabled=play.live on_tap=move || play.act(action.clone())>{label}</Move>
        </Actions>
    }
    .into_any()
}

fn running(hand: Hand) -> AnyView {
    let (play, section) = (hand.play, NodeRef::<Section>::new());
    let live = Signal::derive(move || play.live.get() && hand.physics.get() == Physics::Running);
    Effect::new(move || {
        hand.mode.track();
        // The button that led here is gone, and the keyboard's place with it.
        request_animation_frame(move || {
            if document().active_element() == document().body().map(Into::into) {
                section.try_get_untracked().flatten().map(|section| section.focus());
            }
        });
    });
    let on_key = move |event: KeyboardEvent| {
        let on_scene = event.target() == section.get_untracked().map(Into::into);
        if untrack(|| live.get() && press(hand, &event, on_scene)) {
            event.prevent_default();
        }
    };
    let on_report = move |event: CustomEvent| {
        let report = event.detail().as_string().and_then(|report| json::parse(&report).ok());
        untrack(|| report.map(|report| hand.hear(report)));
    };
    let stack = untrack(|| hand.stack(|stack| serde_json::to_string(stack).ok()));
    let shows_task = Signal::derive(move || hand.mode.get() == Mode::Hold);
    let hint = Memo::new(move |_| hint(hand));

    view! {
        <section node_ref=section class="tower" role="application" tabindex="0" aria-label=t!("tower-keys") on:keydown=on_key>
            <tower-scene data-stack=stack data-turn=move || serde_json::to_string(&hand.turn()).ok() on:report=on_report />
            <script type="module" src="js/tower/element.js" on:error=move |_| hand.physics.set(Physics::Failed) />
            <Round icon=LuRotate3d label=t!("tower-turn") testid="turn" on_tap=|| Order::Turn(1).give() />
            {arrows(hand, live)}
        </section>
        {parts::standing(play)}
        <p class="tower-hint" role="status" class:blank=move || hint.read().is_none() data-fit=move || fit(hand)>{hint}</p>
        {parts::task(play, shows_task)}
        <Actions>{keyed(move || hand.mode.get(), move |mode| buttons(hand, mode, live))}</Actions>
    }
    .into_any()
}

/// Returns whether the key meant anything. Enter and Space belong to a button, if one has the focus.
fn press(hand: Hand, event: &KeyboardEvent, on_scene: bool) -> bool {
    let key = event.key();
    let way = if ["ArrowRight", "ArrowUp"].contains(&&*key) { 1 } else { -1 };
    match (key.as_str(), hand.mode.get()) {
        ("ArrowLeft" | "ArrowRight", _) if event.shift_key() => Order::Turn(way).give(),
        ("ArrowLeft" | "ArrowRight", Mode::Choose | Mode::Hold) => hand.step(way),
        ("ArrowUp" | "ArrowDown", Mode::Choose) => hand.climb(way.into()),
        _ if !on_scene || event.repeat() => return false,
        (" ", Mode::Choose) => hand.knock(),
        ("Enter", Mode::Locked) => hand.unlock(),
        ("Enter", Mode::Choose) => hand.draw(),
        ("Enter", Mode::Hold) => hand.lay(),
        ("Enter", Mode::Fall) => hand.play.act(Action::Finish),
        _ => return false,
    }
    true
}

fn arrows(hand: Hand, live: Signal<bool>) -> AnyView {
    let arrow = move |name: &'static str, icon, label: String, way: Option<isize>| {
        let shown = Memo::new(move |_| match hand.mode.get() {
            Mode::Choose => true,
            Mode::Hold => way.is_none() && hand.stack(|stack| stack.free_slots().len() > 1),
            _ => false,
        });
        let enabled = move || shown.get() && live.get() && !hand.drawing.get();
        view! {
            <button
                type="button"
                class="round"
                class:gone=move || !shown.get()
                aria-label=label.clone()
                title=label
                disabled=move || !enabled()
                data-move=move || enabled().then_some(name)
                on:click=move |_| way.map_or_else(|| hand.step(1), |way| hand.climb(way))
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
fn fit(hand: Hand) -> &'static str {
    match hand.fit.get().filter(|_| hand.mode.get() == Mode::Choose && hand.place().is_some()) {
        Some(Fit::Loose) => "loose",
        Some(Fit::Snug) => "snug",
        Some(Fit::Tight) => "tight",
        None => "untested",
    }
}

/// What to do next, over the news; `None` when the news says it better.
fn hint(hand: Hand) -> Option<String> {
    let middle = |slot: usize| if slot == 1 { "middle" } else { "side" };
    Some(match (hand.mode.get(), hand.place()) {
        _ if hand.physics.get() == Physics::Starting => t!("tower-starting"),
        (Mode::Locked | Mode::Fall, _) => return None,
        (Mode::Choose, None) => t!("tower-hint-choose"),
        (Mode::Choose, Some((level, slot))) => {
            t!("tower-hint-chosen", layer = level + 1, slot = middle(slot), fit = fit(hand))
        }
        (Mode::Hold, _) => t!("tower-hint-hold", slot = middle(hand.slot().into())),
        (Mode::Lay, _) => t!("tower-hint-lay"),
    })
}

fn buttons(hand: Hand, mode: Mode, live: Signal<bool>) -> AnyView {
    let play = hand.play;
    let main = move |name, label: String, tap: fn(Hand)| {
        view! { <Move name main=true enabled=live on_tap=move || tap(hand)>{label}</Move> }.into_any()
    };
    match mode {
        Mode::Locked => {
            let call = move || {
                let (players, seat) = (play.players.read(), play.view.read().board.turn);
                view! { <Avatar player=players.get(seat) /> <span>{t!("turn", name = players.name(seat))}</span> }
            };
            view! {
                <Move name="begin" main=true enabled=live on_tap=move || hand.unlock()>
                    <span class="tower-call">{call}</span>
                </Move>
            }
            .into_any()
        }
        Mode::Choose => {
            let chosen = Signal::derive(move || live.get() && hand.chosen.read().is_some());
            let idle = Signal::derive(move || chosen.get() && !hand.drawing.get());
            view! {
                <Move name="knock" enabled=idle on_tap=move || hand.knock()>{t!("tower-knock")}</Move>
                <button
                    type="button"
                    class="button main"
                    data-testid="draw"
                    disabled=move || !chosen.get()
                    data-move=move || idle.get().then_some("pull")
                    on:click=move |_| hand.draw()
                >
                    {move || if hand.drawing.get() { t!("tower-stop") } else { t!("tower-pull") }}
                </button>
            }
            .into_any()
        }
        Mode::Hold => (parts::swap(play, live), main("lay", t!("tower-lay"), Hand::lay)).into_any(),
        Mode::Lay => view! { <p class="pause">"· · ·"</p> }.into_any(),
        Mode::Fall => main("finish", t!("tower-finish"), |hand| hand.play.act(Action::Finish)),
    }
}
