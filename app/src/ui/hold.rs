//! A card that shows its face only while it is held. Slid up, or opened by a key, it stays for a few seconds,
//! for those who can't hold. It opens as a [`Reveal`](super::reveal::Reveal) does, never by a tap.

use gloo_timers::callback::Timeout;
use icondata_lu::LuFingerprint;
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::controls::Icon;

/// A finger that lifts this many pixels above where it came down has slid the card up.
const SLID: i32 = 24;
const SHOWN_MS: u32 = 10_000;

#[component]
pub fn HoldToSee(
    /// What is on the card, such as "Your role".
    label: String,
    /// Whether the game waits for it to be opened, which makes it a `[data-move]`.
    #[prop(optional, into)]
    awaited: Signal<bool>,
    #[prop(optional, into)] on_open: Option<Callback<()>>,
    /// The face. It is in the page only while it shows.
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let timer = StoredValue::new_local(None);
    // How far down the screen the finger came down on the card's back, while it is there.
    let finger = StoredValue::new(None::<i32>);
    let close_later = move || timer.set_value(Some(Timeout::new(SHOWN_MS, move || _ = open.try_set(false))));

    let turn_over = move |_| {
        timer.set_value(None);
        *open.write() ^= true;
        if open.get() {
            on_open.into_iter().for_each(|on_open| on_open.run(()));
            if finger.get_value().is_none() {
                close_later();
            }
        }
    };
    let press = move |event: PointerEvent| {
        finger.set_value((!open.get()).then(|| event.client_y()));
        let _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let release = move |event: PointerEvent| match finger.try_update_value(Option::take).flatten() {
        Some(_) if event.type_() == "pointercancel" => open.set(false),
        Some(from) if from - event.client_y() > SLID => close_later(),
        Some(_) => open.set(false),
        None => {}
    };

    view! {
        <div class="hold" class:open=open>
            <button
                type="button"
                aria-expanded=move || open.get().to_string()
                data-lift=move || (!open.get()).then_some("")
                data-move=move || awaited.get().then_some("hold")
                data-rapid
                on:pointerdown=press
                on:pointerup=release
                on:pointercancel=release
                on:contextmenu=|event| event.prevent_default()
                on:click=turn_over
            >
                <Icon icon=LuFingerprint />
                <span><b>{label}</b> <small>{t!("lift-hint")}</small></span>
            </button>
            <div aria-live="polite">
                {move || open.get().then(|| view! { <div class="hold-face" data-secret>{children()}</div> })}
            </div>
        </div>
    }
}
