//! Buttons, switches and icons.
//!
//! They take callbacks as props. A listener or attribute that is spread onto a component, as with `on:click`,
//! stays on its element when another component takes that element over.

use icondata_lu::LuEllipsis;
use leptos::html::Button;
use leptos::prelude::*;

use crate::platform::page;

#[component]
pub fn Icon(icon: icondata_core::Icon) -> impl IntoView {
    view! { <span class="icon" aria-hidden="true" inner_html=format!(r#"<svg viewBox="0 0 24 24">{}</svg>"#, icon.data) /> }
}

/// A round button that is only an icon.
#[component]
pub fn Round(
    icon: icondata_core::Icon,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_tap: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Makes it a switch.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Its name for browser tests.
    #[prop(optional)]
    testid: Option<&'static str>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="round"
            aria-label=label
            title=label
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            disabled=disabled
            data-testid=testid
            on:click=move |_| on_tap.run(())
        >
            <Icon icon />
        </button>
    }
}

/// Opens what a game needs only now and then, such as a draw or resigning.
#[component]
pub fn MenuButton(#[prop(into)] on_tap: Callback<()>) -> impl IntoView {
    view! { <Round icon=LuEllipsis label=t!("menu") on_tap /> }
}

/// A round link that is only an icon.
#[component]
pub fn RoundLink(icon: icondata_core::Icon, label: String, href: String) -> impl IntoView {
    view! {
        <a class="round" href=href aria-label=label.clone() title=label>
            <Icon icon />
        </a>
    }
}

/// A button that carries the game forward. It is a `[data-move]` exactly while it is enabled.
#[component]
pub fn Move(
    #[prop(into)] enabled: Signal<bool>,
    #[prop(into)] on_tap: Callback<()>,
    /// Its name for browser tests.
    name: &'static str,
    /// Whether it is the screen's main button, which is gold.
    #[prop(optional)]
    main: bool,
    /// It is meant to be tapped again and again, as in a race.
    #[prop(optional)]
    rapid: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button"
            class:main=main
            disabled=move || !enabled.get()
            data-name=name
            data-move=move || enabled.get().then_some(name)
            data-rapid=rapid
            on:click=move |_| on_tap.run(())
        >
            {children()}
        </button>
    }
}

/// A button for what can't be undone: the first tap only asks `question`, until the user turns to something else.
#[component]
pub fn Confirm(
    label: String,
    question: String,
    #[prop(into)] on_confirm: Callback<()>,
    /// Its name for browser tests, if it carries the game forward.
    #[prop(optional)]
    name: Option<&'static str>,
) -> impl IntoView {
    let asked = RwSignal::new(false);
    let button = NodeRef::<Button>::new();
    // A press elsewhere withdraws the question. Blur alone wouldn't: Safari doesn't focus a button that is tapped.
    StoredValue::new_local(page::listen("pointerdown", move |event| {
        if event.target() != button.try_get_untracked().flatten().map(Into::into) {
            asked.try_set(false);
        }
    }));
    let tap = move |_| if asked.get() { on_confirm.run(()) } else { asked.set(true) };
    view! {
        <button
            node_ref=button
            type="button"
            class="button"
            data-move=name
            on:click=tap
            on:blur=move |_| _ = asked.try_set(false)
        >
            {move || if asked.get() { question.clone() } else { label.clone() }}
        </button>
    }
}

#[component]
pub fn Switch(
    label: String,
    hint: String,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
    /// Its name for browser tests.
    #[prop(optional)]
    testid: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label} <small>{hint}</small></span>
            <input type="checkbox" role="switch" data-testid=testid prop:checked=on on:change=move |event| on_change.run((event_target_checked(&event),)) />
        </label>
    }
}

/// A segmented control: a choice of one among a few buttons, side by side.
#[component]
pub fn Segments(
    label: String,
    choices: Vec<String>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let segment = move |(index, choice): (usize, String)| {
        view! {
            <button type="button" aria-pressed=move || (chosen.get() == Some(index)).to_string() on:click=move |_| on_choose.run((index,))>
                {choice}
            </button>
        }
    };
    view! {
        <div class="segments" role="group" aria-label=label>
            {choices.into_iter().enumerate().map(segment).collect_view()}
        </div>
    }
}
