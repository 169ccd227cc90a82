//! A card that shows its face only while it is held. A tap shows it for a few seconds instead, for
//! those who can't hold.

use gloo_timers::callback::Timeout;
use icondata_lu::LuFingerprint;
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::controls::Icon;

/// A press shorter than this is a tap.
const TAP_MS: f64 = 300.0;
const SHOWN_MS: u32 = 10_000;

#[component]
pub fn HoldToSee(
    /// What is on the card, such as "Your role".
    label: String,
    /// Whether the game waits for it to be looked at, which makes it a `[data-move]`.
    #[prop(optional, into)]
    awaited: Signal<bool>,
    #[prop(optional, into)] on_open: Option<Callback<()>>,
    /// The face. It is in the page only while it shows.
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let timer = StoredValue::new_local(None);
    // When the press began, unless it began on a card that was showing: then it only closes it.
    let pressed = StoredValue::new(None::<f64>);
    let show = move |shown: bool| {
        timer.set_value(None);
        open.set(shown);
        if let Some(on_open) = on_open.filter(|_| shown) {
            on_open.run(());
        }
    };
    let close_later = move || timer.set_value(Some(Timeout::new(SHOWN_MS, move || _ = open.try_set(false))));

    let press = move |event: PointerEvent| {
        pressed.set_value((!open.get()).then(|| event.time_stamp()));
        show(!open.get());
    };
    let release = move |event: PointerEvent| match pressed.try_update_value(Option::take).flatten() {
        Some(since) if event.type_() == "pointerup" && event.time_stamp() - since < TAP_MS => close_later(),
        Some(_) => show(false),
        None => {}
    };
    let key = move |event: MouseEvent| {
        if event.detail() == 0 {
            show(!open.get());
            close_later();
        }
    };

    view! {
        <div class="hold" class:open=open>
            <button
                type="button"
                aria-expanded=move || open.get().to_string()
                data-move=move || awaited.get().then_some("hold")
                on:pointerdown=press
                on:pointerup=release
                on:pointerleave=release
                on:pointercancel=release
                on:contextmenu=|event| event.prevent_default()
                on:click=key
            >
                <Icon icon=LuFingerprint />
                <span><b>{label}</b> <small>{t!("hold-to-see")}</small></span>
            </button>
            <div aria-live="polite">
                {move || open.get().then(|| view! { <div class="hold-face" data-secret>{children()}</div> })}
            </div>
        </div>
    }
}
