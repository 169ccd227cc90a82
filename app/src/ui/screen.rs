//! The frame of every screen.

use std::cell::Cell;
use std::sync::Arc;
use std::thread::LocalKey;

use gloo_timers::callback::Timeout;
use icondata_lu::LuChevronLeft;
use leptos::html::{Main, Section};
use leptos::prelude::*;
use web_sys::Element;

use super::controls::RoundLink;
use crate::platform::page;

/// The one element that carries `data-screen`. A screen and its secrets come and go together, so the name changes
/// in place only face to face, as hands are lifted.
#[component]
pub fn Screen(
    #[prop(into)] name: Signal<&'static str>,
    class: &'static str,
    /// The game whose screen this is, and whose colours and styles it takes.
    #[prop(optional)]
    game: Option<&'static str>,
    /// The game whose styles apply to what it draws on this screen of the shell's.
    #[prop(optional)]
    styles: Option<&'static str>,
    /// Changes whenever its controls come to mean something else without changing their words.
    #[prop(optional, into)]
    meaning: Option<Signal<u32>>,
    /// The seat of the person whose moves its controls make, where players take turns at the same ones.
    #[prop(optional, into)]
    mover: Option<Signal<Option<u8>>>,
    /// What faces the far end of the phone just now: `words` or `screen`.
    #[prop(optional, into)]
    turned: Option<Signal<Option<&'static str>>>,
    /// Where it keeps how far it is scrolled, to open there again.
    #[prop(optional)]
    scroll: Option<&'static LocalKey<Cell<i32>>>,
    children: Children,
) -> impl IntoView {
    let screen = NodeRef::<Main>::new();
    Effect::new(move || {
        if let Some(screen) = screen.get() {
            page::match_status_bar(&screen);
            // Keyboards and screen readers start from the top of the new screen.
            let _ = screen.focus();
            scroll.inspect(|scroll| screen.set_scroll_top(scroll.get()));
        }
    });
    let keep_scroll =
        move |event| _ = scroll.inspect(|scroll| scroll.set(event_target::<Element>(&event).scroll_top()));
    view! {
        <main
            node_ref=screen
            class=format!("screen {class}")
            data-screen=name
            data-table=game
            data-styles=styles
            data-meaning=move || meaning.map(|meaning| meaning.get())
            data-mover=move || mover.and_then(|mover| mover.get())
            data-turned=move || turned.and_then(|turned| turned.get())
            tabindex="-1"
            on:scroll=keep_scroll
        >
            {children()}
        </main>
    }
}

/// The context of a screen that has nothing left to hide, such as a replay.
#[derive(Clone, Copy)]
pub struct NoSecrets;

/// Whether what is drawn here is to be marked `data-secret`, if it is one in play.
pub fn has_secrets() -> bool {
    use_context::<NoSecrets>().is_none()
}

/// The top of a menu page: the address of the way back, the title, and perhaps one more button.
#[component]
pub fn Bar(title: String, back: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <header class="bar">
            <RoundLink icon=LuChevronLeft label=t!("back") href=back />
            <h1>{title}</h1>
            {children.map(|children| children())}
        </header>
    }
}

/// For a board that takes the focus, since the button that led to it is gone, and the keyboard's place with it.
pub fn landing() -> NodeRef<Section> {
    let section = NodeRef::<Section>::new();
    Effect::new(move || {
        if document().active_element() == document().body().map(Into::into) {
            section.get().map(|section| section.focus());
        }
    });
    section
}

/// Builds `view` afresh, from new elements, whenever `key` changes.
pub fn keyed<K: Copy + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    view: impl Fn(K) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let key = Memo::new(move |_| key());
    let changes = Memo::new(move |before: Option<&u32>| {
        // Read, not just tracked: a memo's first reading counts as a change, and would build the view twice.
        key.get();
        before.map_or(0, |count| count + 1)
    });
    afresh(changes, Arc::new(move || view(key.get_untracked())))
}

/// Builds `view` only once the screen has been painted. It is for what can't be seen at first, such as a fold's inside.
pub fn after_paint(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    when_painted(Arc::new(view))
}

/// Turns true once the screen has been painted.
pub fn is_painted() -> ReadSignal<bool> {
    let (is_painted, set_painted) = signal(false);
    request_animation_frame(move || _ = Timeout::new(0, move || _ = set_painted.try_set(true)).forget());
    is_painted
}

fn when_painted(view: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let is_due = is_painted();
    keyed(move || is_due.get(), move |is_due| if is_due { untrack(&*view) } else { ().into_any() })
}

/// Not generic, so that the app has one copy of `For` for all its uses.
fn afresh(changes: Memo<u32>, view: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    view! { <For each=move || [changes.get()] key=|count| *count children=move |_| view() /> }.into_any()
}
