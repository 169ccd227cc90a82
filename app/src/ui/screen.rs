//! The frame of every screen.

use icondata_lu::LuChevronLeft;
use leptos::html::Main;
use leptos::prelude::*;

use super::controls::RoundLink;
use crate::platform::page;
use crate::route::Route;

/// The one element that carries `data-screen`. The name never changes in place: a screen and its
/// secrets come and go together.
#[component]
pub fn Screen(name: &'static str, class: &'static str, children: Children) -> impl IntoView {
    let screen = NodeRef::<Main>::new();
    Effect::new(move || {
        if let Some(screen) = screen.get() {
            page::match_status_bar(&screen);
            // Keyboards and screen readers start from the top of the new screen.
            let _ = screen.focus();
        }
    });
    view! {
        <main node_ref=screen class=format!("screen {class}") data-screen=name tabindex="-1">
            {children()}
        </main>
    }
}

/// The top of a menu page: the way back, the title, and perhaps one more button.
#[component]
pub fn Bar(title: String, back: Route, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <header class="bar">
            <RoundLink icon=LuChevronLeft label=t!("back") href=back.href() />
            <h1>{title}</h1>
            {children.map(|children| children())}
        </header>
    }
}

/// Builds `view` afresh, from new elements, whenever `key` changes.
pub fn keyed<K>(
    key: impl Fn() -> K + Send + Sync + 'static,
    view: impl Fn(K) -> AnyView + Clone + Send + 'static,
) -> AnyView
where
    K: Copy + Eq + std::hash::Hash + Send + Sync + 'static,
{
    let key = Memo::new(move |_| key());
    view! { <For each=move || [key.get()] key=|key| *key children=view /> }.into_any()
}
