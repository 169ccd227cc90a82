//! The browser's history, and the links that would add to it. Each entry stores a list of addresses, its trail.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The trail that the current entry stores; `None` if the app didn't make it.
pub fn trail() -> Option<Vec<String>> {
    let state = window().history().ok()?.state().ok()?.as_string()?;
    Some(state.split_whitespace().map(String::from).collect())
}

pub fn push(hash: &str, trail: &[String]) {
    let _ = window().history().and_then(|history| history.push_state_with_url(&trail.join(" ").into(), "", Some(hash)));
}

pub fn replace(hash: &str, trail: &[String]) {
    let state = trail.join(" ").into();
    let _ = window().history().and_then(|history| history.replace_state_with_url(&state, "", Some(hash)));
}

pub fn go_back(entries: usize) {
    let _ = window().history().and_then(|history| history.go_with_delta(-(entries as i32)));
}

/// Gives `listener` the address of each link within the app that is clicked, in place of following it.
pub fn on_link(listener: impl Fn(&str) + 'static) -> EventListener {
    let href = |click: &MouseEvent| {
        let link = click.target()?.dyn_into::<Element>().ok()?.closest("a[href^='#/']").ok()??;
        link.get_attribute("href").filter(|_| !(click.ctrl_key() || click.meta_key() || click.shift_key()))
    };
    EventListener::new_with_options(&window(), "click", EventListenerOptions::enable_prevent_default(), move |event| {
        if let Some(href) = event.dyn_ref().and_then(href) {
            event.prevent_default();
            listener(&href);
        }
    })
}
