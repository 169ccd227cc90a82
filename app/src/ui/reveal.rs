//! The button that opens a secret. `public/js/lift.js` clicks a `[data-lift]` once a finger has slid it up or
//! held it, and lets no tap through. Keys and screen readers click it directly.

use engine::Seat;
use leptos::prelude::*;

#[component]
pub fn Reveal(
    class: &'static str,
    /// Its name for browser tests.
    testid: &'static str,
    /// Whose secret it is.
    #[prop(default = None)]
    seat: Option<Seat>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    /// Whether the button's own words say how to open it. Otherwise a tap brings up a hint.
    #[prop(optional)]
    explained: bool,
    #[prop(into)] on_open: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            data-testid=testid
            data-seat=seat.map(|seat| seat.0)
            data-lift=if explained { String::new() } else { t!("lift-hint") }
            disabled=move || !enabled.get()
            on:click=move |_| on_open.run(())
        >
            {children()}
        </button>
    }
}
